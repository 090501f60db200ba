#!/bin/sh
# Runs the package in share/r0/arch_tests, with the tools that are beside this.
[ "$1" != --version ] || exec echo "r0-arch-tests @PROJECT_VERSION@"
bin=$(dirname "$(readlink -f "$0")")
PATH=$bin:$PATH PYTHONPATH=$bin/../share/r0 exec python3 -B -P -m arch_tests "$@"

#!/bin/bash
# Runs a test for a build system, which may not know what it was built for.
set -euo pipefail

usage() {
  cat <<'END'
Usage: r0-run [SIMULATOR FLAGS] COMMAND [ARGS]

Runs an R0 executable in r0-sim, and any other command as it is. The program gets
the whole environment, the temporary folder, and Automake's $srcdir if that is
set. $R0_SIM_FLAGS holds more flags for the simulator.
END
}

read -ra flags <<<"${R0_SIM_FLAGS:-}"
while [[ ${1:-} == -* ]]; do
  case $1 in
  -h | --help) usage && exit ;;
  --version) exec echo "r0-run @PROJECT_VERSION@" ;;
  esac
  flags+=("$1")
  shift
done
(($#)) || { usage >&2 && exit 125; }

# CTest finds a bare name in the current folder.
command=$1
shift
[[ $command == */* || ! -f $command || ! -x $command ]] || command=./$command
# Byte 18 of an ELF file is its machine.
is_for_r0() {
  [[ -f $1 ]] && cmp -s -n 4 -- "$1" <(printf '\177ELF') &&
    cmp -s -n 2 -i 18:0 -- "$1" <(printf '\x30\x52')
}
is_for_r0 "$command" || exec -- "$command" "$@"

for folder in "${TMPDIR:-/tmp}" "${srcdir:-.}"; do
  [[ ! -d $folder ]] || flags+=("--dir=$folder")
done
for name in $(compgen -e); do
  flags+=("--env=$name")
done
exec "$(dirname "$(realpath "$0")")/r0-sim" "${flags[@]}" "$command" "$@"

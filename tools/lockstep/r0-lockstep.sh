#!/bin/bash
# Has Verilator compile a core together with the test bench of r0/Verilated.h.
set -euo pipefail

usage() {
  cat <<'END'
Usage: r0-lockstep -o DIR [VERILATOR FLAGS] FILE...

Builds DIR/lockstep, which runs a program for the board on the core in these
Verilog files, and stops where it differs from the simulator. docs/core.md lists
the ports that the top module needs.
END
}

fail() {
  echo "r0-lockstep: error: $*" >&2
  exit 2
}

folder='' words=()
while (($#)); do
  case $1 in
  -h | --help) usage && exit ;;
  --version) exec echo "r0-lockstep @PROJECT_VERSION@" ;;
  -o) folder=${2:-} && shift $(($# > 1)) ;;
  *) words+=("$1") ;;
  esac
  shift
done
[[ -n $folder && ${#words[@]} != 0 ]] || fail "expected -o DIR and files; see --help"
command -v verilator >/dev/null ||
  fail "Verilator 5 was not found; Debian's package is verilator"

prefix=$(realpath "$(dirname "$(realpath "$0")")/..")
folder=$(realpath -m "$folder")
[[ $folder$prefix != *[[:space:]]* ]] ||
  fail "Verilator's makefiles cannot take the space in '$folder' or '$prefix'"
mkdir -p "$folder"
cat >"$folder/bench.cpp" <<'END'
#include "Core.h"
#include <r0/Verilated.h>
int main(int argc, char **argv) { return r0::runInLockStep<Core>(argc, argv); }
END

# Verilator and the compiler report on standard error; the rest is make's echo.
verilator --cc --exe --build -j 0 --no-MMD --relative-includes --prefix Core \
  --Mdir "$folder" -o lockstep -MAKEFLAGS OPT_FAST=-O2 -CFLAGS "-I$prefix/include" \
  -LDFLAGS "-L$prefix/lib -Wl,-rpath,$prefix/lib -lr0sim" \
  "$folder/bench.cpp" "${words[@]}" >/dev/null ||
  fail "the core did not build; it needs each port that docs/core.md lists"

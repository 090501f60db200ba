#!/bin/bash
# Usage: store.sh PREFIX FOLDER
#
# Builds the sources beside this script into FOLDER, with the toolchain that is
# installed in PREFIX. release-1/ came from commit 91ea58a, and never changes.
set -euo pipefail
prefix=$(realpath "$1") out=$(realpath "$2")
cd "$(dirname "$0")"
cc=("$prefix/bin/r0-unknown-elf-clang" -O2 "-ffile-prefix-map=$prefix=")

"${cc[@]}" -c calls.c -o "$out/calls.o"
"${cc[@]}" -c calls.c -flto -o "$out/calls.bc"
"${cc[@]}" -c classes.cpp -o "$out/classes.o"
"${cc[@]}" -c library.c -o "$out/library.o"
llvm-ar-19 rcs "$out/libold.a" "$out/library.o"
rm "$out/library.o"
"${cc[@]}" bare.cpp -nostdlib -Wl,-e,enter,-z,max-page-size=16 -o "$out/bare"
clang-19 -O2 -shared -fPIC -nostdlib -s -fuse-ld=lld -I"$prefix/include" \
  engine.c -o "$out/engine.so"

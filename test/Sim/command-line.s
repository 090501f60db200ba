# RUN: %link %s -o %t
	.include "program.inc"
	exit

# RUN: r0-sim --help | FileCheck --check-prefix=HELP %s
# HELP: Usage: r0-sim [OPTIONS] PROGRAM [ARGS]
# HELP: --stack-size=BYTES the stack's limit (8M)
# HELP: --sregs=X {{.*}} (16)
# RUN: r0-sim --version | FileCheck --check-prefix=VERSION %s
# VERSION: r0-sim {{[0-9]+\.[0-9]+\.[0-9]+$}}

## What follows the program is the program's.
# RUN: r0-sim --sregs 4 --stack-size=256M --heap-size=2G %t --bogus --help | count 0

# DEFINE: %{says} = FileCheck --check-prefix=ERROR --match-full-lines %s -DTEXT
# ERROR: r0-sim: error: [[TEXT]]
# RUN: %refuse | %{says}="no program to run; see --help"
# RUN: %refuse --bogus %t | %{says}="unknown option '--bogus'; see --help"
# RUN: %refuse -x %t | %{says}="unknown option '-x'; see --help"
# RUN: %refuse --stats | %{says}="no value after '--stats'; see --help"
# RUN: %refuse --stats= %t | %{says}="--stats=: expected a file"
# RUN: %refuse --sregs=-1 %t | %{says}="--sregs=-1: expected a number from 0 to 16777216"
# RUN: %refuse --async-queue=0 %t | %{says}="--async-queue=0: expected a number from 1 to 4096"
# RUN: %refuse --stack-size=257M %t | %{says}="--stack-size=257M: expected a number from 1 to 268435456"
# RUN: %refuse --max-cycles=17179869184G %t \
# RUN:   | %{says}="--max-cycles=17179869184G: expected a number from 0 to 18446744073709551615"
# RUN: %refuse --async-order=random %t \
# RUN:   | %{says}="--async-order=random: expected eager, latest or random:SEED"
# RUN: %refuse --env==1 %t | %{says}="--env==1: expected NAME or NAME=VALUE"
# RUN: %refuse --device=0:a.so %t \
# RUN:   | %{says}="--device=0:a.so: expected KIND:LIBRARY, with a kind from 1 to 63"
# RUN: %refuse --device=1:a.so --device=1:b.so %t | %{says}="--device=1:b.so: kind 1 already has a device"
# RUN: %refuse --dir= %t | %{says}="a folder's name is empty"
# RUN: %refuse --dir=%t %t | %{says}="cannot use the folder '%t': Not a directory"
# RUN: %refuse --stats=%t/stats %t | %{says}="cannot write '%t/stats': Not a directory"
# RUN: %refuse --trace=/dev/full %t | %{says}="cannot write '/dev/full': No space left on device"

// The flags that the driver gives the compiler, and how the user overrides them.

// RUN: %r0cc -### -c -O2 -fPIC %s 2>&1 | FileCheck %s
// CHECK:     "-cc1" "-triple" "r0-unknown-unknown-elf"
// CHECK-SAME: "-mrelocation-model" "static"
// CHECK-SAME: "-mframe-pointer=none"
// CHECK-SAME: "-internal-isystem" "{{[^"]*}}/lib/clang-runtimes/r0-unknown-elf/include"
// CHECK-SAME: "-fno-signed-char"

// RUN: %r0cc -### -c -O2 -fno-omit-frame-pointer -fsigned-char %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=USER --implicit-check-not=-fno-signed-char
// USER: "-mframe-pointer=all"

// RUN: %r0cc -### -c -mcpu=generic -Werror %s 2>&1 | FileCheck %s --check-prefix=CPU
// CPU: "-target-cpu" "generic"

// No header of the host is in reach.
// RUN: not %r0cc -fsyntax-only %s 2>&1 | FileCheck %s --check-prefix=HOST
// HOST: 'gnu/libc-version.h' file not found
#include <gnu/libc-version.h>

// RUN: %r0cc -### %s -o %t 2>&1 | FileCheck %s -DOUT=%t
// RUN: %r0cc -### --target=r0 %s -o %t 2>&1 | FileCheck %s -DOUT=%t
// CHECK: /bin/ld.lld" "-Bstatic" "--gc-sections"
// CHECK-SAME: "-T" "[[LIB:[^"]*/clang-runtimes/r0-unknown-elf/lib]]/r0.ld" "[[LIB]]/crt0.o" "-L[[LIB]]"
// CHECK-SAME: .o" "-lc" "-lm" "-lr0sys" "-lc++abi" "-lunwind" "{{[^"]*}}/r0-unknown-unknown-elf/libclang_rt.builtins.a" "-o" "[[OUT]]"

// RUN: r0-unknown-elf-clang++ -### -xc++ %s 2>&1 | FileCheck %s --check-prefix=CXX
// CXX: "-lc++" "-lc++abi" "-lc"

// The user's script replaces ours, however it is named.
// DEFINE: %{own} = FileCheck %s --check-prefix=OWN --implicit-check-not=r0.ld
// RUN: %r0cc -### %s -T own.ld 2>&1 | %{own}
// RUN: %r0cc -### %s -Wl,-Town.ld 2>&1 | %{own}
// RUN: %r0cc -### %s -Wl,--script=own.ld 2>&1 | %{own}
// RUN: %r0cc -### %s -Xlinker -T -Xlinker own.ld 2>&1 | %{own}
// OWN: own.ld"

// An address is not a script.
// RUN: %r0cc -### %s -Wl,-Ttext=0x20000 2>&1 | FileCheck %s --check-prefix=ADDRESS
// ADDRESS: r0.ld"

// RUN: %r0cc -### %s -nostdlib 2>&1 | FileCheck %s --check-prefix=BARE \
// RUN:   --implicit-check-not=crt0.o --implicit-check-not='"-lc"' --implicit-check-not=builtins.a
// BARE: r0.ld"

// RUN: %r0cc -### %s -nostartfiles 2>&1 | FileCheck %s --check-prefix=START --implicit-check-not=crt0.o
// START: "-lc"

// DEFINE: %{object} = FileCheck %s --implicit-check-not=crt0.o --implicit-check-not=gc-sections
// RUN: %r0cc -### %s -r 2>&1 | %{object} --check-prefix=OBJECT
// RUN: %r0cc -### %s -shared 2>&1 | %{object} --check-prefixes=SHARED,OBJECT
// SHARED: warning: R0 has no shared libraries; '-shared' makes a relocatable object
// OBJECT: ld.lld" "-Bstatic" "-r"

# compiler-rt's generic builtins: soft float, 64-bit division and the like.

r0_glob(sources "${R0_LLVM_SOURCE_DIR}/compiler-rt/lib/builtins" *.c
  # R0 has no 128-bit integer, and no float wider than double.
  EXCEPT "[a-z]*(ti|tf|xf|bf|tc|xc)([sdh][if])?[234]?"
  # These serve an operating system, or threads.
         "atomic.*" "crt.*" apple_versioning clear_cache emutls eprintf
         enable_execute_stack gcc_personality_v0 os_version_check
         trampoline_setup
  # support/divide.c is faster.
         udivdi3 udivmoddi4 umoddi3
  # These are in support/no_divider.c and no_multiplier.c.
         "u?(div|mod)si3" muldi3)
set(builtins)
r0_compile(builtins ${sources} FOREIGN
  FLAGS -ffreestanding "-ffile-prefix-map=${R0_LLVM_SOURCE_DIR}/=")
r0_compile(builtins support/atomic.c support/clear_cache.c support/divide.c
  support/multiply.c support/no_divider.c support/no_multiplier.c)

r0_add_archive("${R0_COMPILER_RT_DIR}/libclang_rt.builtins.a" ${builtins})

# With -matomics, this comes before compiler-rt.
r0_add_runtime_library(r0atomic support/atomic.c VARIANT safe FLAGS -matomics)

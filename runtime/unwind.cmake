# libunwind.a. It also has the personality of C's cleanups.

set(unwind "${R0_LLVM_SOURCE_DIR}/libunwind")
# clang has an unwind.h of its own.
r0_add_foreign_headers(patched_unwind_headers "${unwind}/include"
  "${R0_SYSROOT}/include" EXCEPT "CMakeLists.txt|.*modulemap|unwind.*|mach-o/.*")

set(options FOREIGN DEPENDS ${patched_unwind_headers} unwind/Registers_r0.h
  FLAGS -Os -funwind-tables -fno-exceptions -fno-rtti -nostdinc++ -DNDEBUG
        -D_LIBUNWIND_IS_BAREMETAL -D_LIBUNWIND_HAS_NO_THREADS -D_LIBUNWIND_NO_HEAP
        -D_LIBUNWIND_BUILD_ZERO_COST_APIS -D_LIBUNWIND_USE_DLADDR=0
        -include "${R0_SYSROOT}/include/__libunwind_config.h" "-I${unwind}/include"
        "-I${CMAKE_CURRENT_SOURCE_DIR}/unwind"
        "-ffile-prefix-map=${R0_LLVM_SOURCE_DIR}/=")
set(unwinder)
r0_compile(unwinder "${unwind}/src/libunwind.cpp" "${unwind}/src/UnwindLevel1.c"
  "${unwind}/src/UnwindLevel1-gcc-ext.c"
  "${R0_LLVM_SOURCE_DIR}/compiler-rt/lib/builtins/gcc_personality_v0.c" ${options})
r0_compile(unwinder unwind/context.S unwind/explain.c
  DEPENDS ${patched_unwind_headers} FLAGS -funwind-tables)
# The linker takes this one only where r0-machine has had to drop the first,
# which needs a frame pointer.
r0_compile(unwinder "${unwind}/src/libunwind.cpp" VARIANT fixed ${options}
  -D_LIBUNWIND_REMEMBER_HEAP_ALLOC)
r0_add_archive("${R0_SYSROOT}/lib/libunwind.a" ${unwinder})

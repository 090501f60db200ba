# compiler-rt's runtimes for coverage, profiles and undefined behaviour.

set(rt "${R0_LLVM_SOURCE_DIR}/compiler-rt")
set(common "-ffile-prefix-map=${R0_LLVM_SOURCE_DIR}/=" -isystem "${rt}/include")

r0_glob(sources "${rt}/lib/profile" GCDAProfiling.c InstrProfiling*.c*
  EXCEPT "InstrProfilingPlatform(AIX|Darwin|Fuchsia|Other|Windows)")
set(objects)
r0_compile(objects ${sources} FOREIGN DEPENDS instrumentation/sys/mman.h
  FLAGS ${common} "-I${CMAKE_CURRENT_SOURCE_DIR}/instrumentation" -matomics
        -DCOMPILER_RT_HAS_ATOMICS=1 -DCOMPILER_RT_HAS_UNAME -fno-exceptions)
r0_add_archive("${R0_COMPILER_RT_DIR}/libclang_rt.profile.a" ${objects})

# The sanitisers' headers insist on a system that they know, though these files
# call none.
list(APPEND common -isystem "${rt}/lib" -D__linux__ -fno-exceptions -nostdinc++
  -DSANITIZER_COMMON_NO_REDEFINE_BUILTINS -DUBSAN_CAN_USE_CXXABI)
r0_glob(sources "${rt}/lib/ubsan" ubsan_handlers.cpp ubsan_handlers_cxx.cpp
  ubsan_type_hash.cpp ubsan_type_hash_itanium.cpp ubsan_value.cpp)
set(objects)
r0_compile(objects ${sources} FOREIGN FLAGS ${common})
r0_compile(objects instrumentation/ubsan_reports.cpp FLAGS ${common})
r0_add_archive("${R0_COMPILER_RT_DIR}/libclang_rt.ubsan.a" ${objects})

set(objects)
r0_compile(objects "${rt}/lib/ubsan_minimal/ubsan_minimal_handlers.cpp" FOREIGN
  FLAGS ${common})
r0_add_archive("${R0_COMPILER_RT_DIR}/libclang_rt.ubsan_minimal.a" ${objects})

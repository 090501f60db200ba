# Provides LLVM's source, and a patched copy of each file that llvm-patches/
# touches. Linked ahead of Debian's static libraries, such a copy replaces the
# original, so that clang and lld build in a minute.

# r0_fetch_source(<variable> <package or tarball> [<path>...])
# Leaves <variable> alone if the user has set it.
function(r0_fetch_source variable)
  if(${variable})
    return()
  endif()
  execute_process(COMMAND "${PROJECT_SOURCE_DIR}/utils/fetch-source" ${ARGN}
    OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR
      "Cannot get the source of ${ARGV1}. Pass -D${variable}=<folder>.")
  endif()
  set(${variable} "${folder}" PARENT_SCOPE)
endfunction()

set(R0_LLVM_SOURCE_DIR "" CACHE PATH
  "An unpatched llvm-project ${R0_LLVM_VERSION}; by default, Debian's is fetched")
r0_fetch_source(R0_LLVM_SOURCE_DIR llvm-toolchain-${R0_LLVM_MAJOR}
  clang/lib/Basic clang/lib/CodeGen clang/lib/Driver clang/tools/driver
  cmake/Modules compiler-rt/include compiler-rt/lib/builtins
  compiler-rt/lib/profile compiler-rt/lib/sanitizer_common compiler-rt/lib/ubsan
  compiler-rt/lib/ubsan_minimal libcxx/include libcxx/src libcxx/vendor
  libcxxabi/include libcxxabi/src libunwind/include libunwind/src lld/ELF
  llvm/tools/opt)
set(R0_LLVM_SOURCE_IN_USE "${R0_LLVM_SOURCE_DIR}" CACHE INTERNAL "For the linter")
set(R0_PATCHED_DIR "${PROJECT_BINARY_DIR}/llvm-patched")

block()
  # Private headers must match the libraries to the letter.
  set(version_file "${R0_LLVM_SOURCE_DIR}/cmake/Modules/LLVMVersion.cmake")
  file(STRINGS "${version_file}" parts REGEX "set\\(LLVM_VERSION_[A-Z]+ [0-9]")
  string(REGEX MATCHALL "[0-9]+" parts "${parts}")
  list(JOIN parts . version)
  if(NOT version VERSION_EQUAL R0_LLVM_VERSION)
    message(FATAL_ERROR "${R0_LLVM_SOURCE_DIR} holds LLVM ${version}. Pass "
      "-DR0_LLVM_SOURCE_DIR=<llvm-project ${R0_LLVM_VERSION}>.")
  endif()
  # If the cache is emptied, the next build fetches the source again.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    "${version_file}")

  # The patches from 0100 on are for the in-tree route alone.
  file(GLOB patches CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/llvm-patches/00*.patch")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
  execute_process(COMMAND "${PROJECT_SOURCE_DIR}/utils/apply-patches"
    "${R0_LLVM_SOURCE_DIR}" "${R0_PATCHED_DIR}" ${patches}
    COMMAND_ERROR_IS_FATAL ANY)
endblock()

# r0_add_llvm_sources(<target> <path in llvm-project>...)
# Compiles LLVM's own files into <target>, patched where a patch exists. They
# become one file, so their private names must not clash.
function(r0_add_llvm_sources target first)
  cmake_path(GET first STEM name)
  set(unit ${target}-${name})
  add_library(${unit} OBJECT)
  foreach(file IN LISTS first ARGN)
    cmake_path(GET file PARENT_PATH folder)
    set(path "${R0_PATCHED_DIR}/${file}")
    if(NOT EXISTS "${path}")
      set(path "${R0_LLVM_SOURCE_DIR}/${file}")
    endif()
    target_sources(${unit} PRIVATE "${path}")
    target_include_directories(${unit} PRIVATE "${R0_LLVM_SOURCE_DIR}/${folder}")
  endforeach()
  # None of these is hot, and their warnings are not ours.
  target_compile_options(${unit} PRIVATE -O1 -w)
  set_target_properties(${unit} PROPERTIES
    POSITION_INDEPENDENT_CODE OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${target} PRIVATE ${unit})
endfunction()

# r0_add_llvm_tool(<name> <source>...)
# An executable that has the R0 target loaded, wherever it is moved to.
function(r0_add_llvm_tool name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:LLVMR0> LLVM)
  # The target registers itself, so nothing refers to it. A fixed address saves
  # relocating the program at each start.
  target_link_options(${name} PRIVATE
    -no-pie LINKER:--no-as-needed LINKER:--gc-sections)
  set_target_properties(${name} PROPERTIES
    POSITION_INDEPENDENT_CODE OFF LINK_DEPENDS_NO_SHARED ON)
endfunction()

# Finds LLVM. R0's patches are written for one release, and the allocator alone
# takes any from that one's major version up to R0_NEWEST_LLVM.

file(STRINGS "${PROJECT_SOURCE_DIR}/llvm-version.txt" R0_LLVM_VERSION)
string(REGEX MATCH "^[0-9]+" R0_LLVM_MAJOR "${R0_LLVM_VERSION}")
set(R0_NEWEST_LLVM 22)

find_package(LLVM CONFIG QUIET HINTS "/usr/lib/llvm-${R0_LLVM_MAJOR}")
if(NOT LLVM_FOUND)
  set(LLVM_PACKAGE_VERSION "none")
  set(LLVM_VERSION_MAJOR 0)
endif()
set(remedy
  "Install llvm-${R0_LLVM_MAJOR}-dev, or pass -DLLVM_DIR=<prefix>/lib/cmake/llvm.")
if(NOT R0_ALLOCATOR_ONLY AND
   NOT LLVM_PACKAGE_VERSION VERSION_EQUAL R0_LLVM_VERSION)
  message(FATAL_ERROR
    "R0 needs LLVM ${R0_LLVM_VERSION}, and found ${LLVM_PACKAGE_VERSION}. ${remedy}")
elseif(LLVM_VERSION_MAJOR LESS R0_LLVM_MAJOR OR
       LLVM_VERSION_MAJOR GREATER R0_NEWEST_LLVM)
  message(FATAL_ERROR
    "The allocator needs LLVM ${R0_LLVM_MAJOR} to ${R0_NEWEST_LLVM}, and found "
    "${LLVM_PACKAGE_VERSION}. ${remedy}")
elseif(NOT LLVM_LINK_LLVM_DYLIB)
  message(FATAL_ERROR
    "A plugin needs tools that use libLLVM.so. Configure the LLVM in "
    "${LLVM_BINARY_DIR} with -DLLVM_LINK_LLVM_DYLIB=ON.")
endif()

list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")
include(AddLLVM)
include(TableGen)
set(LLVM_TABLEGEN_EXE "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen")

# tablegen(<project> <output> <flag>...)
# Replaces LLVM's, which would run on every build: its depfiles suit neither this
# CMake's policies nor a path that holds a space.
function(tablegen project name)
  set(program "${${project}_TABLEGEN_EXE}")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  cmake_path(ABSOLUTE_PATH LLVM_TARGET_DEFINITIONS OUTPUT_VARIABLE main)
  file(GLOB_RECURSE included CONFIGURE_DEPENDS *.td)
  add_custom_command(OUTPUT "${output}"
    COMMAND "${program}" ${ARGN} "${main}" -I "${CMAKE_CURRENT_SOURCE_DIR}"
            -I "${LLVM_INCLUDE_DIR}" --write-if-changed -o "${output}"
    DEPENDS "${program}" "${main}" ${included}
    COMMENT "Building ${name}" VERBATIM)
  set(TABLEGEN_OUTPUT ${TABLEGEN_OUTPUT} "${output}" PARENT_SCOPE)
endfunction()

# Finds the one LLVM release that the plugins and patches are written for.

file(STRINGS "${PROJECT_SOURCE_DIR}/llvm-version.txt" R0_LLVM_VERSION)
string(REGEX MATCH "^[0-9]+" R0_LLVM_MAJOR "${R0_LLVM_VERSION}")

find_package(LLVM CONFIG QUIET HINTS "/usr/lib/llvm-${R0_LLVM_MAJOR}")
if(NOT LLVM_FOUND OR NOT LLVM_PACKAGE_VERSION VERSION_EQUAL R0_LLVM_VERSION)
  if(NOT LLVM_FOUND)
    set(LLVM_PACKAGE_VERSION "none")
  endif()
  message(FATAL_ERROR
    "R0 needs LLVM ${R0_LLVM_VERSION}, and found ${LLVM_PACKAGE_VERSION}. "
    "Install llvm-${R0_LLVM_MAJOR}-dev, or pass "
    "-DLLVM_DIR=<prefix>/lib/cmake/llvm.")
endif()

list(APPEND CMAKE_MODULE_PATH "${LLVM_CMAKE_DIR}")
include(AddLLVM)
# tablegen() writes depfiles the old way. Under the new, it would run every time.
block(SCOPE_FOR POLICIES)
  cmake_policy(SET CMP0116 OLD)
  include(TableGen)
endblock()
set(LLVM_TABLEGEN_EXE "${LLVM_TOOLS_BINARY_DIR}/llvm-tblgen")

# Objects and not an archive: they must come ahead of Debian's libraries.
add_library(R0Clang OBJECT
  R0ABIInfo.cpp
  R0TargetInfo.cpp
  R0ToolChain.cpp)
target_include_directories(R0Clang SYSTEM PRIVATE
  "${R0_LLVM_SOURCE_DIR}/clang/lib/CodeGen"
  "${R0_LLVM_SOURCE_DIR}/clang/lib/Driver")

# Objects and not an archive: they must come ahead of Debian's libraries.
add_library(R0Clang OBJECT
  R0ABIInfo.cpp
  R0LinkJob.cpp
  R0TargetInfo.cpp
  R0ToolChain.cpp)
target_include_directories(R0Clang SYSTEM PRIVATE
  "${R0_LLVM_SOURCE_DIR}/clang/lib/CodeGen"
  "${R0_LLVM_SOURCE_DIR}/clang/lib/Driver")

# What works on the AST is a library apart, for the sake of their precompiled header.
add_library(R0ClangSReg OBJECT
  R0HandlerAttribute.cpp
  SRegFunction.cpp
  SRegPlugin.cpp
  SRegRequestChecks.cpp
  SRegScopes.cpp
  SRegUseChecks.cpp)
target_include_directories(R0ClangSReg SYSTEM PRIVATE
  "${R0_LLVM_SOURCE_DIR}/clang/lib/CodeGen")
r0_precompile_headers(R0ClangSReg clang/AST/Attr.h clang/AST/ExprCXX.h)

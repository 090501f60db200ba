# Objects and not an archive: they must come ahead of Debian's libraries.
add_library(R0Clang OBJECT
  R0ABIInfo.cpp
  R0HandlerAttribute.cpp
  R0LinkJob.cpp
  R0TargetInfo.cpp
  R0ToolChain.cpp
  SRegFunction.cpp
  SRegPlugin.cpp
  SRegRequestChecks.cpp
  SRegScopes.cpp
  SRegUseChecks.cpp)
target_include_directories(R0Clang SYSTEM PRIVATE
  "${R0_LLVM_SOURCE_DIR}/clang/lib/CodeGen"
  "${R0_LLVM_SOURCE_DIR}/clang/lib/Driver")
r0_share_headers(R0Clang clang/AST/Attr.h clang/AST/ExprCXX.h)

r0_add_llvm_tool(r0-unknown-elf-clang clang.cpp)
r0_add_llvm_sources(r0-unknown-elf-clang
  clang/lib/Basic/Targets.cpp
  clang/lib/CodeGen/TargetInfo.cpp
  clang/lib/Driver/Driver.cpp
  clang/tools/driver/cc1_main.cpp
  clang/tools/driver/cc1as_main.cpp
  clang/tools/driver/cc1gen_reproducer_main.cpp
  clang/tools/driver/driver.cpp)

set(libraries
  APINotes ARCMigrate AST ASTMatchers Analysis Basic CodeGen CrossTU Driver Edit
  ExtractAPI Format Frontend FrontendTool Index InstallAPI Lex Parse Rewrite
  RewriteFrontend Sema Serialization StaticAnalyzerCheckers StaticAnalyzerCore
  StaticAnalyzerFrontend Support ToolingCore ToolingInclusions)
list(TRANSFORM libraries REPLACE ".+" "${LLVM_LIBRARY_DIR}/libclang\\0.a")
target_link_libraries(r0-unknown-elf-clang PRIVATE
  R0Clang "$<LINK_GROUP:RESCAN,${libraries}>")
add_dependencies(r0-unknown-elf-clang ld.lld)

file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
file(CREATE_LINK r0-unknown-elf-clang
  "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/r0-unknown-elf-clang++" SYMBOLIC)

# clang looks for stddef.h and its kin beside itself.
set(resources "clang/${R0_LLVM_MAJOR}")
file(MAKE_DIRECTORY "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${resources}")
file(CREATE_LINK "${LLVM_LIBRARY_DIR}/${resources}/include"
  "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${resources}/include" SYMBOLIC)

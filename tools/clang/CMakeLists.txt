r0_add_llvm_tool(r0-unknown-elf-clang clang.cpp)
r0_add_llvm_sources(r0-unknown-elf-clang clang/lib/Basic/Targets.cpp
  clang/lib/CodeGen/TargetInfo.cpp clang/tools/driver/cc1_main.cpp)
r0_add_llvm_sources(r0-unknown-elf-clang
  clang/tools/driver/cc1gen_reproducer_main.cpp clang/lib/Driver/Driver.cpp)
r0_add_llvm_sources(r0-unknown-elf-clang clang/tools/driver/cc1as_main.cpp)
r0_add_llvm_sources(r0-unknown-elf-clang clang/tools/driver/driver.cpp)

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
foreach(file r0-board.cfg r0-small.cfg)
  configure_file(${file} "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" COPYONLY)
endforeach()
install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/r0-unknown-elf-clang++"
  r0-board.cfg r0-small.cfg DESTINATION bin)

# clang looks for stddef.h and its kin beside itself. The rest of its headers
# are for other machines.
set(resources "clang/${R0_LLVM_MAJOR}/include")
set(patterns __std* float inttypes iso646 limits std* tgmath unwind varargs)
list(TRANSFORM patterns REPLACE ".+" "${LLVM_LIBRARY_DIR}/${resources}/\\0.h")
file(GLOB headers ${patterns})
file(COPY ${headers} DESTINATION "${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${resources}")

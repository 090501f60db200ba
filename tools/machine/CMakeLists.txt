r0_add_llvm_tool(r0-machine
  Folder.cpp
  Libraries.cpp
  ReadTableGen.cpp
  Suggest/Blocks.cpp
  Suggest/Patterns.cpp
  Suggest/Suggest.cpp
  r0-machine.cpp)
target_compile_definitions(r0-machine PRIVATE R0_VERSION="${PROJECT_VERSION}")
target_include_directories(r0-machine PRIVATE .
  $<TARGET_PROPERTY:R0Sim,INTERFACE_INCLUDE_DIRECTORIES>)
# By their files, or they would bring a second LLVM with them.
target_link_libraries(r0-machine PRIVATE $<TARGET_FILE:R0Sim>
  "${LLVM_LIBRARY_DIR}/libLLVMTableGen.a" ${CMAKE_DL_LIBS})
add_dependencies(r0-machine R0Sim)
r0_share_headers(r0-machine llvm/Object/ELFObjectFile.h map random)

configure_file("${PROJECT_SOURCE_DIR}/include/r0/Machine.td"
  "${PROJECT_BINARY_DIR}/include/r0/Machine.td" COPYONLY)

r0_add_llvm_tool(r0-opt opt.cpp)
r0_add_llvm_sources(r0-opt llvm/tools/opt/optdriver.cpp)
target_link_libraries(r0-opt PRIVATE "${LLVM_LIBRARY_DIR}/libLLVMOptDriver.a")

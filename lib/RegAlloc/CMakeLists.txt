add_library(LLVMRegAllocColoring SHARED
  RegAllocColoring.cpp)
target_link_libraries(LLVMRegAllocColoring PRIVATE LLVM)
target_link_options(LLVMRegAllocColoring PRIVATE LINKER:-z,defs)

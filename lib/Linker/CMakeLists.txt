add_library(R0Linker OBJECT Outputs.cpp R0.cpp ThreadLocals.cpp Thunks.cpp)
target_include_directories(R0Linker SYSTEM PRIVATE
  "${R0_LLVM_SOURCE_DIR}/lld/ELF")

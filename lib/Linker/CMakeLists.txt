add_library(R0Linker OBJECT
  Bounds.cpp
  Exceptions.cpp
  Machines.cpp
  Outputs.cpp
  R0.cpp
  StandIns.cpp
  Thunks.cpp)
target_include_directories(R0Linker SYSTEM PRIVATE
  "${R0_LLVM_SOURCE_DIR}/lld/ELF")
target_include_directories(R0Linker PRIVATE "${PROJECT_SOURCE_DIR}/lib/Target/R0")
r0_share_headers(R0Linker llvm/Object/ELF.h llvm/Support/CommandLine.h)

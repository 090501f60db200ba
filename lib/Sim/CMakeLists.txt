add_library(R0Sim STATIC
  CopyEngine.cpp
  Executable.cpp
  FastPath.cpp
  Files.cpp
  Host.cpp
  Machine.cpp
  Memory.cpp
  Op.cpp
  Reports/Backtrace.cpp
  Reports/DebugInfo.cpp
  Reports/Profile.cpp
  Reports/Stats.cpp
  Reports/Symbols.cpp
  Reports/Timeline.cpp
  Reports/Trace.cpp
  RequestQueue.cpp
  SRegUnit.cpp
  Sandbox.cpp
  Support.cpp)
target_include_directories(R0Sim PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
r0_precompile_headers(R0Sim
  llvm/Object/ELFObjectFile.h llvm/Support/FormatVariadic.h map random)

# Loading the shared LLVM would take longer than a short program runs.
target_link_libraries(R0Sim PUBLIC
  R0MC LLVMDebugInfoDWARF LLVMDemangle LLVMMC LLVMObject LLVMSupport)

install(FILES "${PROJECT_SOURCE_DIR}/include/r0/Device.h" DESTINATION include/r0)

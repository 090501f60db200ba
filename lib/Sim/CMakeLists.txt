add_library(R0Sim STATIC
  Bus.cpp
  CarefulCore.cpp
  Control.cpp
  CopyEngine.cpp
  Devices/Plugin.cpp
  Devices/Uart.cpp
  Executable.cpp
  ExternalOperations.cpp
  FastPath.cpp
  Files.cpp
  Host.cpp
  Machine.cpp
  Memory.cpp
  Op.cpp
  Options.cpp
  Paths.cpp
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
  Scoreboard.cpp
  Simulation.cpp
  SparseBlock.cpp
  Support.cpp)
target_include_directories(R0Sim PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
r0_share_headers(R0Sim
  llvm/Object/ELFObjectFile.h llvm/Support/FormatVariadic.h map random)

# Loading the shared LLVM would take longer than a short program runs.
target_link_libraries(R0Sim PUBLIC
  R0MC LLVMDebugInfoDWARF LLVMDemangle LLVMMCDisassembler LLVMMCParser LLVMObject
  LLVMSupport ${CMAKE_DL_LIBS})

# It exports the C interface alone, so its LLVM cannot clash with a client's.
add_library(r0sim SHARED CInterface.cpp)
target_link_libraries(r0sim PRIVATE R0Sim)
target_link_options(r0sim PRIVATE LINKER:--gc-sections,--as-needed
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Exports.map")

foreach(header IN ITEMS Device.h Hardware.h Simulator.h)
  configure_file("${PROJECT_SOURCE_DIR}/include/r0/${header}"
    "${PROJECT_BINARY_DIR}/include/r0/${header}" COPYONLY)
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/include/r0" DESTINATION include)

file(GLOB clients CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(client IN LISTS clients)
  cmake_path(GET client PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

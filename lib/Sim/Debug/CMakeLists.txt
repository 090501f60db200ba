add_library(R0SimDebug STATIC
  Connection.cpp
  Inspection.cpp
  Packets.cpp
  Runner.cpp
  SRegView.cpp
  Stub.cpp
  Threads.cpp
  Watchpoints.cpp)
target_link_libraries(R0SimDebug PUBLIC R0Sim)
r0_share_headers(R0SimDebug llvm/Object/ELFObjectFile.h map random)

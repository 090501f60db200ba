add_executable(r0-sreg-depth
  CallGraph.cpp
  DeepestChain.cpp
  Image.cpp
  Registrations.cpp
  TakenAddresses.cpp
  r0-sreg-depth.cpp)
target_compile_definitions(r0-sreg-depth PRIVATE R0_VERSION="${PROJECT_VERSION}")
target_link_libraries(r0-sreg-depth PRIVATE R0MC LLVM)

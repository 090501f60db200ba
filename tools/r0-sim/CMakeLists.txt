add_executable(r0-sim r0-sim.cpp)
target_compile_definitions(r0-sim PRIVATE R0_VERSION="${PROJECT_VERSION}")
target_link_libraries(r0-sim PRIVATE R0SimDebug)
target_link_options(r0-sim PRIVATE LINKER:--gc-sections,--as-needed)

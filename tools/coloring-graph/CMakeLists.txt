add_executable(coloring-graph coloring-graph.cpp)
target_compile_definitions(coloring-graph PRIVATE R0_VERSION="${PROJECT_VERSION}")
target_link_libraries(coloring-graph PRIVATE R0ColoringSolver LLVM)

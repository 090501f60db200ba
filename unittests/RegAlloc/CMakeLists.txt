r0_add_unittest(RegAllocTests GraphTest.cpp SolverTest.cpp)
target_link_libraries(RegAllocTests PRIVATE R0ColoringSolver LLVM)

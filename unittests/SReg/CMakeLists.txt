r0_add_unittest(SRegTests SRegPlanTest.cpp)
target_link_libraries(SRegTests PRIVATE R0SRegLayout LLVM)

r0_add_unittest(TilingTests LabellerTest.cpp)
target_link_libraries(TilingTests PRIVATE R0Tiles LLVM)

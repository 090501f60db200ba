target_sources(r0sim PRIVATE Board.cpp Checker.cpp LockStep.cpp)

foreach(header IN ITEMS LockStep.h Verilated.h)
  configure_file("${PROJECT_SOURCE_DIR}/include/r0/${header}"
    "${PROJECT_BINARY_DIR}/include/r0/${header}" COPYONLY)
endforeach()

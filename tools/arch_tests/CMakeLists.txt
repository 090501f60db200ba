# share/r0 is installed whole.
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  *.py *.inc programs/*.S)
foreach(file IN LISTS files)
  configure_file("${file}" "${PROJECT_BINARY_DIR}/share/r0/arch_tests/${file}" COPYONLY)
endforeach()

configure_file(r0-arch-tests.sh "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/r0-arch-tests" COPYONLY)
install(PROGRAMS r0-arch-tests.sh DESTINATION bin RENAME r0-arch-tests)

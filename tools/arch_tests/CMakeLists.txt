# share/r0 is installed whole.
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  *.py *.inc programs/*.S)
foreach(file IN LISTS files)
  configure_file("${file}" "${PROJECT_BINARY_DIR}/share/r0/arch_tests/${file}" COPYONLY)
endforeach()

r0_add_script(r0-arch-tests)

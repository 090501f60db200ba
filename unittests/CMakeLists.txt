# GoogleTest programs, one folder a library. lit finds and runs them.

add_custom_target(r0-unittests)

find_package(GTest QUIET)
if(NOT GTest_FOUND)
  message(STATUS "GoogleTest was not found: the unit tests cannot be built")
  return()
endif()

# r0_add_unittest(<name>Tests <source>...)
function(r0_add_unittest name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/unittests/bin")
  target_link_libraries(${name} PRIVATE GTest::gtest_main)
  add_dependencies(r0-unittests ${name})
endfunction()

if(R0_ALLOCATOR_ONLY)
  set(suites RegAlloc/CMakeLists.txt)
else()
  file(GLOB suites CONFIGURE_DEPENDS "*/CMakeLists.txt")
endif()
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

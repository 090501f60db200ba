# Settings shared by everything that is compiled for the host.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

include_directories("${PROJECT_SOURCE_DIR}/include")
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
add_compile_options(-Wall -Wextra -Wno-unused-parameter
                    $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
endif()

# NDEBUG changes the layout of LLVM's classes, so it follows the library that
# we load into and not the build type.
if(LLVM_ENABLE_ASSERTIONS)
  add_compile_options(-UNDEBUG)
else()
  add_compile_definitions(NDEBUG)
endif()

# r0_add_script(<name>)
# Makes a tool of <name>.sh, with its @VARIABLES@ filled in.
function(r0_add_script name)
  configure_file(${name}.sh "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}" @ONLY)
  install(PROGRAMS "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}" DESTINATION bin)
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/R0Precompile.cmake")

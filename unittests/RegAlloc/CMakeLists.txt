# The allocator again, with its assertions on. The tests load this copy in place
# of the plugin, whose name it has. None of the classes that it shares with LLVM
# changes its layout with NDEBUG.
function(r0_add_checked_copy name kind original)
  get_target_property(sources ${original} SOURCES)
  get_target_property(folder ${original} SOURCE_DIR)
  list(TRANSFORM sources PREPEND "${folder}/" REGEX "^[^/]")
  add_library(${name} ${kind} EXCLUDE_FROM_ALL ${sources})
  foreach(property INCLUDE_DIRECTORIES COMPILE_OPTIONS LINK_OPTIONS
                   PRECOMPILE_HEADERS)
    set_property(TARGET ${name} PROPERTY ${property}
                 "$<TARGET_PROPERTY:${original},${property}>")
  endforeach()
  set_target_properties(${name} PROPERTIES
    UNITY_BUILD ${R0_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE -UNDEBUG -O1)
  # The linter has seen these files once already.
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

r0_add_checked_copy(R0CheckedSolver STATIC R0ColoringSolver)
target_include_directories(R0CheckedSolver PUBLIC
  "${PROJECT_SOURCE_DIR}/lib/RegAlloc")
r0_add_checked_copy(R0CheckedChecker OBJECT R0AllocationChecker)
r0_add_checked_copy(R0CheckedColoring SHARED LLVMRegAllocColoring)
target_link_libraries(R0CheckedColoring PRIVATE R0CheckedChecker R0CheckedSolver LLVM)
set_target_properties(R0CheckedColoring PROPERTIES
  OUTPUT_NAME LLVMRegAllocColoring
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/checked")
add_dependencies(r0-unittests R0CheckedColoring)

r0_add_unittest(RegAllocTests
  GraphTest.cpp PackingTest.cpp SolverTest.cpp ToyProgram.cpp)
target_compile_options(RegAllocTests PRIVATE -UNDEBUG)
target_link_libraries(RegAllocTests PRIVATE R0CheckedSolver LLVM)

add_library(R0ObjectSupport SHARED ObjectSupport.cpp)
target_link_libraries(R0ObjectSupport PRIVATE LLVM ${CMAKE_DL_LIBS})

# These stock tools need no patch, only the plugin. Other arguments are more
# libraries to preload, whose definitions win over the plugin's.
function(add_wrapper name tool triple_option)
  if(triple_option)
    string(APPEND triple_option "=r0-unknown-elf")
  endif()
  string(JOIN ":" libraries ${ARGN} libLLVMR0.so)
  configure_file(wrapper.sh.in "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}" @ONLY)
  install(PROGRAMS "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}" DESTINATION bin)
endfunction()

add_wrapper(r0-dwarfdump llvm-dwarfdump "" libR0ObjectSupport.so)
add_wrapper(r0-llc llc -mtriple)
add_wrapper(r0-mc llvm-mc -triple)
add_wrapper(r0-objdump llvm-objdump --triple libR0ObjectSupport.so)
add_wrapper(r0-readelf llvm-readelf "" libR0ObjectSupport.so)

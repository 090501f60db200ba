# These stock tools need no patch, only the plugin.
function(add_wrapper name tool triple_flag)
  configure_file(wrapper.sh.in "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}" @ONLY)
  install(PROGRAMS "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}" DESTINATION bin)
endfunction()

add_wrapper(r0-llc llc -mtriple)
add_wrapper(r0-mc llvm-mc -triple)
add_wrapper(r0-objdump llvm-objdump --triple)

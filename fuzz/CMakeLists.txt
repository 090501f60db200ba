# libFuzzer targets. `./r0 conformance fuzz` builds them, in a build folder of
# their own where everything has the sanitisers.

function(add_fuzzer name source)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endfunction()

add_fuzzer(host-calls HostCallFuzzer.cpp R0Sim)
add_fuzzer(loader LoaderFuzzer.cpp R0Sim)
add_fuzzer(operands OperandFuzzer.cpp R0MC LLVMMCDisassembler LLVMMCParser)
add_fuzzer(packets PacketFuzzer.cpp R0SimDebug)

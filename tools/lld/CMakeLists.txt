r0_add_llvm_tool(ld.lld lld.cpp)
r0_add_llvm_sources(ld.lld lld/ELF/InputFiles.cpp lld/ELF/Target.cpp
  lld/ELF/Thunks.cpp lld/ELF/Writer.cpp)
target_link_libraries(ld.lld PRIVATE R0Linker
  "${LLVM_LIBRARY_DIR}/liblldELF.a" "${LLVM_LIBRARY_DIR}/liblldCommon.a" z zstd)

# lld's private headers include its table of options.
set(LLVM_TARGET_DEFINITIONS "${R0_LLVM_SOURCE_DIR}/lld/ELF/Options.td")
tablegen(LLVM Options.inc -gen-opt-parser-defs)
target_sources(ld.lld-InputFiles PRIVATE ${TABLEGEN_OUTPUT})
target_include_directories(ld.lld-InputFiles PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

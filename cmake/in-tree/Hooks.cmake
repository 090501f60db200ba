# Included by the patched llvm/CMakeLists.txt, once it has listed its targets.
# Adds lib/Clang and lib/Linker to the libraries whose patched files call them.

include_directories("${LLVM_R0_SOURCE_DIR}/include")

# LLVM finds these by looking for files in its own lib/Target.
string(APPEND LLVM_ENUM_ASM_PRINTERS "LLVM_ASM_PRINTER(R0)\n")
string(APPEND LLVM_ENUM_ASM_PARSERS "LLVM_ASM_PARSER(R0)\n")
string(APPEND LLVM_ENUM_DISASSEMBLERS "LLVM_DISASSEMBLER(R0)\n")

# r0_hook(<target> <pattern in lib/> <folder of the private headers>)
function(r0_hook target pattern headers)
  if(TARGET ${target})
    file(GLOB sources CONFIGURE_DEPENDS "${LLVM_R0_SOURCE_DIR}/lib/${pattern}")
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target}
      PROPERTIES INCLUDE_DIRECTORIES
      "${LLVM_MAIN_SRC_DIR}/../${headers};${LLVM_R0_SOURCE_DIR}/lib/Target/R0")
  endif()
endfunction()

function(r0_add_hooks)
  r0_hook(obj.clangBasic Clang/R0TargetInfo.cpp clang/lib/Basic)
  r0_hook(obj.clangCodeGen Clang/R0ABIInfo.cpp clang/lib/CodeGen)
  r0_hook(obj.clangDriver Clang/R0ToolChain.cpp clang/lib/Driver)
  r0_hook(obj.clangDriver Clang/R0LinkJob.cpp clang/lib/Driver)
  # These register themselves, so an archive would drop them.
  r0_hook(clang Clang/SReg*.cpp clang/lib/CodeGen)
  r0_hook(clang Clang/R0HandlerAttribute.cpp clang/lib/CodeGen)
  r0_hook(lldELF Linker/*.cpp lld/ELF)
endfunction()

# The targets do not exist yet.
cmake_language(DEFER CALL r0_add_hooks)

set(LLVM_TARGET_DEFINITIONS R0.td)
tablegen(LLVM R0GenAsmMatcher.inc -gen-asm-matcher)
tablegen(LLVM R0GenAsmWriter.inc -gen-asm-writer)
tablegen(LLVM R0GenDisassemblerTables.inc -gen-disassembler)
tablegen(LLVM R0GenInstrInfo.inc -gen-instr-info)
tablegen(LLVM R0GenMCCodeEmitter.inc -gen-emitter)
tablegen(LLVM R0GenRegisterInfo.inc -gen-register-info)
tablegen(LLVM R0GenSubtargetInfo.inc -gen-subtarget)
add_public_tablegen_target(R0TableGen)

# The MC layer names no LLVM library, so that the simulator can link it with
# the static components and the plugin with the shared one.
add_library(R0MC STATIC
  AsmParser/R0AsmParser.cpp
  AsmParser/R0WordParser.cpp
  Description/Description.cpp
  Description/StoredForm.cpp
  Disassembler/R0Decoder.cpp
  Disassembler/R0Disassembler.cpp
  MCTargetDesc/R0AsmBackend.cpp
  MCTargetDesc/R0ELFObjectWriter.cpp
  MCTargetDesc/R0ELFStreamer.cpp
  MCTargetDesc/R0InstPrinter.cpp
  MCTargetDesc/R0LoadImmediate.cpp
  MCTargetDesc/R0MCCodeEmitter.cpp
  MCTargetDesc/R0MCExpr.cpp
  MCTargetDesc/R0MCTargetDesc.cpp
  MCTargetDesc/R0Machine.cpp
  MCTargetDesc/R0MachineOption.cpp
  MCTargetDesc/R0TargetStreamer.cpp
  TargetInfo/R0TargetInfo.cpp)
add_dependencies(R0MC R0TableGen)
target_include_directories(R0MC PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(R0MC SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}")
r0_share_headers(R0MC
  llvm/MC/MCContext.h llvm/MC/MCStreamer.h llvm/MC/TargetRegistry.h)

add_executable(r0-tblgen Tiling/TileEmitter.cpp)
set_target_properties(r0-tblgen PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(r0-tblgen PRIVATE LLVMTableGen)
set(R0_TABLEGEN_EXE r0-tblgen)

set(TABLEGEN_OUTPUT)
tablegen(LLVM R0GenCallingConv.inc -gen-callingconv)
tablegen(LLVM R0GenDAGISel.inc -gen-dag-isel)
tablegen(LLVM R0GenMCPseudoLowering.inc -gen-pseudo-lowering)
tablegen(R0 R0GenTiles.inc)
add_public_tablegen_target(R0CodeGenTableGen)

add_library(R0Tiles STATIC Tiling/DescribedTiles.cpp Tiling/Tile.cpp)
add_dependencies(R0Tiles R0CodeGenTableGen)
target_link_libraries(R0Tiles PUBLIC R0MC)

add_subdirectory(SReg)

add_library(LLVMR0 SHARED
  R0AsmPrinter.cpp
  R0BranchAnalysis.cpp
  R0BranchPeephole.cpp
  R0CallLowering.cpp
  R0ExpandFloat.cpp
  R0FrameLowering.cpp
  R0ISelCombine.cpp
  R0ISelDAGToDAG.cpp
  R0ISelLowering.cpp
  R0InlineAsmLowering.cpp
  R0InstrInfo.cpp
  R0IsolateAsmTargets.cpp
  R0KeepIR.cpp
  R0LowerAtomics.cpp
  R0LowerSetjmp.cpp
  R0Plugin.cpp
  R0RefuseUnsupported.cpp
  R0RegisterInfo.cpp
  R0SelectExpansion.cpp
  R0Subtarget.cpp
  R0TargetMachine.cpp
  Tiling/DAGForest.cpp
  Tiling/Fallback.cpp
  Tiling/TreePrinter.cpp)
target_link_libraries(LLVMR0 PRIVATE
  R0SReg R0Tiles R0MC LLVMRegAllocColoring LLVM)
target_link_options(LLVMR0 PRIVATE LINKER:-z,defs)
r0_share_headers(LLVMR0
  llvm/CodeGen/MachineInstrBuilder.h llvm/CodeGen/SelectionDAGISel.h
  llvm/CodeGen/TargetInstrInfo.h llvm/CodeGen/TargetLowering.h
  llvm/IR/IRBuilder.h llvm/Target/TargetMachine.h)

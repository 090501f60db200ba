# The part that knows nothing of machine instructions. It names no LLVM library,
# so that the tools and unit tests can link it with LLVMSupport alone.
add_library(R0ColoringSolver STATIC
  Graph/Coalesce.cpp
  Graph/Dimacs.cpp
  Graph/ExactSearch.cpp
  Graph/InterferenceGraph.cpp
  Graph/MinCut.cpp
  Graph/Packing.cpp
  Graph/Select.cpp
  Graph/Simplify.cpp
  Solver/Anchors.cpp
  Solver/Assignment.cpp
  Solver/CalleeSaved.cpp
  Solver/Color.cpp
  Solver/Invariants.cpp
  Solver/LastResort.cpp
  Solver/Moves.cpp
  Solver/Pressure.cpp
  Solver/Problem.cpp
  Solver/Recolor.cpp
  Solver/Repair.cpp
  Solver/Router.cpp
  Solver/Shorten.cpp
  Solver/Solve.cpp
  Solver/SpanCut.cpp
  Solver/UndefinedInputs.cpp)
target_include_directories(R0ColoringSolver PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(R0ColoringSolver PRIVATE -fvisibility=hidden)
r0_share_headers(R0ColoringSolver
  llvm/ADT/DenseMap.h llvm/ADT/STLExtras.h llvm/ADT/SmallBitVector.h)

add_library(LLVMRegAllocColoring SHARED
  Machine/Banish.cpp
  Machine/BlockPressure.cpp
  Machine/BlockStates.cpp
  Machine/BlockWeights.cpp
  Machine/BuildSpans.cpp
  Machine/DebugLocations.cpp
  Machine/Diagnostics.cpp
  Machine/Dump.cpp
  Machine/Export.cpp
  Machine/FixedParts.cpp
  Machine/FixedRegisters.cpp
  Machine/FramePlan.cpp
  Machine/Frequencies.cpp
  Machine/FunctionSlots.cpp
  Machine/Hints.cpp
  Machine/Intervals.cpp
  Machine/Loosen.cpp
  Machine/OperandFolder.cpp
  Machine/Operands.cpp
  Machine/References.cpp
  Machine/RegisterBanks.cpp
  Machine/Rewrite.cpp
  Machine/ShortForms.cpp
  Machine/SpareRegisters.cpp
  Machine/SpillCode.cpp
  Machine/TailCalls.cpp
  Machine/Values.cpp
  RegAllocColoring.cpp)
target_link_libraries(LLVMRegAllocColoring PRIVATE
  R0AllocationChecker R0ColoringSolver LLVM)
# As in LLVM itself, calls within the library do not go through the PLT. Binding
# the others all at once is quicker than one by one.
target_link_options(LLVMRegAllocColoring PRIVATE
  LINKER:-z,defs,-z,now,-Bsymbolic-functions)
r0_share_headers(LLVMRegAllocColoring
  llvm/CodeGen/LiveIntervals.h llvm/CodeGen/MachineBlockFrequencyInfo.h
  llvm/CodeGen/MachineDominators.h llvm/CodeGen/MachineRegisterInfo.h
  llvm/CodeGen/TargetInstrInfo.h)
add_subdirectory(Verify)

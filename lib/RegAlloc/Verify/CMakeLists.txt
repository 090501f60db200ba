# A library apart, since its names may clash with the allocator's.
add_library(R0AllocationChecker OBJECT
  AllocationChecker.cpp
  Constraints.cpp
  Exits.cpp
  OperandMatch.cpp
  Pairing.cpp
  Places.cpp
  Recipes.cpp
  RegisterParts.cpp
  Snapshot.cpp
  StepWriter.cpp
  Translator.cpp
  ValueFlow.cpp)
target_include_directories(R0AllocationChecker PRIVATE ..)
r0_share_headers(R0AllocationChecker
  llvm/CodeGen/MachineRegisterInfo.h llvm/CodeGen/TargetInstrInfo.h)

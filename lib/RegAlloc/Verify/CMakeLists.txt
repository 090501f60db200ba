target_sources(LLVMRegAllocColoring PRIVATE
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

target_sources(LLVMRegAllocColoring PRIVATE
  AllocationChecker.cpp
  Places.cpp
  Recipes.cpp
  Snapshot.cpp
  Translator.cpp
  ValueFlow.cpp)

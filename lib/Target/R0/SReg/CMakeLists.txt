# The algorithms know no IR and no instructions, and have unit tests.
add_library(R0SRegLayout STATIC
  SRegFlow.cpp
  SRegLayout.cpp
  SRegPlan.cpp
  SRegSlots.cpp)
target_include_directories(R0SRegLayout INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
r0_share_headers(R0SRegLayout llvm/ADT/BitVector.h llvm/ADT/STLExtras.h)

add_library(R0SReg STATIC
  R0SRegEmitter.cpp
  R0SRegFrame.cpp
  R0SRegHeights.cpp
  R0SRegIR.cpp
  R0SRegIntegrity.cpp
  R0SRegLowering.cpp
  R0SRegMarkers.cpp
  R0SRegRecord.cpp
  R0SRegTagging.cpp
  R0SRegUnwinding.cpp)
target_link_libraries(R0SReg PRIVATE R0SRegLayout R0MC)
r0_share_headers(R0SReg
  llvm/CodeGen/TargetLowering.h llvm/IR/IRBuilder.h llvm/IR/Module.h)

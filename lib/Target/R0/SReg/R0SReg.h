//===- R0SReg.h - The SReg passes' entry points -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the rest of the backend calls, in the order in which it happens:
//
//   R0SRegTagging    before any optimisation, gives each automatic SReg a scope
//   R0SRegIntegrity  during it, keeps each scope in one function
//   R0SRegUnwinding  has an exception stop in each frame that holds any
//   R0SRegMarkers    after all of it, records what is done to each SReg
//   R0SRegLowering   selects the operations
//   R0SRegFrame      assigns slots, moves ssp and drains
//   R0SRegRecord     describes the result to the linker and the depth report
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_R0SREG_H
#define R0_LIB_TARGET_R0_SREG_R0SREG_H

#include "llvm/CodeGen/TargetLowering.h"

namespace llvm {

class AsmPrinter;
class FunctionPass;
class PassBuilder;
class PassRegistry;

void registerR0SRegTagging(PassBuilder &Builder);

FunctionPass *createR0SRegMarkersPass();
void initializeR0SRegMarkersPass(PassRegistry &);

/// Lowers \p Call and returns the chain if it is an SReg operation; otherwise
/// returns no value.
SDValue lowerR0SRegCall(TargetLowering::CallLoweringInfo &Call,
                        SmallVectorImpl<SDValue> &Results);

FunctionPass *createR0SRegFramePass();
void initializeR0SRegFramePass(PassRegistry &);

/// For the end of each function.
void emitR0SRegFrameRecord(AsmPrinter &Printer);

/// For the end of the file.
void emitR0SRegGranule(AsmPrinter &Printer, const Module &M);

} // namespace llvm

#endif // R0_LIB_TARGET_R0_SREG_R0SREG_H

//===- R0.h - R0's passes ---------------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_R0_H
#define R0_LIB_TARGET_R0_R0_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/CodeGen.h"

namespace llvm {

class FunctionPass;
class ModulePass;
class PassRegistry;
class R0TargetMachine;

ModulePass *createR0KeepIRPass(StringRef Path);
FunctionPass *createR0RefuseUnsupportedPass();
ModulePass *createR0LowerAtomicsPass();
FunctionPass *createR0LowerSetjmpPass();
FunctionPass *createR0ExpandFloatPass();
FunctionPass *createR0ISelDAG(R0TargetMachine &TM, CodeGenOptLevel Level);
FunctionPass *createR0IsolateAsmTargetsPass();
FunctionPass *createR0BranchPeepholePass();

void initializeR0BranchPeepholePass(PassRegistry &);
void initializeR0ExpandFloatPass(PassRegistry &);
void initializeR0IsolateAsmTargetsPass(PassRegistry &);
void initializeR0LowerAtomicsPass(PassRegistry &);
void initializeR0LowerSetjmpPass(PassRegistry &);
void initializeR0RefuseUnsupportedPass(PassRegistry &);
void initializeR0DAGToDAGISelLegacyPass(PassRegistry &);

} // namespace llvm

#endif // R0_LIB_TARGET_R0_R0_H

//===- R0SRegIntegrity.h - Keep each scope in one function ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_R0SREGINTEGRITY_H
#define R0_LIB_TARGET_R0_SREG_R0SREGINTEGRITY_H

namespace llvm {

class Function;
class Module;

/// Whether inlining \p Callee leaves its SRegs where they can be laid out.
bool canInlineR0SRegs(const Function &Caller, const Function &Callee);

} // namespace llvm

namespace r0::sreg {

/// Forced inlining never asks canInlineR0SRegs. In a module with coroutines,
/// this makes it a hint for the functions that hold SRegs.
void weakenForcedInlining(llvm::Module &M);

/// Keeps the IR outliner out of the functions that have SReg operations.
bool forbidOutlining(llvm::Module &M);

/// Inlines each function that has taken part of a scope from its callers.
bool rejoinScopes(llvm::Module &M);

} // namespace r0::sreg

#endif // R0_LIB_TARGET_R0_SREG_R0SREGINTEGRITY_H

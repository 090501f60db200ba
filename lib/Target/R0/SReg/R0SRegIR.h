//===- R0SRegIR.h - SReg operations in LLVM IR ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_R0SREGIR_H
#define R0_LIB_TARGET_R0_SREG_R0SREGIR_H

#include "r0/SRegContract.h"
#include "llvm/IR/IRBuilder.h"

namespace r0::sreg {

/// The metadata that carries an SReg's name in the source, for the remark.
inline constexpr llvm::StringLiteral NameMetadata = "r0.sreg";

/// The operation that \p V calls, if it calls one.
std::optional<Operation> getOperation(const llvm::Value &V);

/// The type that the contract gives \p Op.
llvm::FunctionType *getType(Operation Op, llvm::LLVMContext &Context);

/// Declares \p Op if need be, and gives it the contract's attributes.
llvm::Function *declare(Operation Op, llvm::Module &M);

llvm::CallInst *emit(llvm::IRBuilderBase &Builder, Operation Op,
                     llvm::ArrayRef<llvm::Value *> Args);

void reportError(const llvm::Instruction &I, const llvm::Twine &Message);

/// The granule that \p M is compiled for.
unsigned getGranule(const llvm::Module &M);

/// Whether \p M has automatic SRegs, so that its granule matters.
bool hasGranuleFlag(const llvm::Module &M);
void addGranuleFlag(llvm::Module &M);

/// Tags the SRegs of a module that comes straight from a front end. Any other
/// module is left as it is.
bool tagSRegs(llvm::Module &M);

} // namespace r0::sreg

#endif // R0_LIB_TARGET_R0_SREG_R0SREGIR_H

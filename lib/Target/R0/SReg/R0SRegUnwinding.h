//===- R0SRegUnwinding.h - SRegs in frames that an exception leaves -*- C++
//-*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_R0SREGUNWINDING_H
#define R0_LIB_TARGET_R0_SREG_R0SREGUNWINDING_H

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace r0::sreg {

/// Makes a plain call of each invoke of an SReg operation or of setjmp.
bool removeNeedlessInvokes(llvm::Module &M);

/// Has every exception leave \p F through a `resume`.
void catchEveryUnwinding(llvm::Function &F);

/// Does that in each function that has SRegs, if \p M will have unwind tables.
bool prepareUnwinding(llvm::Module &M);

/// Gives each invoke two successors of its own, so that ssp can be exact at it.
void separateInvokes(llvm::Function &F);

} // namespace r0::sreg

#endif // R0_LIB_TARGET_R0_SREG_R0SREGUNWINDING_H

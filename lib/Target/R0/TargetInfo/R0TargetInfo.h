//===- R0TargetInfo.h - The R0 target's identity ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_TARGETINFO_R0TARGETINFO_H
#define R0_LIB_TARGET_R0_TARGETINFO_R0TARGETINFO_H

namespace llvm {

class Target;
class Triple;

Target &getTheR0Target();

/// Stock LLVM has no enumerator for R0, so every triple with an unknown
/// architecture finds this target. Exits with a message unless \p TT is ours.
void requireR0Triple(const Triple &TT);

} // namespace llvm

// The entry points that LLVM expects of any target.
extern "C" {
void LLVMInitializeR0TargetInfo();
void LLVMInitializeR0TargetMC();
void LLVMInitializeR0AsmParser();
void LLVMInitializeR0Disassembler();
void LLVMInitializeR0Target();
void LLVMInitializeR0AsmPrinter();
}

#endif // R0_LIB_TARGET_R0_TARGETINFO_R0TARGETINFO_H

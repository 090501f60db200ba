//===- R0Plugin.cpp - Registers R0 when the library is loaded -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TargetInfo/R0TargetInfo.h"

[[maybe_unused]] static const bool IsRegistered = [] {
  LLVMInitializeR0TargetInfo();
  LLVMInitializeR0TargetMC();
  LLVMInitializeR0Target();
  LLVMInitializeR0AsmPrinter();
  LLVMInitializeR0AsmParser();
  LLVMInitializeR0Disassembler();
  return true;
}();

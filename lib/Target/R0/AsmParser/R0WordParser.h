//===- R0WordParser.h - Instructions that are not built in ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_ASMPARSER_R0WORDPARSER_H
#define R0_LIB_TARGET_R0_ASMPARSER_R0WORDPARSER_H

#include "r0/Description.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"

namespace llvm::R0 {

// Each parses the rest of a statement, and returns true after an error.

bool parseOperation(MCTargetAsmParser &Parser, const r0::Operation &Op,
                    uint32_t &Word);

///   .insn WORD
///   .insn r OPCODE, FUNCTION, A, B, C[, D]
///   .insn i OPCODE, A, B, IMMEDIATE
bool parseInsn(MCTargetAsmParser &Parser, uint32_t &Word);

} // namespace llvm::R0

#endif // R0_LIB_TARGET_R0_ASMPARSER_R0WORDPARSER_H

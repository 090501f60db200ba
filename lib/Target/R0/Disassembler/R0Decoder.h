//===- R0Decoder.h - Decodes one instruction --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For programs, such as the simulator, that need no MCContext.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_DISASSEMBLER_R0DECODER_H
#define R0_LIB_TARGET_R0_DISASSEMBLER_R0DECODER_H

#include "r0/Description.h"

namespace llvm {
class MCInst;

namespace R0 {

/// Decodes \p Word, or returns false if it is illegal. Operands come in the
/// order written, except that `c(rs)` is the register and then the offset.
/// Labels are byte offsets from the instruction.
/// It does not matter what \p Machine lacks, and its operations are DESCRIBED.
bool decodeInstruction(uint32_t Word, MCInst &Inst,
                       const r0::Description &Machine = {});

/// The assembly for \p Word at \p Address, or a `.word` if it is illegal.
std::string disassemble(uint32_t Word, uint64_t Address,
                        const r0::Description &Machine = {});

} // namespace R0
} // namespace llvm

#endif // R0_LIB_TARGET_R0_DISASSEMBLER_R0DECODER_H

//===- R0Machine.h - The machine that code is made for ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Encodings, tiles and costs all follow it, so a process has just one. It is
// the default machine, unless -r0-machine names another.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_MCTARGETDESC_R0MACHINE_H
#define R0_LIB_TARGET_R0_MCTARGETDESC_R0MACHINE_H

#include "r0/Description.h"

namespace llvm {
class MCInst;
class raw_ostream;

namespace R0 {

const r0::Description &getMachine();
/// It must come before any code is made.
void setMachine(r0::Description New);

/// What \p Inst needs that \p Machine lacks, such as "divider" or "r24".
std::optional<std::string> findMissing(const r0::Description &Machine,
                                       const MCInst &Inst);

/// The cycles until the result of one of R0's own instructions can be used.
unsigned getLatency(const r0::Description &Machine, unsigned Opcode);

MCInst makeDescribed(uint32_t Word);
/// Prints it as an operation if it is one, and otherwise as `.insn`.
void printDescribed(const r0::Description &Machine, uint32_t Word,
                    raw_ostream &OS);

} // namespace R0
} // namespace llvm

#endif // R0_LIB_TARGET_R0_MCTARGETDESC_R0MACHINE_H

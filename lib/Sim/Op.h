//===- Op.h - A predecoded instruction --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_OP_H
#define R0_LIB_SIM_OP_H

#include "State.h"
#include "r0/Description.h"
#include "llvm/ADT/bit.h"
#include <optional>

namespace r0::sim {

struct Op {
  /// The fast handler, or 0 if there is none or the word is not yet decoded.
  uint16_t Handler;
  /// An enumerator such as R0::ADD, or 0 if the word is not yet decoded.
  uint16_t Opcode;
  /// The register operands, in the order written.
  uint8_t Regs[4];
  /// The immediate, extended. For a label, the distance to it in words. For a
  /// described operation, a Described.
  int32_t Imm;
  uint32_t Address;

  struct Described {
    uint16_t Immediate;
    /// Its place in the description.
    uint16_t Index : 13;
    uint16_t HasResult : 1, Loads : 1, ReadsResult : 1;
  };
  Described getDescribed() const { return llvm::bit_cast<Described>(Imm); }

  /// Decodes \p Word, unless it is illegal or \p Machine lacks what it needs.
  /// It chooses no handler.
  static std::optional<Op> decode(uint32_t Word, uint32_t Address,
                                  const Description &Machine);

  bool hasLabel() const;
  uint32_t getTarget() const { return Address + 4 * uint32_t(Imm); }
  /// How many of Regs, from the first, it writes.
  unsigned getNumResults() const;
  bool writes(RegisterNumber Register) const;
  /// Whether it counts as a load, and as a store.
  bool isLoad() const;
  bool isStore() const;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_OP_H

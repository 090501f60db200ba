//===- Op.cpp - A predecoded instruction ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The encodings and the operands' roles all come from TableGen, so nothing here
// names an instruction.
//
//===----------------------------------------------------------------------===//

#include "Op.h"
#include "Disassembler/R0Decoder.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"

using namespace llvm;
using namespace r0::sim;

static const MCInstrDesc &describe(unsigned Opcode) {
  static const std::unique_ptr<MCInstrInfo> MII(createR0MCInstrInfo());
  return MII->get(Opcode);
}

std::optional<Op> Op::decode(uint32_t Word, uint32_t Address) {
  MCInst Inst;
  if (!R0::decodeInstruction(Word, Inst))
    return std::nullopt;
  const MCInstrDesc &Desc = describe(Inst.getOpcode());

  Op I = {};
  I.Opcode = Inst.getOpcode();
  I.Address = Address;
  uint8_t *Register = I.Regs;
  for (auto [Index, Operand] : enumerate(Inst)) {
    if (Operand.isReg()) {
      unsigned Number = Operand.getReg() - R0::Zero;
      *Register++ =
          Number == 0 && Index < Desc.getNumDefs() ? +Discard : Number;
    } else if (Desc.operands()[Index].OperandType == MCOI::OPERAND_PCREL) {
      // Wrapping the target here keeps it inside the table of instructions.
      uint32_t Target = Address + Operand.getImm();
      I.Imm = static_cast<int32_t>(Target / 4 - Address / 4);
    } else {
      I.Imm = static_cast<int32_t>(Operand.getImm());
    }
  }
  return I;
}

bool Op::hasLabel() const {
  return any_of(describe(Opcode).operands(), [](const MCOperandInfo &Operand) {
    return Operand.OperandType == MCOI::OPERAND_PCREL;
  });
}

unsigned Op::getNumResults() const { return describe(Opcode).getNumDefs(); }

bool Op::writes(RegisterNumber Register) const {
  return is_contained(ArrayRef(Regs, getNumResults()), Register) ||
         describe(Opcode).hasImplicitDefOfPhysReg(R0::Zero + Register);
}

bool Op::isLoad() const {
  const MCInstrDesc &Desc = describe(Opcode);
  return Desc.mayLoad() && !Desc.hasUnmodeledSideEffects();
}

bool Op::isStore() const {
  const MCInstrDesc &Desc = describe(Opcode);
  return Desc.mayStore() && !Desc.hasUnmodeledSideEffects();
}

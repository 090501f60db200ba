//===- Op.cpp - A predecoded instruction ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The encodings and the operands' roles all come from TableGen, or from the
// description, so nothing here names one of R0's instructions.
//
//===----------------------------------------------------------------------===//

#include "Op.h"
#include "Disassembler/R0Decoder.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "MCTargetDesc/R0Machine.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"

using namespace llvm;
using namespace r0::sim;

static const MCInstrDesc &describe(unsigned Opcode) {
  static const std::unique_ptr<MCInstrInfo> MII(createR0MCInstrInfo());
  return MII->get(Opcode);
}

static void fillDescribed(Op &I, uint32_t Word,
                          const r0::Description &Machine) {
  const r0::Operation &O = *Machine.findOperation(Word);
  r0::Fields Operands = *O.decode(Word);
  copy(Operands.Registers, I.Regs);
  if (O.hasResult() && !I.Regs[0])
    I.Regs[0] = Discard;
  I.Imm = bit_cast<int32_t>(Op::Described{
      uint16_t(Operands.Immediate), uint16_t(&O - Machine.Operations.data()),
      O.hasResult(), bool(O.getTraits() & r0::Loads), O.reads(r0::Node::A)});
}

std::optional<Op> Op::decode(uint32_t Word, uint32_t Address,
                             const Description &Machine) {
  MCInst Inst;
  if (!R0::decodeInstruction(Word, Inst, Machine) ||
      R0::findMissing(Machine, Inst))
    return std::nullopt;
  const MCInstrDesc &Desc = describe(Inst.getOpcode());

  Op I = {};
  I.Opcode = Inst.getOpcode();
  I.Address = Address;
  if (I.Opcode == R0::DESCRIBED) {
    fillDescribed(I, Word, Machine);
    return I;
  }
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

unsigned Op::getNumResults() const {
  return Opcode == R0::DESCRIBED ? getDescribed().HasResult
                                 : describe(Opcode).getNumDefs();
}

bool Op::writes(RegisterNumber Register) const {
  return is_contained(ArrayRef(Regs, getNumResults()), Register) ||
         describe(Opcode).hasImplicitDefOfPhysReg(R0::Zero + Register);
}

bool Op::isLoad() const {
  if (Opcode == R0::DESCRIBED)
    return getDescribed().Loads;
  const MCInstrDesc &Desc = describe(Opcode);
  return Desc.mayLoad() && !Desc.hasUnmodeledSideEffects();
}

bool Op::isStore() const {
  if (Opcode == R0::DESCRIBED)
    return !getDescribed().HasResult;
  const MCInstrDesc &Desc = describe(Opcode);
  return Desc.mayStore() && !Desc.hasUnmodeledSideEffects();
}

//===- R0Machine.cpp - The machine that code is made for ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0Machine.h"
#include "R0InstPrinter.h"
#include "R0MCTargetDesc.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCInstBuilder.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace r0;

static Description &getStorage() {
  static Description Machine;
  return Machine;
}

const Description &R0::getMachine() { return getStorage(); }

void R0::setMachine(Description New) { getStorage() = std::move(New); }

static bool multiplies(unsigned Opcode) {
  return is_contained({R0::MUL, R0::MULH, R0::MULHU}, Opcode);
}

static bool divides(unsigned Opcode) {
  return is_contained({R0::DIV, R0::DIVU, R0::REM, R0::REMU}, Opcode);
}

std::optional<std::string> R0::findMissing(const Description &Machine,
                                           const MCInst &Inst) {
  unsigned Opcode = Inst.getOpcode();
  if (!Machine.HasMultiply && multiplies(Opcode))
    return "multiplier";
  if (!Machine.HasDivide && divides(Opcode))
    return "divider";
  if (!Machine.HasMovem && Opcode == MOVEM)
    return "movem";
  if (!Machine.HasSRegs && is_contained({SREQ, SWAIT, SPOLL, SCLEAR}, Opcode))
    return "SReg unit";

  SmallVector<unsigned, 4> Numbers;
  for (const MCOperand &Operand : Inst)
    if (Operand.isReg())
      Numbers.push_back(Operand.getReg() - Zero);
  if (Opcode == DESCRIBED) {
    uint32_t Word = Inst.getOperand(0).getImm();
    if (const Operation *O = Machine.findOperation(Word))
      append_range(Numbers, O->decode(Word)->Registers);
  }
  for (unsigned Number : Numbers)
    if (Machine.lacks(Number))
      return "r" + utostr(Number);
  return std::nullopt;
}

unsigned R0::getLatency(const Description &Machine, unsigned Opcode) {
  if (is_contained({LOAD, LOADH, LOADHU, LOADB, LOADBU}, Opcode))
    return Machine.LoadLatency;
  return multiplies(Opcode) ? Machine.MultiplyLatency
         : divides(Opcode)  ? Machine.DivideLatency
                            : 1;
}

MCInst R0::makeDescribed(uint32_t Word) {
  return MCInstBuilder(DESCRIBED).addImm(Word);
}

void R0::printDescribed(const Description &Machine, uint32_t Word,
                        raw_ostream &OS) {
  const Operation *O = Machine.findOperation(Word);
  if (!O) {
    OS << "\t.insn\t" << format_hex(Word, 10);
    return;
  }
  Fields Operands = *O->decode(Word);
  OS << '\t' << O->Mnemonic << '\t';
  ListSeparator Comma;
  for (Node Leaf : O->getOperands()) {
    OS << Comma;
    if (Leaf <= Node::D)
      OS << R0InstPrinter::getRegisterName(Zero +
                                           Operands.Registers[unsigned(Leaf)]);
    else
      OS << Operands.Immediate;
  }
}

//===- R0InstPrinter.cpp - Prints instructions ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0InstPrinter.h"
#include "R0MCTargetDesc.h"
#include "R0Machine.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

#define PRINT_ALIAS_INSTR
#include "R0GenAsmWriter.inc"

bool R0InstPrinter::applyTargetSpecificCLOption(StringRef Option) {
  if (Option != "no-aliases")
    return false;
  PrintAliases = false;
  return true;
}

void R0InstPrinter::printInst(const MCInst *MI, uint64_t Address,
                              StringRef Annotation, const MCSubtargetInfo &,
                              raw_ostream &OS) {
  if (MI->getOpcode() == R0::DESCRIBED)
    R0::printDescribed(R0::getMachine(), MI->getOperand(0).getImm(), OS);
  else if (!PrintAliases || !printAliasInstr(MI, Address, OS))
    printInstruction(MI, Address, OS);
  printAnnotation(OS, Annotation);
}

void R0InstPrinter::printRegName(raw_ostream &OS, MCRegister Reg) const {
  markup(OS, Markup::Register) << getRegisterName(Reg);
}

void R0InstPrinter::printOperand(const MCInst *MI, unsigned OpNo,
                                 raw_ostream &OS) {
  const MCOperand &Operand = MI->getOperand(OpNo);
  if (Operand.isReg())
    printRegName(OS, Operand.getReg());
  else if (Operand.isImm())
    markup(OS, Markup::Immediate) << formatImm(Operand.getImm());
  else
    Operand.getExpr()->print(OS, &MAI);
}

void R0InstPrinter::printControl(const MCInst *MI, unsigned OpNo,
                                 raw_ostream &OS) {
  const MCOperand &Operand = MI->getOperand(OpNo);
  if (Operand.isImm() && uint64_t(Operand.getImm()) < R0ControlCount)
    markup(OS, Markup::Register) << R0::ControlNames[Operand.getImm()];
  else
    printOperand(MI, OpNo, OS);
}

void R0InstPrinter::printLabel(const MCInst *MI, uint64_t Address,
                               unsigned OpNo, raw_ostream &OS) {
  const MCOperand &Operand = MI->getOperand(OpNo);
  if (!Operand.isImm() || !PrintBranchImmAsAddress)
    return printOperand(MI, OpNo, OS);
  uint64_t Target = Lo_32(Address + Operand.getImm());
  markup(OS, Markup::Target) << formatHex(Target);
}

//===- R0Decoder.cpp - Decodes one instruction ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0Decoder.h"
#include "MCTargetDesc/R0Immediates.h"
#include "MCTargetDesc/R0InstPrinter.h"
#include "MCTargetDesc/R0MCAsmInfo.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "MCTargetDesc/R0Machine.h"
#include "r0/ABI.h"
#include "llvm/MC/MCDecoderOps.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/LEB128.h"

using namespace llvm;

#define DEBUG_TYPE "r0-decoder"

using DecodeStatus = MCDisassembler::DecodeStatus;

// NOLINTNEXTLINE(readability-identifier-naming): TableGen chooses the name.
static DecodeStatus DecodeGPRRegisterClass(MCInst &Inst, uint32_t Number,
                                           uint64_t, const MCDisassembler *) {
  static_assert(R0::R31 == R0::Zero + 31, "registers are consecutive");
  Inst.addOperand(MCOperand::createReg(R0::Zero + Number));
  return MCDisassembler::Success;
}

template <R0::OperandType Type>
static DecodeStatus decodeImmediate(MCInst &Inst, uint32_t Field, uint64_t,
                                    const MCDisassembler *) {
  Inst.addOperand(
      MCOperand::createImm(R0::getImmediateField(Type).decode(Field)));
  return MCDisassembler::Success;
}

#include "R0GenDisassemblerTables.inc"

static const MCSubtargetInfo &getSubtarget() {
  static const std::unique_ptr<MCSubtargetInfo> STI(
      createR0MCSubtargetInfo(Triple(r0::DefaultTriple), "", ""));
  return *STI;
}

bool R0::decodeInstruction(uint32_t Word, MCInst &Inst,
                           const r0::Description &Machine) {
  if (Machine.findOperation(Word)) {
    Inst = makeDescribed(Word);
    return true;
  }
  return llvm::decodeInstruction(DecoderTable32, Inst, Word, /*Address=*/0,
                                 /*DisAsm=*/nullptr,
                                 getSubtarget()) == MCDisassembler::Success;
}

std::string R0::disassemble(uint32_t Word, uint64_t Address,
                            const r0::Description &Machine) {
  static const R0MCAsmInfo MAI;
  static const std::unique_ptr<MCInstrInfo> MII(createR0MCInstrInfo());
  static const std::unique_ptr<MCRegisterInfo> MRI(
      createR0MCRegisterInfo(getSubtarget().getTargetTriple()));

  std::string Text;
  raw_string_ostream OS(Text);
  MCInst Inst;
  if (!decodeInstruction(Word, Inst, Machine)) {
    OS << ".word " << format_hex(Word, 10);
    return Text;
  }
  R0InstPrinter Printer(MAI, *MII, *MRI);
  Printer.setPrintBranchImmAsAddress(true);
  if (Inst.getOpcode() == DESCRIBED)
    printDescribed(Machine, Word, OS);
  else
    Printer.printInst(&Inst, Address, "", getSubtarget(), OS);
  std::replace(Text.begin(), Text.end(), '\t', ' ');
  return StringRef(Text).trim().str();
}

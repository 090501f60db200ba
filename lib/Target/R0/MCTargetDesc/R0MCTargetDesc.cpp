//===- R0MCTargetDesc.cpp - Registers the MC layer ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "R0MCTargetDesc.h"
#include "R0Immediates.h"
#include "R0InstPrinter.h"
#include "R0MCAsmInfo.h"
#include "R0TargetStreamer.h"
#include "TargetInfo/R0TargetInfo.h"
#include "llvm/MC/MCDwarf.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

#define GET_INSTRINFO_MC_DESC
#include "R0GenInstrInfo.inc"

#define GET_REGINFO_MC_DESC
#include "R0GenRegisterInfo.inc"

#define GET_SUBTARGETINFO_MC_DESC
#include "R0GenSubtargetInfo.inc"

using namespace llvm;

MCInstrInfo *llvm::createR0MCInstrInfo() {
  auto *Info = new MCInstrInfo();
  InitR0MCInstrInfo(Info);
  return Info;
}

MCRegisterInfo *llvm::createR0MCRegisterInfo(const Triple &TT) {
  // Every tool asks for the registers first, before it opens its output.
  requireR0Triple(TT);
  auto *Info = new MCRegisterInfo();
  InitR0MCRegisterInfo(Info, R0::RA);
  return Info;
}

MCSubtargetInfo *llvm::createR0MCSubtargetInfo(const Triple &TT, StringRef CPU,
                                               StringRef Features) {
  if (CPU.empty())
    CPU = "generic";
  return createR0MCSubtargetInfoImpl(TT, CPU, /*TuneCPU=*/CPU, Features);
}

static MCAsmInfo *createAsmInfo(const MCRegisterInfo &MRI, const Triple &,
                                const MCTargetOptions &) {
  auto *Info = new R0MCAsmInfo();
  Info->addInitialFrameState(MCCFIInstruction::cfiDefCfa(
      nullptr, MRI.getDwarfRegNum(R0::SP, /*isEH=*/true), 0));
  return Info;
}

static MCInstPrinter *createInstPrinter(const Triple &, unsigned,
                                        const MCAsmInfo &MAI,
                                        const MCInstrInfo &MII,
                                        const MCRegisterInfo &MRI) {
  return new R0InstPrinter(MAI, MII, MRI);
}

namespace {

/// Lets a disassembly name the targets of branches and calls.
class R0InstrAnalysis final : public MCInstrAnalysis {
public:
  using MCInstrAnalysis::MCInstrAnalysis;

  bool evaluateBranch(const MCInst &Inst, uint64_t Address, uint64_t,
                      uint64_t &Target) const override {
    for (auto [Kind, Operand] :
         zip(Info->get(Inst.getOpcode()).operands(), Inst)) {
      if (Kind.OperandType == MCOI::OPERAND_PCREL && Operand.isImm()) {
        Target = Lo_32(Address + Operand.getImm());
        return true;
      }
    }
    return false;
  }
};

} // namespace

void LLVMInitializeR0TargetMC() {
  registerR0MachineOptions();
  Target &T = getTheR0Target();
  TargetRegistry::RegisterMCAsmInfo(T, createAsmInfo);
  TargetRegistry::RegisterMCInstrInfo(T, createR0MCInstrInfo);
  TargetRegistry::RegisterMCRegInfo(T, createR0MCRegisterInfo);
  TargetRegistry::RegisterMCSubtargetInfo(T, createR0MCSubtargetInfo);
  TargetRegistry::RegisterMCInstPrinter(T, createInstPrinter);
  TargetRegistry::RegisterMCCodeEmitter(T, createR0MCCodeEmitter);
  TargetRegistry::RegisterMCAsmBackend(T, createR0AsmBackend);
  TargetRegistry::RegisterELFStreamer(T, createR0ELFStreamer);
  TargetRegistry::RegisterAsmTargetStreamer(T, createR0AsmTargetStreamer);
  TargetRegistry::RegisterObjectTargetStreamer(T, createR0ELFTargetStreamer);
  TargetRegistry::RegisterNullTargetStreamer(T, createR0NullTargetStreamer);
  TargetRegistry::RegisterMCInstrAnalysis(
      T, [](const MCInstrInfo *MII) -> MCInstrAnalysis * {
        return new R0InstrAnalysis(MII);
      });
}

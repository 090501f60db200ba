//===- R0SRegRecord.cpp - Describe SReg frames in the object --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The depth report finds calls by decoding the executable. A record adds what
// decoding cannot tell: the depth at each call, and that the jump of a switch
// is not an indirect tail call. Records are not
// loaded, and the linker drops each one along with its function.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/R0MCTargetDesc.h"
#include "MCTargetDesc/R0TargetStreamer.h"
#include "R0SReg.h"
#include "R0SRegHeights.h"
#include "R0SRegIR.h"
#include "r0/ABI.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"

using namespace llvm;
using namespace r0;
using namespace r0::sreg;

static bool needsRecord(const MachineFunction &MF) {
  return !MF.getRegInfo().def_empty(R0::SSP) ||
         any_of(MF, [](const MachineBasicBlock &MBB) {
           return any_of(MBB.terminators(), [](const MachineInstr &MI) {
             return MI.isIndirectBranch();
           });
         });
}

static MCSection *getRecordSection(AsmPrinter &Printer, MCSymbol *Label) {
  const auto &Text = cast<MCSectionELF>(*Printer.MF->getSection());
  return Printer.OutContext.getELFSection(
      FrameSection, ELF::SHT_PROGBITS,
      ELF::SHF_LINK_ORDER | (Text.getGroup() ? ELF::SHF_GROUP : 0),
      /*EntrySize=*/0, Text.getGroup(), Text.isComdat(), Text.getUniqueID(),
      cast<MCSymbolELF>(Label));
}

void llvm::emitR0SRegFrameRecord(AsmPrinter &Printer) {
  if (!needsRecord(*Printer.MF))
    return;

  unsigned Peak = 0;
  MapVector<const GlobalValue *, unsigned> Depths;
  forEachSRegHeight(*Printer.MF, [&](MachineInstr &MI, int Height) {
    unsigned Depth = Height / SRegSlotSize;
    Peak = std::max(Peak, Depth);
    if (!isSRegCall(MI))
      return;
    const MachineOperand &Callee = MI.getOperand(0);
    unsigned &Most = Depths[Callee.isGlobal() ? Callee.getGlobal() : nullptr];
    Most = std::max(Most, Depth);
  });

  MCStreamer &Out = *Printer.OutStreamer;
  // The function's own symbol may be weak, and end up naming other code. The
  // label needs a name, which is what tells one record's section from the next.
  MCSymbol *End = Printer.OutContext.createNamedTempSymbol("sreg_end");
  Out.emitLabel(End);
  Out.pushSection();
  Out.switchSection(getRecordSection(Printer, End));
  Out.emitSymbolValue(End, 4);
  Out.emitInt32(Peak);
  Out.emitInt32(Depths.size());
  for (auto [Callee, Depth] : Depths) {
    if (Callee)
      Out.emitSymbolValue(Printer.getSymbol(Callee), 4);
    else
      Out.emitInt32(AnyCallee);
    Out.emitInt32(Depth);
  }
  Out.popSection();
}

void llvm::emitR0SRegGranule(AsmPrinter &Printer, const Module &M) {
  auto *Streamer =
      static_cast<R0TargetStreamer *>(Printer.OutStreamer->getTargetStreamer());
  if (hasGranuleFlag(M))
    Streamer->emitSRegGranule(getGranule(M));
}

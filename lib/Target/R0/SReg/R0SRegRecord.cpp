//===- R0SRegRecord.cpp - Describe SReg frames in the object --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The depth report finds calls by decoding the executable. A record adds what
// decoding cannot tell: the depth at each call, and that the jump of a switch
// is not an indirect tail call. Records are not loaded, and the linker drops
// each one along with its function.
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
  // A record describes one stretch of code. Without it, the report refuses.
  if (MF.hasBBSections())
    return false;
  // No jump leads the report to a landing pad.
  return !MF.getRegInfo().def_empty(R0::SSP) || !MF.getLandingPads().empty() ||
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

/// The symbol that \p Call names, or null if it goes through a pointer.
static MCSymbol *getCallee(AsmPrinter &Printer, const MachineInstr &Call) {
  const MachineOperand &Callee = Call.getOperand(0);
  if (Callee.isSymbol())
    return Printer.GetExternalSymbolSymbol(Callee.getSymbolName());
  return Callee.isGlobal() ? Printer.getSymbol(Callee.getGlobal()) : nullptr;
}

void llvm::emitR0SRegFrameRecord(AsmPrinter &Printer) {
  if (!needsRecord(*Printer.MF))
    return;

  unsigned Peak = 0, Moves = 0, Transfers = 0;
  MapVector<MCSymbol *, unsigned> Depths;
  forEachSRegHeight(*Printer.MF, [&](MachineInstr &MI, int Height) {
    unsigned Depth = Height / SRegSlotSize;
    Peak = std::max(Peak, Depth);
    Moves += MI.getOpcode() == R0::SSP_MOVE;
    if (!MI.isCall()) {
      Transfers += MI.getOpcode() == R0::RET || MI.isIndirectBranch();
      return;
    }
    MCSymbol *Callee = getCallee(Printer, MI);
    Transfers += !MI.isReturn() || Callee != Printer.CurrentFnSym;
    Depths[Callee] = std::max(Depths.lookup(Callee), Depth);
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
  Out.emitInt32(3 + Depths.size());
  Out.emitInt32(SizeKey);
  Out.emitAbsoluteSymbolDiff(End, Printer.CurrentFnSymForSize, 4);
  Out.emitInt32(MovesKey);
  Out.emitInt32(Moves);
  Out.emitInt32(TransfersKey);
  Out.emitInt32(Transfers);
  for (auto [Callee, Depth] : Depths) {
    if (Callee)
      Out.emitSymbolValue(Callee, 4);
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

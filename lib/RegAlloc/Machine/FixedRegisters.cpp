//===- FixedRegisters.cpp - Registers that are not on offer ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/FixedRegisters.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/Target/TargetMachine.h"
#include <numeric>

using namespace llvm;
using namespace llvm::coloring;

static Mask unite(ArrayRef<Mask> Masks, unsigned Begin, unsigned End) {
  return std::accumulate(Masks.begin() + Begin, Masks.begin() + End, Mask(0),
                         std::bit_or<>());
}

/// A call may promise to preserve more than the C convention does. The unwinder
/// is written in C, and restores no more than that on the way to a handler.
/// One that works by longjmp restores nothing.
void FixedRegisters::addUnwinderClobbers() {
  unsigned NumCalls = Clobbers.size();
  bool Jumps = M.MF.getTarget().getMCAsmInfo()->getExceptionHandlingType() ==
               ExceptionHandling::SjLj;
  for (const MachineBasicBlock &MBB : M.MF) {
    if (!MBB.isEHPad())
      continue;
    const uint32_t *RegMask =
        Jumps ? nullptr : M.TRI.getCallPreservedMask(M.MF, CallingConv::C);
    // The prologue has to save what this function promises to preserve, too.
    if (RegMask)
      M.MRI.addPhysRegsUsedFromRegMask(RegMask);
    if (RegMask || Jumps)
      Clobbers.push_back({M.Slots.block(&MBB).Begin, RegMask, 0});
  }
  if (Clobbers.size() != NumCalls)
    sort(Clobbers,
         [](const Clobber &X, const Clobber &Y) { return X.At < Y.At; });
}

FixedRegisters::FixedRegisters(const MachineModel &M)
    : M(M), Claimed(M.Registers.Banks.size()), Summaries(Claimed.size()) {
  for (auto [Lanes, Bank] : zip(Claimed, M.Registers.Banks)) {
    Lanes.resize(M.Slots.size());
    for (unsigned Number : M.Frameless.set_bits()) {
      const auto &B = M.Slots.block(M.MF.getBlockNumbered(Number));
      std::fill(&Lanes[B.Begin], Lanes.data() + B.End, Bank.CalleeSaved);
    }
  }
  for (const RegisterBanks::UnitLane &Part : M.Registers.Units) {
    if (!Part.Lane)
      continue;
    auto Claim = [&](const LiveRange &Live) {
      for (const LiveRange::Segment &S : Live)
        for (auto [I, End] = M.Slots.range(S.start, S.end); I < End; ++I)
          Claimed[Part.BankId][I] |= Part.Lane;
    };
    Claim(M.LIS.getRegUnit(Part.Unit));
    for (auto [Reg, Physical] : M.Settled)
      if (M.TRI.hasRegUnit(Physical, Part.Unit))
        Claim(M.LIS.getInterval(Reg));
  }
  for (auto [Summary, Lanes] : zip(Summaries, Claimed)) {
    for (Slot I = 0; I + SlotsPerSummary <= Lanes.size(); I += SlotsPerSummary)
      Summary.push_back(unite(Lanes, I, I + SlotsPerSummary));
  }

  for (auto [Index, RegMask] :
       zip(M.LIS.getRegMaskSlots(), M.LIS.getRegMaskBits()))
    Clobbers.push_back({M.Slots.number(Index) * SlotsPerInstr +
                            (Index.isBlock() ? GapSlot : ClobberSlot),
                        RegMask, 0});
  addUnwinderClobbers();
  for (auto [Index, Next] : enumerate(Clobbers))
    ClobbersBefore.resize(Next.At + 1, Index);
  ClobbersBefore.resize(M.Slots.size() + 1, Clobbers.size());
  for (unsigned I = Clobbers.size(), Next = I; I--;) {
    Clobbers[I].NextKind = Next;
    if (I && Clobbers[I - 1].RegMask != Clobbers[I].RegMask)
      Next = I;
  }
}

Mask FixedRegisters::preserved(const ClassPalette &Registers,
                               const uint32_t *RegMask) {
  auto [Entry, IsNew] = Known.try_emplace({&Registers, RegMask});
  if (IsNew && RegMask)
    Entry->second = Registers.preservedBy(RegMask);
  return Entry->second;
}

Mask FixedRegisters::allowed(const ClassPalette &Registers, Slot Begin,
                             Slot End) {
  ArrayRef<Mask> BySlot = Claimed[Registers.BankId];
  Slot FirstRun = divideCeil(Begin, SlotsPerSummary),
       EndRun = End / SlotsPerSummary;
  Mask Lanes = FirstRun >= EndRun
                   ? unite(BySlot, Begin, End)
                   : unite(BySlot, Begin, FirstRun * SlotsPerSummary) |
                         unite(Summaries[Registers.BankId], FirstRun, EndRun) |
                         unite(BySlot, EndRun * SlotsPerSummary, End);
  Mask Colors = Registers.Colors & ~Registers.colorsTouching(Lanes);
  for (unsigned I = ClobbersBefore[Begin]; I < ClobbersBefore[End];
       I = Clobbers[I].NextKind)
    Colors &= preserved(Registers, Clobbers[I].RegMask);
  return Colors;
}

Slot FixedRegisters::endOfCopy(const MachineInstr &Copy,
                               MCRegister Whole) const {
  SlotIndex Start = M.LIS.getInstructionIndex(Copy).getRegSlot();
  SlotIndex End = M.LIS.getMBBEndIdx(Copy.getParent());
  bool EndsAtWrite = false;
  for (MCRegUnit Unit : M.TRI.regunits(Whole)) {
    const LiveRange &Range = M.LIS.getRegUnit(Unit);
    auto Next = Range.find(Start);
    if (Next != Range.end() && Next->start == Start)
      ++Next;
    if (Next != Range.end() && Next->start < End) {
      End = std::max(Next->start, Start);
      EndsAtWrite = true;
    }
  }
  Slot Limit = EndsAtWrite ? M.Slots.range(End, End).first
                           : M.Slots.block(Copy.getParent()).End;
  unsigned NextCall = ClobbersBefore[M.Slots.range(Start, Start).first];
  return NextCall == Clobbers.size() ? Limit
                                     : std::min(Limit, Clobbers[NextCall].At);
}

Bank FixedRegisters::describe(unsigned BankId) {
  const RegisterBanks::BankLanes &Lanes = M.Registers.Banks[BankId];
  Bank Result;
  Result.Unsaved = Lanes.Unsaved;
  Result.Capacity.assign(M.Slots.size(), popcount(Lanes.All));
  for (auto [Capacity, Taken] : zip(Result.Capacity, Claimed[BankId]))
    if (Taken)
      Capacity = popcount(Lanes.All & ~Taken);
  for (unsigned I = 0; I != Clobbers.size();) {
    Mask Kept = 0;
    for (const ClassPalette &Registers : M.Registers.Palettes)
      if (Registers.BankId == BankId)
        forEachBit(preserved(Registers, Clobbers[I].RegMask),
                   [&](unsigned C) { Kept |= Registers.Lanes[C]; });
    for (unsigned End = Clobbers[I].NextKind; I != End; ++I) {
      Slot At = Clobbers[I].At;
      Result.Capacity[At] = std::min<int>(
          Result.Capacity[At], popcount(Kept & ~Claimed[BankId][At]));
    }
  }
  return Result;
}

//===- Folder.cpp - Memory as an operand ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/Folder.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;
using namespace llvm::coloring;

Folder::~Folder() {
  for (auto [RC, StackSlot] : TrialSlots)
    M.MF.getFrameInfo().RemoveStackObject(StackSlot);
}

/// Whether the other side of a copy can be loaded and stored as the value is.
bool Folder::isPlainCopy(const MachineInstr &MI, const Span &S) const {
  return MI.isFullCopy() && MI.getNumOperands() == 2 &&
         (isColor(S.Hint) || (S.Partner != NoSpan &&
                              &M.P.palette(S.Partner) == &M.palette(S.Owner)));
}

/// Empty if the span cannot be folded.
Folder::Operands Folder::foldableOperands(const MachineInstr &MI,
                                          const Span &S) const {
  const MachineModel::Origin &Origin = M.Origins[S.Owner];
  bool IsStackMap = !S.TakesMemoryOperand;
  if (MI.isBundled() || (Origin.Remat && !(Origin.Remat->mayLoad() &&
                                           Origin.Remat->canFoldAsLoad())))
    return {};
  Operands Indices;
  for (const MachineOperand &MO : MI.operands()) {
    if (!MO.isReg() || MO.getReg() != Origin.Reg)
      continue;
    if (MO.isImplicit() || (MO.isUse() && MO.isUndef()) ||
        (MO.getSubReg() && !IsStackMap && !M.TII.isSubregFoldable()))
      return {};
    // An operand of the value's other span in this instruction is in the way.
    if (MO.isDef() ? !S.Defines : S.Defines && !MO.isTied() && !IsStackMap)
      return {};
    if (IsStackMap || !(MO.isUse() && MO.isTied()))
      Indices.push_back(MO.getOperandNo());
  }
  return Indices;
}

MachineInstr *Folder::askTarget(MachineInstr &MI, const Span &S,
                                ArrayRef<unsigned> Indices, int StackSlot) {
  // A statepoint updates a stack slot in place, so its result just disappears.
  SmallVector<std::pair<unsigned, unsigned>> Ties;
  if (MI.getOpcode() == TargetOpcode::STATEPOINT)
    for (unsigned I : Indices)
      if (MI.getOperand(I).isDef() && MI.getOperand(I).isTied()) {
        Ties.emplace_back(I, MI.findTiedOperandIdx(I));
        MI.untieRegOperand(I);
      }
  MachineInstr *Remat = M.Origins[S.Owner].Remat;
  MachineInstr *Folded = Remat
                             ? M.TII.foldMemoryOperand(MI, Indices, *Remat)
                             : M.TII.foldMemoryOperand(MI, Indices, StackSlot);
  if (!Folded)
    for (auto [Def, Use] : Ties)
      MI.tieOperands(Def, Use);
  return Folded;
}

/// Returns the cost in instructions and accesses, or 0 if the target refuses.
unsigned Folder::probe(MachineInstr &MI, const Span &S,
                       ArrayRef<unsigned> Indices) {
  const TargetRegisterClass *RC = M.MRI.getRegClass(M.Origins[S.Owner].Reg);
  auto [Trial, IsNew] = TrialSlots.try_emplace(RC);
  // A greater alignment would make the function realign its stack.
  if (IsNew)
    Trial->second = M.MF.getFrameInfo().CreateSpillStackObject(
        M.TRI.getSpillSize(*RC),
        std::min(M.TRI.getSpillAlign(*RC),
                 M.MF.getSubtarget().getFrameLowering()->getStackAlign()));

  SmallVector<std::pair<Register, const TargetRegisterClass *>> Classes;
  for (const MachineOperand &MO : MI.operands())
    if (MO.isReg() && MO.getReg().isVirtual())
      Classes.emplace_back(MO.getReg(), M.MRI.getRegClass(MO.getReg()));

  MachineBasicBlock &MBB = *MI.getParent();
  MachineInstrSpan Inserted(MI, &MBB);
  MachineInstr *Clone = M.MF.CloneMachineInstr(&MI);
  MBB.insert(MachineBasicBlock::iterator(MI), Clone);
  bool Folds = askTarget(*Clone, S, Indices, Trial->second) &&
               std::distance(Inserted.begin(), Inserted.getInitial()) == 2;
  MBB.erase(Inserted.begin(), Inserted.getInitial());

  // The other operands are given registers from the classes that they had.
  for (auto [Reg, Class] : Classes) {
    Folds &= M.MRI.getRegClass(Reg) == Class || Reg == M.Origins[S.Owner].Reg;
    M.MRI.setRegClass(Reg, Class);
  }
  if (!Folds)
    return 0;
  bool ReadsAndWrites = S.Defines && S.Begin % SlotsPerInstr == UseSlot;
  return ReadsAndWrites || S.Partner != NoSpan || isColor(S.Hint) ? 2 : 1;
}

Cost Folder::price(SpanId Id) {
  const Span &S = M.P.Spans[Id];
  const Variable &V = M.P.Values[S.Owner];
  MachineInstr &MI = *M.Slots.Instrs[S.instr()];
  // Stack maps may have more operands than there are registers.
  if (S.TakesMemoryOperand && (!M.Enabled.has(Improvement::Fold) ||
                               (M.isFrameless(MI.getParent()) && !V.RematCost)))
    return Infinite;
  if (isPlainCopy(MI, S))
    return (V.RematCost ? V.RematCost : MemoryOpCost) * S.Weight;

  Operands Indices = foldableOperands(MI, S);
  if (Indices.empty())
    return Infinite;
  unsigned Price;
  if (TrustOpcodes && Indices.size() == 1 && !MI.isVariadic() && !MI.isCopy() &&
      !V.RematCost) {
    const MachineOperand &MO = MI.getOperand(Indices.front());
    auto [Entry, IsNew] =
        Known.try_emplace({MI.getOpcode(), Indices.front(), MO.getSubReg(),
                           M.MRI.getRegClass(MO.getReg())->getID()});
    if (IsNew)
      Entry->second = probe(MI, S, Indices);
    Price = Entry->second;
  } else {
    Price = probe(MI, S, Indices);
  }
  return Price ? Price * S.Weight : Infinite;
}

MachineInstr *Folder::foldCopy(MachineInstr &MI, const Span &S, int StackSlot) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineBasicBlock::iterator At(MI);
  Register Other = MI.getOperand(S.Defines).getReg();
  const TargetRegisterClass *RC =
      Other.isVirtual() ? M.MRI.getRegClass(Other) : M.palette(S.Owner).Class;
  if (const MachineInstr *Remat = M.Origins[S.Owner].Remat) {
    M.TII.reMaterialize(MBB, At, Other, 0, *Remat, M.TRI);
    std::prev(At)->setDebugLoc(MI.getDebugLoc());
    std::prev(At)->clearRegisterDeads(Other);
    if (Other.isPhysical())
      std::prev(At)->addRegisterDefined(Other, &M.TRI);
  } else if (S.Defines) {
    M.TII.storeRegToStackSlot(MBB, At, Other, /*isKill=*/false, StackSlot, RC,
                              &M.TRI, Register());
  } else {
    M.TII.loadRegFromStackSlot(MBB, At, Other, StackSlot, RC, &M.TRI,
                               Register());
  }
  return &*std::prev(At);
}

void Folder::replace(MachineInstr &Old, MachineInstr &New,
                     unsigned FirstFolded) {
  SlotIndex Index = M.LIS.ReplaceMachineInstrInMaps(Old, New);
  for (const MachineOperand &MO : Old.all_defs())
    if (MO.getReg().isPhysical() && !M.MRI.isReserved(MO.getReg()) &&
        !New.definesRegister(MO.getReg(), &M.TRI))
      M.LIS.removePhysRegDefAt(MO.getReg(), Index.getRegSlot());
  if (Old.shouldUpdateCallSiteInfo())
    M.MF.moveCallSiteInfo(&Old, &New);
  // Debug information may name a value by the operand that defines it.
  if (unsigned Number = Old.peekDebugInstrNum()) {
    if (FirstFolded == 0 && Old.getOperand(0).isDef())
      M.MF.makeDebugValueSubstitution(
          {Number, 0},
          {New.getDebugInstrNum(), MachineFunction::DebugOperandMemNumber});
    else
      M.MF.substituteDebugValuesForInst(Old, New, FirstFolded);
  }
  Old.eraseFromParent();
}

bool Folder::fold(SpanId Id, int StackSlot) {
  const Span &S = M.P.Spans[Id];
  MachineInstr *&MI = M.Slots.Instrs[S.instr()];
  MachineInstrSpan Inserted(*MI, MI->getParent());
  MachineInstr *Folded = nullptr;
  Operands Indices;
  if (isPlainCopy(*MI, S)) {
    Indices.push_back(!S.Defines);
    Folded = foldCopy(*MI, S, StackSlot);
  } else if (Indices = foldableOperands(*MI, S); !Indices.empty()) {
    Folded = askTarget(*MI, S, Indices, StackSlot);
  }
  if (!Folded)
    return false;
  replace(*MI, *Folded, Indices.front());
  for (MachineInstr &Helper : Inserted)
    if (&Helper != Folded)
      M.LIS.InsertMachineInstrInMaps(Helper);
  MI = Folded;
  return true;
}

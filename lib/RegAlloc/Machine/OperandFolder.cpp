//===- OperandFolder.cpp - Memory as an operand ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/OperandFolder.h"
#include "Compatibility.h"
#include "Machine/Intervals.h"
#include "Machine/SpillCode.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;
using namespace llvm::coloring;

OperandFolder::~OperandFolder() {
  for (auto [RC, StackSlot] : TrialSlots)
    M.MF.getFrameInfo().RemoveStackObject(StackSlot);
}

/// Whether the other side of a copy can be loaded and stored as the value is.
bool OperandFolder::isPlainCopy(const MachineInstr &MI, const Span &S) const {
  return MI.isFullCopy() && MI.getNumOperands() == 2 &&
         (isColor(S.Hint) || (S.Partner != NoSpan &&
                              &M.P.palette(S.Partner) == &M.palette(S.Value)));
}

/// Empty if the span cannot be folded.
OperandFolder::Operands OperandFolder::foldableOperands(const MachineInstr &MI,
                                                        const Span &S) const {
  const MachineModel::Origin &Origin = M.Origins[S.Value];
  bool IsStackMap = S.Kind == Role::MapEntry;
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

MachineInstr *OperandFolder::askTarget(MachineInstr &MI, const Span &S,
                                       ArrayRef<unsigned> Indices,
                                       int StackSlot) {
  // A statepoint updates a stack slot in place, so its result just disappears.
  SmallVector<std::pair<unsigned, unsigned>> Ties;
  if (MI.getOpcode() == TargetOpcode::STATEPOINT)
    for (unsigned I : Indices)
      if (MI.getOperand(I).isDef() && MI.getOperand(I).isTied()) {
        Ties.emplace_back(I, MI.findTiedOperandIdx(I));
        MI.untieRegOperand(I);
      }
  MachineInstr *Remat = M.Origins[S.Value].Remat;
  MachineInstr *Folded = Remat
                             ? M.TII.foldMemoryOperand(MI, Indices, *Remat)
                             : M.TII.foldMemoryOperand(MI, Indices, StackSlot);
  if (!Folded)
    for (auto [Def, Use] : Ties)
      MI.tieOperands(Def, Use);
  return Folded;
}

/// Asks the target about a copy of the instruction.
std::optional<unsigned> OperandFolder::probe(MachineInstr &MI, const Span &S,
                                             ArrayRef<unsigned> Indices) {
  const TargetRegisterClass *RC = M.MRI.getRegClass(M.Origins[S.Value].Reg);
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
    Folds &= M.MRI.getRegClass(Reg) == Class || Reg == M.Origins[S.Value].Reg;
    M.MRI.setRegClass(Reg, Class);
  }
  if (!Folds)
    return std::nullopt;
  bool ReadsAndWrites = S.Defines && S.Begin % SlotsPerInstr == UseSlot;
  if (ReadsAndWrites)
    return 2 * weights::FoldedAccess;
  // A copy that might have vanished becomes an instruction too.
  return S.Partner != NoSpan || isColor(S.Hint) ? weights::MemoryOp
                                                : weights::FoldedAccess;
}

std::optional<unsigned> OperandFolder::price(SpanId Id) {
  const Span &S = M.P.Spans[Id];
  const LiveValue &V = M.P.Values[S.Value];
  MachineInstr &MI = *M.Slots.Instrs[S.instr()];
  if (Refused.contains(&MI) && S.Kind == Role::Operand)
    return std::nullopt;
  // Stack maps may have more operands than there are registers.
  if (S.Kind == Role::Operand &&
      (!M.Enabled.has(Improvement::Fold) ||
       (M.isFrameless(MI.getParent()) && !V.RematCost)))
    return std::nullopt;
  // Storing straight from a copy's source would read its undefined parts.
  Register Reg = M.Origins[S.Value].Reg;
  if (MI.isCopy() && S.Defines &&
      (M.MRI.getMaxLaneMaskForVReg(Reg) &
       ~liveLanes(M.LIS.getInterval(Reg),
                  M.LIS.getInstructionIndex(MI).getRegSlot()))
          .any())
    return std::nullopt;
  if (isPlainCopy(MI, S))
    return V.RematCost ? V.RematCost : weights::MemoryOp;

  Operands Indices = foldableOperands(MI, S);
  if (Indices.empty())
    return std::nullopt;
  if (M.Attempt != Round::Hopeful || Indices.size() != 1 || MI.isVariadic() ||
      MI.isCopy() || V.RematCost)
    return probe(MI, S, Indices);
  const MachineOperand &MO = MI.getOperand(Indices.front());
  auto [Entry, IsNew] =
      Known.try_emplace({MI.getOpcode(), Indices.front(), MO.getSubReg(),
                         M.MRI.getRegClass(MO.getReg())->getID()});
  if (IsNew)
    Entry->second = probe(MI, S, Indices);
  return Entry->second;
}

MachineInstr *OperandFolder::foldCopy(MachineInstr &MI, const Span &S,
                                      int StackSlot) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineBasicBlock::iterator At(MI);
  Register Other = MI.getOperand(S.Defines).getReg();
  const TargetRegisterClass *RC =
      Other.isVirtual() ? M.MRI.getRegClass(Other) : M.palette(S.Value).Class;
  SpillCode Code(M);
  MachineInstrSpan Inserted(At, &MBB);
  if (const MachineInstr *Remat = M.Origins[S.Value].Remat)
    Code.rematerialize(MBB, At, Other, *Remat, MI.getDebugLoc());
  else if (!Code.accessDirectly(MBB, At,
                                S.Defines ? SpillCode::Access::Store
                                          : SpillCode::Access::Reload,
                                Other, RC, StackSlot))
    return nullptr;
  // The access takes the copy's index, at which the stack slot is live.
  while (--At != Inserted.begin() && !At->mayLoadOrStore())
    ;
  return &*At;
}

void OperandFolder::replace(MachineInstr &Old, MachineInstr &New,
                            unsigned FirstFolded) {
  SlotIndex Index = M.LIS.ReplaceMachineInstrInMaps(Old, New);
  for (const MachineOperand &MO : Old.all_defs())
    if (MO.getReg().isPhysical() && !M.MRI.isReserved(MO.getReg()) &&
        !New.definesRegister(MO.getReg(), &M.TRI))
      M.LIS.removePhysRegDefAt(MO.getReg(), Index.getRegSlot());
  compat::moveCallInfo(Old, New);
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

/// Moves the definition of \p Reg at \p Index to the early-clobber slot.
static void defineEarly(const Analyses &F, MCRegister Reg, SlotIndex Index) {
  for (MCRegUnit Unit : F.TRI.regunits(Reg))
    if (LiveRange *Range = F.LIS.getCachedRegUnit(Unit))
      if (LiveRange::Segment *S =
              Range->getSegmentContaining(Index.getRegSlot());
          S && S->start == Index.getRegSlot())
        S->start = S->valno->def = Index.getRegSlot(/*EC=*/true);
}

/// The other operands may now be of a narrower class, or be read or written in
/// parts or at another moment. New registers have no interval yet, and are seen
/// to later.
void OperandFolder::updateOthers(const MachineInstr &New, Register Folded,
                                 bool HasHelpers) {
  for (const MachineOperand &MO : New.operands()) {
    if (!MO.isReg() || !MO.getReg() || MO.getReg() == Folded)
      continue;
    Register Reg = MO.getReg();
    if (Reg.isPhysical() && MO.isEarlyClobber()) {
      defineEarly(M, Reg, M.LIS.getInstructionIndex(New));
    } else if (Reg.isVirtual() && M.LIS.hasInterval(Reg)) {
      SpillCode(M).constrain(MO);
      if (HasHelpers || MO.isEarlyClobber() ||
          (MO.getSubReg() && M.MRI.shouldTrackSubRegLiveness(Reg) &&
           !M.LIS.getInterval(Reg).hasSubRanges()))
        recomputeInterval(M, Reg);
    }
  }
}

bool OperandFolder::fold(SpanId Id, int StackSlot) {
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
  if (!Folded) {
    Refused.insert(MI);
    return false;
  }
  replace(*MI, *Folded, Indices.front());
  for (MachineInstr &Helper : Inserted)
    if (&Helper != Folded)
      M.LIS.InsertMachineInstrInMaps(Helper);
  for (MachineInstr &New : Inserted)
    updateOthers(New, M.Origins[S.Value].Reg,
                 std::next(Inserted.begin()) != Inserted.end());
  MI = Folded;
  return true;
}

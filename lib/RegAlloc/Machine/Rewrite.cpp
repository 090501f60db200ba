//===- Rewrite.cpp - From a solution to code ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A value that stays in one register is simply mapped to it. Any other becomes
// a new virtual register for each colour that it takes, with moves between
// them. The old register keeps the stack slot, so debug information finds it
// there.
//
//     %0 = LOAD ...                   %1 = LOAD ...
//                                     STORE %1, %stack.0
//     CALL f                  =>      CALL f
//                                     %2 = LOAD %stack.0
//     USE %0                          USE %2
//
//===----------------------------------------------------------------------===//

#include "Machine/Rewrite.h"
#include "Machine/DebugLocations.h"
#include "Machine/Diagnostics.h"
#include "Machine/Intervals.h"
#include "Machine/SpillCode.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/LiveStacks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {

class Rewriter {
public:
  Rewriter(MachineModel &M, const Solution &Chosen, OperandFolder &Folds)
      : M(M), P(M.P), Chosen(Chosen), Folds(Folds), Code(M) {}
  Outcome run();

private:
  using Iterator = MachineBasicBlock::iterator;

  Register newRegister(ValueId Id, const TargetRegisterClass *RC);
  Register piece(ValueId Id, Location Color);
  int stackSlot(ValueId Id);
  void mapUndefinedInputs();
  bool mapInPlace(ValueId Id);
  void renameOperands(ValueId Id);
  LaneBitmask movedLanes(const Move &Next) const;
  void store(MachineBasicBlock &MBB, Iterator At, ValueId Id, Register From,
             LaneBitmask Live);
  void reload(MachineBasicBlock &MBB, Iterator At, ValueId Id, Register To);
  void emit(const Move &Next);
  void accessMemory(SpanId Id);
  void finish(ValueId Id);
  bool mapTheRest();

  MachineModel &M;
  const Problem &P;
  const Solution &Chosen;
  OperandFolder &Folds;
  SpillCode Code;
  /// A class for which the target gave no spill code, if there was one.
  const TargetRegisterClass *Unspillable = nullptr;
  /// The new registers of each value that does not stay in one place.
  MapVector<ValueId, SmallVector<Register, 4>> Pieces;
  /// The last instruction of each of their stores.
  DenseMap<ValueId, SmallVector<SlotIndex, 2>> Stores;
  /// Definitions that nothing needs, once rematerialisation has copied them.
  SmallVector<MachineInstr *> Unneeded;
};

} // namespace

Register Rewriter::newRegister(ValueId Id, const TargetRegisterClass *RC) {
  Register New = M.MRI.createVirtualRegister(RC);
  M.VRM.grow();
  M.VRM.setIsSplitFromReg(New, M.VRM.getOriginal(M.Origins[Id].Reg));
  Pieces[Id].push_back(New);
  return New;
}

Register Rewriter::piece(ValueId Id, Location Color) {
  MCRegister Physical = M.palette(Id).Registers[Color];
  for (Register Reg : Pieces[Id])
    if (M.VRM.getPhys(Reg) == Physical)
      return Reg;
  const TargetRegisterClass *RC = M.MRI.getRegClass(M.Origins[Id].Reg);
  Register New =
      newRegister(Id, RC->contains(Physical) ? RC : M.palette(Id).Class);
  M.VRM.assignVirt2Phys(New, Physical);
  return New;
}

int Rewriter::stackSlot(ValueId Id) {
  Register Reg = M.Origins[Id].Reg;
  int StackSlot = M.VRM.getStackSlot(Reg);
  if (StackSlot != VirtRegMap::NO_STACK_SLOT || M.Origins[Id].Remat)
    return StackSlot;
  StackSlot = M.VRM.assignVirt2StackSlot(Reg);
  LiveInterval &Occupied =
      M.Stacks.getOrCreateInterval(StackSlot, M.MRI.getRegClass(Reg));
  Occupied.MergeSegmentsInAsValue(
      M.LIS.getInterval(Reg),
      Occupied.getNextValue(SlotIndex(), M.Stacks.getVNInfoAllocator()));
  return StackSlot;
}

void Rewriter::mapUndefinedInputs() {
  for (auto [Input, MO] : zip_equal(P.UndefinedInputs, M.UndefinedOperands)) {
    const auto &Registers = static_cast<const ClassPalette &>(*Input.Registers);
    Register New = M.MRI.createVirtualRegister(Registers.Class);
    MO->setReg(New);
    Code.constrain(New);
    M.LIS.createEmptyInterval(New);
    M.VRM.grow();
    M.VRM.assignVirt2Phys(New, Registers.Registers[countr_zero(Input.Allowed)]);
  }
}

/// Maps a value that stays in one register of its own class.
bool Rewriter::mapInPlace(ValueId Id) {
  ArrayRef<Location> Where = Chosen.locations(P.Values[Id]);
  if (!isColor(Where.front()) || !all_equal(Where))
    return false;
  Register Reg = M.Origins[Id].Reg;
  MCRegister Physical = M.palette(Id).Registers[Where.front()];
  if (!M.MRI.getRegClass(Reg)->contains(Physical))
    return false;
  M.VRM.assignVirt2Phys(Reg, Physical);
  return true;
}

/// Leaves the old register only in the operands that are to be in memory.
void Rewriter::renameOperands(ValueId Id) {
  Register Old = M.Origins[Id].Reg, Undefined;
  Pieces[Id];
  // The coalescer may know that a part which is read holds nothing of use. The
  // code does not show that, so the moves go by what it does show.
  if (M.LIS.getInterval(Old).hasSubRanges())
    computeInterval(M, Old);
  for (MachineOperand &MO :
       make_early_inc_range(M.MRI.reg_nodbg_operands(Old))) {
    unsigned Instr = M.Slots.number(M.LIS.getInstructionIndex(*MO.getParent()));
    SpanId S = M.referenceAt(Id, Instr, MO.isDef() || MO.isTied());
    if (MO.isUse())
      MO.setIsKill(false);
    if (S == NoSpan) {
      if (!Undefined)
        Undefined = M.MRI.cloneVirtualRegister(Old);
      MO.setReg(Undefined);
    } else if (Chosen.Where[S] != Memory) {
      MO.setReg(piece(Id, Chosen.Where[S]));
    }
  }
}

/// The parts of a value that are live where it moves.
LaneBitmask Rewriter::movedLanes(const Move &Next) const {
  const LiveInterval &Old = M.LIS.getInterval(M.Origins[Next.Value].Reg);
  const FunctionSlots::Block &B = M.Slots.blockAt(Next.At);
  const MachineInstr *MI = M.Slots.Instrs[Next.At / SlotsPerInstr];
  SlotIndex Index = MI ? M.LIS.getInstructionIndex(*MI)
                    : Next.At < B.Begin + SlotsPerInstr
                        ? M.LIS.getMBBStartIdx(B.MBB)
                        : M.LIS.getMBBEndIdx(B.MBB).getPrevSlot();
  return liveLanes(Old, Index);
}

void Rewriter::store(MachineBasicBlock &MBB, Iterator At, ValueId Id,
                     Register From, LaneBitmask Live) {
  MachineInstrSpan Inserted(At, &MBB);
  Code.defineRest(MBB, At, From, Live);
  if (!Code.access(MBB, At, SpillCode::Access::Store, From, stackSlot(Id)))
    Unspillable = M.MRI.getRegClass(From);
  M.LIS.InsertMachineInstrRangeInMaps(Inserted.begin(), At);
  if (!Unspillable)
    Stores[Id].push_back(M.LIS.getInstructionIndex(*std::prev(At)));
}

void Rewriter::reload(MachineBasicBlock &MBB, Iterator At, ValueId Id,
                      Register To) {
  MachineInstrSpan Inserted(At, &MBB);
  if (const MachineInstr *Remat = M.Origins[Id].Remat) {
    Code.rematerialize(MBB, At, To, *Remat, MBB.findDebugLoc(At));
  } else if (!Code.access(MBB, At, SpillCode::Access::Reload, To,
                          stackSlot(Id))) {
    Unspillable = M.MRI.getRegClass(To);
    // The passes that still run after the error need a definition.
    BuildMI(MBB, At, DebugLoc(), M.TII.get(TargetOpcode::IMPLICIT_DEF), To);
  }
  M.LIS.InsertMachineInstrRangeInMaps(Inserted.begin(), At);
}

void Rewriter::emit(const Move &Next) {
  MachineBasicBlock &MBB = *M.Slots.blockAt(Next.At).MBB;
  Iterator At = M.Slots.insertionPoint(Next.At);
  if (Next.To == Memory)
    return store(MBB, At, Next.Value, piece(Next.Value, Next.From),
                 movedLanes(Next));
  if (Next.From == Memory)
    return reload(MBB, At, Next.Value, piece(Next.Value, Next.To));
  Register From = piece(Next.Value, Next.From), To = piece(Next.Value, Next.To);
  Code.copy(MBB, At, To, From, movedLanes(Next));
  M.LIS.InsertMachineInstrInMaps(*std::prev(At));
}

/// Rewrites a reference that has no register.
void Rewriter::accessMemory(SpanId Id) {
  const Span &S = P.Spans[Id];
  MachineInstr &MI = *M.Slots.Instrs[S.instr()];
  int StackSlot = stackSlot(S.Value);
  if (S.Kind == Role::Deletable) {
    Unneeded.push_back(&MI);
    return;
  }
  if (Folds.fold(Id, StackSlot))
    return;
  // The target has changed its mind. The next round finds this one a register.
  Register Old = M.Origins[S.Value].Reg;
  Register Temporary = newRegister(S.Value, M.MRI.getRegClass(Old));
  if (MI.readsVirtualRegister(Old))
    reload(*MI.getParent(), MI, S.Value, Temporary);
  if (S.Defines && !MI.registerDefIsDead(Old, &M.TRI))
    store(*MI.getParent(), std::next(Iterator(MI)), S.Value, Temporary,
          liveLanes(M.LIS.getInterval(Old),
                    M.LIS.getInstructionIndex(MI).getDeadSlot()));
  MI.substituteRegister(Old, Temporary, 0, M.TRI);
}

/// Gives the value's new registers their live intervals and debug information.
void Rewriter::finish(ValueId Id) {
  SmallVector<Register> All;
  for (Register Reg : Pieces[Id])
    if (!M.MRI.reg_nodbg_empty(Reg))
      All.append(recomputeInterval(M, Reg));
  for (Register Reg : All)
    Code.constrain(Reg);
  moveDebugLocations(M, M.Origins[Id].Reg, All, Stores[Id]);
  M.LIS.removeInterval(M.Origins[Id].Reg);
}

/// Maps the registers that are never live, and checks on all the others.
bool Rewriter::mapTheRest() {
  M.VRM.grow();
  bool Complete = true;
  for (unsigned I = 0; I != M.MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (M.MRI.reg_nodbg_empty(Reg))
      continue;
    const TargetRegisterClass *RC = M.MRI.getRegClass(Reg);
    // This also computes the intervals of the registers that spill code added.
    bool IsLive = !M.LIS.getInterval(Reg).empty();
    if (M.VRM.hasPhys(Reg))
      Complete &= RC->contains(M.VRM.getPhys(Reg));
    else if (!IsLive)
      M.VRM.assignVirt2Phys(Reg, M.RCI.getOrder(RC).empty()
                                     ? RC->getRegister(0)
                                     : MCRegister(M.RCI.getOrder(RC).front()));
    else
      Complete = false;
  }
  return Complete;
}

Outcome Rewriter::run() {
  mapUndefinedInputs();
  for (ValueId Id = 0; Id != P.Values.size(); ++Id)
    if (!mapInPlace(Id))
      renameOperands(Id);
  for (const Move &Next : Chosen.Moves)
    emit(Next);
  for (ValueId Id : make_first_range(Pieces))
    for (SpanId S : P.Values[Id].spanIds())
      if (Chosen.Where[S] == Memory && P.Spans[S].isReference())
        accessMemory(S);
  for (MachineInstr *MI : Unneeded) {
    for (const MachineOperand &MO : MI->all_defs())
      if (MO.getReg().isPhysical())
        M.LIS.removePhysRegDefAt(MO.getReg(),
                                 M.LIS.getInstructionIndex(*MI).getRegSlot());
    M.LIS.RemoveMachineInstrFromMaps(*MI);
    MI->eraseFromParent();
  }
  for (ValueId Id : make_first_range(Pieces))
    finish(Id);
  bool IsComplete = mapTheRest();
  if (!Unspillable)
    return IsComplete ? Outcome::Done : Outcome::Again;
  reportError(
      M, Twine("the target has no safe code to spill a register of class ") +
             M.TRI.getRegClassName(Unspillable));
  return Outcome::Failed;
}

Outcome coloring::rewrite(MachineModel &M, const Solution &Chosen,
                          OperandFolder &Folds) {
  return Rewriter(M, Chosen, Folds).run();
}

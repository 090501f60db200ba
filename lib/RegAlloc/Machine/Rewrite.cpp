//===- Rewrite.cpp - From an assignment to code ---------------------------===//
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
#include "llvm/ADT/MapVector.h"
#include "llvm/CodeGen/LiveDebugVariables.h"
#include "llvm/CodeGen/LiveStacks.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/RegisterClassInfo.h"
#include "llvm/CodeGen/VirtRegMap.h"

using namespace llvm;
using namespace llvm::coloring;

namespace {

class Rewriter {
public:
  Rewriter(MachineModel &M, const Assignment &A, Folder &Folds)
      : M(M), P(M.P), A(A), Folds(Folds) {}
  bool run(ArrayRef<Move> Moves);

private:
  using Iterator = MachineBasicBlock::iterator;

  Register newRegister(ValueId Id, const TargetRegisterClass *RC);
  Register piece(ValueId Id, Location Color);
  int stackSlot(ValueId Id);
  SpanId spanOf(ValueId Id, const MachineOperand &MO) const;
  void renameOperands(ValueId Id);
  void emit(MachineBasicBlock &MBB, Iterator At, ValueId Id, Register From,
            Register To);
  void accessMemory(SpanId Id);
  void finish(ValueId Id);
  bool mapTheRest();

  MachineModel &M;
  const Problem &P;
  const Assignment &A;
  Folder &Folds;
  /// The new registers of each value that does not stay in one place.
  MapVector<ValueId, SmallVector<Register, 4>> Pieces;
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

/// NoSpan for an `undef` operand of an instruction that has no other.
SpanId Rewriter::spanOf(ValueId Id, const MachineOperand &MO) const {
  unsigned Instr = M.Slots.number(M.LIS.getInstructionIndex(*MO.getParent()));
  ArrayRef<Span> Spans = P.spans(P.Values[Id]);
  const Span *Found = nullptr;
  for (const Span *S = partition_point(
           Spans, [&](const Span &S) { return S.instr() < Instr; });
       S != Spans.end() && S->instr() == Instr; ++S)
    if (S->IsReference && (!Found || MO.isDef() || MO.isTied()))
      Found = S;
  return Found ? Found - P.Spans.data() : NoSpan;
}

/// Leaves the old register only in the operands that are to be in memory.
void Rewriter::renameOperands(ValueId Id) {
  Register Old = M.Origins[Id].Reg, Undefined;
  Pieces[Id];
  for (MachineOperand &MO :
       make_early_inc_range(M.MRI.reg_nodbg_operands(Old))) {
    SpanId S = spanOf(Id, MO);
    if (MO.isUse())
      MO.setIsKill(false);
    if (S == NoSpan) {
      if (!Undefined)
        Undefined = M.MRI.cloneVirtualRegister(Old);
      MO.setReg(Undefined);
    } else if (A[S] != Memory) {
      MO.setReg(piece(Id, A[S]));
    }
  }
}

/// Moves a value between two registers, of which a null one stands for memory.
void Rewriter::emit(MachineBasicBlock &MBB, Iterator At, ValueId Id,
                    Register From, Register To) {
  MachineInstrSpan Inserted(At, &MBB);
  if (From && To) {
    BuildMI(MBB, At, DebugLoc(), M.TII.get(TargetOpcode::COPY), To)
        .addReg(From);
  } else if (From) {
    M.TII.storeRegToStackSlot(MBB, At, From, /*isKill=*/false, stackSlot(Id),
                              M.MRI.getRegClass(From), &M.TRI, Register());
  } else if (const MachineInstr *Remat = M.Origins[Id].Remat) {
    M.TII.reMaterialize(MBB, At, To, 0, *Remat, M.TRI);
    std::prev(At)->clearRegisterDeads(To);
    std::prev(At)->setDebugLoc(MBB.findDebugLoc(At));
  } else {
    M.TII.loadRegFromStackSlot(MBB, At, To, stackSlot(Id),
                               M.MRI.getRegClass(To), &M.TRI, Register());
  }
  M.LIS.InsertMachineInstrRangeInMaps(Inserted.begin(), At);
}

/// Rewrites a reference that has no register.
void Rewriter::accessMemory(SpanId Id) {
  const Span &S = P.Spans[Id];
  MachineInstr &MI = *M.Slots.Instrs[S.instr()];
  int StackSlot = stackSlot(S.Owner);
  if (S.MemoryCost <= 0) {
    Unneeded.push_back(&MI);
    return;
  }
  if (Folds.fold(Id, StackSlot))
    return;
  Register Old = M.Origins[S.Owner].Reg;
  Register Temporary = newRegister(S.Owner, M.MRI.getRegClass(Old));
  if (MI.readsVirtualRegister(Old))
    emit(*MI.getParent(), MI, S.Owner, Register(), Temporary);
  if (S.Defines)
    emit(*MI.getParent(), std::next(Iterator(MI)), S.Owner, Temporary,
         Register());
  MI.substituteRegister(Old, Temporary, 0, M.TRI);
}

/// Gives the value's new registers their live intervals and debug information.
void Rewriter::finish(ValueId Id) {
  SmallVector<Register> All;
  for (Register Reg : Pieces[Id]) {
    if (M.MRI.reg_nodbg_empty(Reg))
      continue;
    All.push_back(Reg);
    SmallVector<LiveInterval *> Components;
    M.LIS.splitSeparateComponents(M.LIS.createAndComputeVirtRegInterval(Reg),
                                  Components);
    M.VRM.grow();
    for (const LiveInterval *Component : Components) {
      All.push_back(Component->reg());
      M.VRM.setIsSplitFromReg(All.back(), M.VRM.getOriginal(Reg));
      if (M.VRM.hasPhys(Reg))
        M.VRM.assignVirt2Phys(All.back(), M.VRM.getPhys(Reg));
    }
  }
  M.DebugVariables.splitRegister(M.Origins[Id].Reg, All, M.LIS);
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
    if (M.VRM.hasPhys(Reg))
      Complete &= RC->contains(M.VRM.getPhys(Reg));
    else if (M.LIS.getInterval(Reg).empty())
      M.VRM.assignVirt2Phys(Reg, M.RCI.getOrder(RC).empty()
                                     ? RC->getRegister(0)
                                     : MCRegister(M.RCI.getOrder(RC).front()));
    else
      Complete = false;
  }
  return Complete;
}

bool Rewriter::run(ArrayRef<Move> Moves) {
  for (ValueId Id = 0; Id != P.Values.size(); ++Id) {
    ArrayRef<Location> Where = A.locations(P.Values[Id]);
    if (isColor(Where.front()) && all_equal(Where))
      M.VRM.assignVirt2Phys(M.Origins[Id].Reg,
                            M.palette(Id).Registers[Where.front()]);
    else
      renameOperands(Id);
  }
  for (const Move &Next : Moves) {
    auto RegisterAt = [&](Location L) {
      return L == Memory ? Register() : piece(Next.Owner, L);
    };
    Register From = RegisterAt(Next.From), To = RegisterAt(Next.To);
    emit(*M.Slots.blockAt(Next.At).MBB, M.Slots.insertionPoint(Next.At),
         Next.Owner, From, To);
  }
  for (ValueId Id : make_first_range(Pieces))
    for (SpanId S : P.Values[Id].spanIds())
      if (A[S] == Memory && P.Spans[S].IsReference)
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
  return mapTheRest();
}

bool coloring::rewrite(MachineModel &M, const Assignment &A,
                       ArrayRef<Move> Moves, Folder &Folds) {
  return Rewriter(M, A, Folds).run(Moves);
}

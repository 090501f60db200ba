//===- OperandMatch.cpp - Which operand stands for which ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OperandMatch.h"
#include "Trial.h"
#include "llvm/CodeGen/StackMaps.h"
#include "llvm/IR/InlineAsm.h"

using namespace llvm;
using namespace llvm::coloring;

using OperandList = SmallVector<const MachineOperand *, 8>;

static bool isStackMap(const MachineInstr &MI) {
  return is_contained({TargetOpcode::STACKMAP, TargetOpcode::PATCHPOINT,
                       TargetOpcode::STATEPOINT},
                      MI.getOpcode());
}

/// Whether \p New is \p Old, but for the choice of a virtual register.
static bool standsFor(const MachineOperand &New, const MachineOperand &Old) {
  if (isVirtual(Old))
    return New.isReg() && New.isDef() == Old.isDef();
  if (Old.getParent()->isInlineAsm() &&
      Old.getOperandNo() == InlineAsm::MIOp_ExtraInfo) {
    constexpr int64_t Accesses =
        InlineAsm::Extra_MayLoad | InlineAsm::Extra_MayStore;
    return New.getImm() == (Old.getImm() | (New.getImm() & Accesses));
  }
  return Old.isIdenticalTo(New) || (Old.isMBB() && New.isMBB());
}

/// If \p Rest starts with the memory operand that \p Old was folded to, returns
/// that. In inline assembly, \p Old is the flag before the register.
static ArrayRef<MachineOperand> foldedForm(const MachineOperand &Old,
                                           ArrayRef<MachineOperand> Rest) {
  const MachineInstr &MI = *Old.getParent();
  if (Rest.empty() || !Rest.front().isImm())
    return {};
  int64_t Kind = Rest.front().getImm();
  if (isStackMap(MI) && isVirtual(Old) && Kind == StackMaps::IndirectMemRefOp)
    return Rest.take_front(4); // The kind, a size, the slot and an offset.

  unsigned Next = Old.getOperandNo() + 1;
  if (MI.isInlineAsm() && Old.isImm() && Next < MI.getNumOperands() &&
      isVirtual(MI.getOperand(Next)) && Kind != Old.getImm())
    if (InlineAsm::Flag Flag(Kind); Flag.isMemKind())
      return Rest.take_front(1 + Flag.getNumOperandRegisters());
  return {};
}

/// A statepoint updates a slot in place, so it loses the result tied to one.
static bool matchStatepointResults(const MachineInstr &Old,
                                   const MachineInstr &New,
                                   OperandList &Operands) {
  unsigned Next = 0;
  for (unsigned Index : seq(Old.getNumExplicitDefs())) {
    const MachineOperand *Input = Old.getOperand(Index).isTied()
                                      ? Operands[Old.findTiedOperandIdx(Index)]
                                      : nullptr;
    Operands[Index] = Input && Input->isFI() ? Input : &New.getOperand(Next++);
  }
  return Next == New.getNumExplicitDefs();
}

/// Empty unless \p New has the opcode and the operands of \p Old, in order.
static std::optional<OperandList> matchInOrder(const MachineInstr &Old,
                                               const MachineInstr &New) {
  if (Old.getOpcode() != New.getOpcode())
    return std::nullopt;
  bool IsStatepoint = Old.getOpcode() == TargetOpcode::STATEPOINT;
  OperandList Operands(IsStatepoint ? Old.getNumExplicitDefs() : 0);
  ArrayRef<MachineOperand> Rest(New.operands_begin(), New.operands_end());
  Rest = Rest.drop_front(IsStatepoint ? New.getNumExplicitDefs() : 0);

  while (Operands.size() != Old.getNumOperands()) {
    const MachineOperand &MO = Old.getOperand(Operands.size());
    if (ArrayRef<MachineOperand> Memory = foldedForm(MO, Rest);
        !Memory.empty()) {
      const auto *Slot = find_if(Memory, std::mem_fn(&MachineOperand::isFI));
      if (Slot == Memory.end())
        return std::nullopt;
      if (MO.isImm())
        Operands.push_back(&MO);
      Operands.push_back(Slot);
      Rest = Rest.drop_front(Memory.size());
    } else if (!Rest.empty() && standsFor(Rest.front(), MO)) {
      Operands.push_back(isVirtual(MO) ? &Rest.front() : &MO);
      Rest = Rest.drop_front();
    } else if (MO.isReg() && MO.isImplicit() && !isVirtual(MO)) {
      Operands.push_back(&MO); // These come and go in rewriting.
    } else {
      return std::nullopt;
    }
  }
  bool IsComplete = all_of(Rest, [](const MachineOperand &MO) {
    return MO.isReg() && MO.isImplicit();
  });
  if (!IsComplete ||
      (IsStatepoint && !matchStatepointResults(Old, New, Operands)))
    return std::nullopt;
  return Operands;
}

static bool differOnlyInRegisters(const MachineInstr &A,
                                  const MachineInstr &B) {
  return A.getOpcode() == B.getOpcode() &&
         std::equal(A.explicit_operands().begin(), A.explicit_operands().end(),
                    B.explicit_operands().begin(), B.explicit_operands().end(),
                    [](const MachineOperand &X, const MachineOperand &Y) {
                      return X.isReg() ? Y.isReg() : X.isIdenticalTo(Y);
                    });
}

/// The orders of inputs in which commuting \p Old gives the form of \p New.
/// Commuting may change the opcode or a condition, and commuting back need not
/// restore them.
static SmallVector<OperandMatch::Swap, 2>
findCommutations(const MachineInstr &Old, MachineInstr &New,
                 const Snapshot &Before) {
  const TargetInstrInfo &TII = *New.getMF()->getSubtarget().getInstrInfo();
  SmallVector<OperandMatch::Swap, 2> Orders;
  for (unsigned B : seq(Old.getNumExplicitDefs(), Old.getNumExplicitOperands()))
    for (unsigned A : seq(Old.getNumExplicitDefs(), B)) {
      if (!isVirtual(Old.getOperand(A)) || !isVirtual(Old.getOperand(B)))
        continue;
      Trial Scratch(New);
      MachineInstr &MI = Scratch.add(Old, Before);
      for (OperandMatch::Swap Order : {std::pair(A, B), std::pair(0U, 0U)}) {
        unsigned First = A, Second = B;
        if (!TII.findCommutedOpIndices(MI, First, Second) ||
            !TII.commuteInstruction(MI, /*NewMI=*/false, A, B))
          break;
        if (differOnlyInRegisters(MI, New) && !is_contained(Orders, Order))
          Orders.push_back(Order);
      }
    }
  return Orders;
}

/// Commuting leaves registers where registers were.
static std::optional<OperandList> matchByPosition(const MachineInstr &Old,
                                                  const MachineInstr &New) {
  OperandList Operands;
  for (auto [Index, MO] : enumerate(Old.operands())) {
    bool MustAgree = isVirtual(MO) || (MO.isReg() && !MO.isImplicit());
    if (MustAgree && (Index >= New.getNumOperands() ||
                      !standsFor(New.getOperand(Index), MO)))
      return std::nullopt;
    Operands.push_back(isVirtual(MO) ? &New.getOperand(Index) : &MO);
  }
  return Operands;
}

std::optional<OperandMatch> coloring::matchOperands(const MachineInstr &Old,
                                                    MachineInstr &New,
                                                    const Snapshot &Before) {
  SmallVector<OperandMatch::Swap, 2> Orders;
  if (Old.isCommutable())
    Orders = findCommutations(Old, New, Before);
  std::optional<OperandList> Operands = matchInOrder(Old, New);
  if (Operands && !is_contained(Orders, OperandMatch::Swap()))
    Orders.emplace_back();
  if (!Operands && !Orders.empty())
    Operands = matchByPosition(Old, New);
  if (!Operands)
    return std::nullopt;
  return OperandMatch{std::move(*Operands), std::move(Orders)};
}

/// The pairings whose originals read the flags that the first one sets.
static SmallVector<Pairing, 2> findConditions(ArrayRef<Pairing> Block,
                                              Register Flags) {
  SmallVector<Pairing, 2> Conditions;
  for (const Pairing &P : Block.drop_front()) {
    if (P.Before && P.Before->Copy->readsRegister(Flags, nullptr))
      Conditions.push_back(P);
    if (P.Before && P.Before->Copy->definesRegister(Flags, nullptr))
      break;
  }
  return Conditions;
}

const MachineOperand *coloring::settleComparison(ArrayRef<Pairing> Block,
                                                 const Snapshot &Before) {
  const MachineInstr &Old = *Block.front().Before->Copy;
  MachineInstr &New = *Block.front().After;
  SmallVector<int, 1> Slots = Before.spillSlotsOf(New);
  if (!Old.isCompare() || Slots.size() != 1 || writesOf(Old).empty() ||
      Old.getNumExplicitOperands() != 2 || !isRead(New.getOperand(0)) ||
      !all_of(Old.explicit_operands(), isVirtual))
    return nullptr;

  Trial Scratch(New);
  MachineInstr &Comparison = Scratch.add(Old, Before);
  SmallVector<std::pair<Pairing, const MachineInstr *>, 2> Conditions;
  for (Pairing P : findConditions(Block, writesOf(Old).begin()->getReg()))
    Conditions.emplace_back(P, &Scratch.add(*P.Before->Copy, Before));
  Scratch.addMarker(Old, RegState::ImplicitDefine);
  const TargetInstrInfo &TII = *New.getMF()->getSubtarget().getInstrInfo();
  MachineInstr *Exchanged = TII.foldMemoryOperand(Comparison, 0, Slots.front());
  if (!Exchanged || Exchanged->getOpcode() != New.getOpcode())
    return nullptr;

  // A condition tells the order, unless it is symmetric or was itself folded.
  const MachineOperand *InMemory = nullptr;
  for (auto [P, Mirrored] : Conditions)
    if (P.After && P.After->getOpcode() == Mirrored->getOpcode() &&
        !differOnlyInRegisters(*P.Before->Copy, *Mirrored))
      InMemory = &Old.getOperand(!differOnlyInRegisters(*P.After, *Mirrored));
  if (InMemory == &Old.getOperand(0))
    for (auto [P, Mirrored] : Conditions)
      for (auto [MO, Model] :
           zip(P.Before->Copy->operands(), Mirrored->operands()))
        if (MO.isImm())
          MO.setImm(Model.getImm());
  return InMemory;
}

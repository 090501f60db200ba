//===- StepWriter.cpp - Writes to registers, as steps ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "StepWriter.h"

using namespace llvm;
using namespace llvm::coloring;
using namespace llvm::coloring::flow;

Cells StepWriter::writtenBy(const MachineOperand &MO) {
  MCRegister Reg = Where.registerOf(MO);
  return Reg && TRI.isConstantPhysReg(Reg) ? Cells() : Where.partsOf(Reg);
}

Cells StepWriter::overwrite(const MachineOperand &Old,
                            const MachineOperand &Place) {
  if (Place.isReg())
    return writtenBy(Place);
  Cells Slot = Where.cellsOfSlot(Place.getIndex());
  if (!Old.readsReg())
    emit(Clobber{Slot});
  return Where.cellsWithin(Slot, Old);
}

void StepWriter::voidBeside(const MachineOperand &Old) {
  emitWrite(Undefine{Where.namesVoidedBy(Old)});
}

void StepWriter::define(const Original &O, const MachineOperand &Old,
                        ArrayRef<Cell> In) {
  Register Reg = Old.getReg();
  if (Reg.isPhysical() && TRI.isConstantPhysReg(Reg))
    return;
  // Coalescing marks a write to part of a register as a write to all of it.
  if (Old.isImplicit() && Reg.isVirtual() &&
      &Old != &*writesOf(*O.Copy).begin() &&
      Reg == writesOf(*O.Copy).begin()->getReg())
    return;
  Names Written = Where.namesOf(Old);
  voidBeside(Old);
  emitWrite(Define{Written});
  emit(Clobber{Cells(In)});

  Hold Step;
  Cells Recipe = &Old == &O.Copy->getOperand(0) ? Known.cellsOf(O) : Cells();
  for (ArrayRef<Cell> Holder : {In, ArrayRef(Recipe)})
    for (auto [Value, C] : zip(Written, Holder))
      Step.Gained.emplace_back(Value, C);
  emit(std::move(Step));
}

void StepWriter::defineInPlace(ArrayRef<Cell> Parts) {
  emitWrite(Define{Names(Parts)});
  emit(Clobber{Cells(Parts)});
  emit(Hold{heldIn(Parts, Parts)});
}

void StepWriter::lose(const Cells &Parts) {
  emit(Clobber{Parts});
  emitWrite(Undefine{Parts});
}

void StepWriter::clobberMasks(const MachineInstr &MI) {
  for (const MachineOperand &MO : MI.operands())
    if (MO.isRegMask())
      lose(Where.partsClobberedBy(MO.getRegMask()));
}

void StepWriter::clobberDefs(const MachineInstr &MI) {
  // Rewriting marks a write to part of a register as a write to all of it.
  auto OnlyMarksSuperRegister = [&](const MachineOperand &MO) {
    return MO.isImplicit() && any_of(MI.defs(), [&](const MachineOperand &Def) {
             return Def.isReg() && TRI.isSuperRegister(Where.registerOf(Def),
                                                       Where.registerOf(MO));
           });
  };
  for (const MachineOperand &MO : MI.operands())
    if (isWrite(MO) && !OnlyMarksSuperRegister(MO))
      emit(Clobber{writtenBy(MO)});
}

void StepWriter::copyNames(const MachineInstr &Old) {
  std::optional<DestSourcePair> Copy = Before.asCopy(Old);
  Assign Copied;
  if (Copy && isRead(*Copy->Source))
    for (auto [To, From] :
         zip(Where.namesOf(*Copy->Destination), Where.namesOf(*Copy->Source))) {
      Copied.To.push_back(To);
      Copied.From.push_back(From);
    }
  emitWrite(Copied);
  for (const MachineOperand &MO : writesOf(Old)) {
    Names Rest = Where.namesOf(MO);
    erase_if(Rest, [&](Name N) { return is_contained(Copied.To, N); });
    emitWrite(Undefine{Rest});
    voidBeside(MO);
  }
}

void StepWriter::copyCells(const MachineInstr &First) {
  Move Step;
  Cells Unfilled;
  for (auto MI = First.getIterator();; ++MI) {
    if (std::optional<DestSourcePair> Copy = Before.asCopy(*MI)) {
      Cells To = writtenBy(*Copy->Destination);
      Cells From =
          Copy->Source->isUndef() ? Cells() : Where.cellsOf(*Copy->Source);
      size_t Width = std::min(To.size(), From.size());
      Step.To.append(To.begin(), To.begin() + Width);
      Step.From.append(From.begin(), From.begin() + Width);
      Unfilled.append(To.begin() + Width, To.end());
    }
    if (!MI->isBundledWithSucc())
      break;
  }
  emit(std::move(Step));
  emit(Clobber{Unfilled});
}

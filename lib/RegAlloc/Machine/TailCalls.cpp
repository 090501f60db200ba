//===- TailCalls.cpp - Addresses that outlive the epilogue ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The epilogue runs before a tail call reads its address, so the address may
// not be in a callee-saved register. The operand's class sees to that only
// under the usual conventions. Under any other, the address gets a fixed
// register, which copy propagation will not exchange for another either.
//
//     TAILCALL %0      =>      $r11 = COPY %0
//                              TAILCALL $r11
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/RegisterClassInfo.h"

using namespace llvm;
using namespace llvm::coloring;

static void pin(const Analyses &F, MachineOperand &Address) {
  MachineInstr &Call = *Address.getParent();
  const TargetRegisterClass *RC =
      Call.getRegClassConstraint(Address.getOperandNo(), &F.TII, &F.TRI);
  auto IsRestored = [&](MCPhysReg Reg) {
    return F.RCI.getLastCalleeSavedAlias(Reg).isValid();
  };
  if (!RC || none_of(F.RCI.getOrder(RC), IsRestored))
    return;
  SlotIndex Index = F.LIS.getInstructionIndex(Call);
  ArrayRef<MCPhysReg> Order = F.RCI.getOrder(RC);
  const MCPhysReg *Safe = find_if(Order, [&](MCPhysReg Reg) {
    return !IsRestored(Reg) &&
           none_of(F.TRI.regunits(Reg), [&](MCRegUnit Unit) {
             return F.LIS.getRegUnit(Unit).liveAt(Index);
           });
  });
  if (Safe == Order.end())
    return;

  Register Old = Address.getReg();
  MachineInstr &Copy = *BuildMI(*Call.getParent(), Call, Call.getDebugLoc(),
                                F.TII.get(TargetOpcode::COPY), *Safe)
                            .addReg(Old, 0, Address.getSubReg());
  Address.setReg(*Safe);
  Address.setSubReg(0);
  SlotIndex Start = F.LIS.InsertMachineInstrInMaps(Copy).getRegSlot();
  for (MCRegUnit Unit : F.TRI.regunits(*Safe)) {
    LiveRange &Range = F.LIS.getRegUnit(Unit);
    Range.addSegment({Start, Index.getRegSlot(),
                      Range.getNextValue(Start, F.LIS.getVNInfoAllocator())});
  }
  F.LIS.shrinkToUses(&F.LIS.getInterval(Old));
}

void coloring::pinTailCalls(const Analyses &Function) {
  for (MachineBasicBlock &MBB : Function.MF)
    if (MBB.isReturnBlock() && MBB.back().isCall() &&
        MBB.getFirstTerminator() == MBB.back())
      for (MachineOperand &MO : MBB.back().all_uses())
        if (MO.getReg().isVirtual() && MO.readsReg())
          pin(Function, MO);
}

//===- BlockPressure.cpp - The most values live in each block -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"

using namespace llvm;
using namespace llvm::coloring;

void coloring::measurePressure(MachineModel &M) {
  std::vector<std::vector<int>> Changes(M.Registers.Banks.size(),
                                        std::vector<int>(M.Slots.size() + 1));
  for (unsigned I = 0; I != M.MRI.getNumVirtRegs(); ++I) {
    Register Reg = Register::index2VirtReg(I);
    if (!M.needsAllocating(Reg))
      continue;
    const Palette &Registers = M.Registers.palette(M.MRI.getRegClass(Reg));
    for (const LiveRange::Segment &S : M.LIS.getInterval(Reg)) {
      auto [Begin, End] = M.Slots.range(S.start, S.end);
      Changes[Registers.BankId][Begin] += Registers.Width;
      Changes[Registers.BankId][End] -= Registers.Width;
    }
  }
  for (const std::vector<int> &Change : Changes) {
    std::vector<int> &Peaks = M.Pressure.emplace_back(M.MF.getNumBlockIDs());
    int Live = 0;
    for (const MachineBasicBlock &MBB : M.MF) {
      const FunctionSlots::Block &B = M.Slots.block(&MBB);
      int Peak = 0;
      for (Slot S = B.Begin; S != B.End; ++S)
        Peak = std::max(Peak, Live += Change[S]);
      Peaks[MBB.getNumber()] = Peak;
    }
  }
}

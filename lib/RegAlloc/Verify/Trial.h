//===- Trial.h - Questions put to the target's hooks ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The checker knows no opcode. To learn what an instruction may turn into, it
// has the target's hook work on a throwaway copy.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_VERIFY_TRIAL_H
#define R0_LIB_REGALLOC_VERIFY_TRIAL_H

#include "Snapshot.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

namespace llvm::coloring {

/// Whatever is inserted before one instruction goes again when this does.
class Trial {
public:
  explicit Trial(MachineInstr &Next)
      : MBB(*Next.getParent()), Next(getBundleStart(Next.getIterator())),
        Inserted(this->Next, &MBB) {}
  Trial(const Trial &) = delete;
  ~Trial() { MBB.erase(Inserted.begin(), Next); }

  /// Adds a copy of an original. Its virtual registers may be gone, so each
  /// becomes some register of its class.
  MachineInstr &add(const MachineInstr &Old, const Snapshot &Before) {
    MachineFunction &MF = *MBB.getParent();
    MachineInstr *Copy = MF.CloneMachineInstr(&Old);
    for (MachineOperand &MO : make_filter_range(Copy->operands(), isVirtual)) {
      const TargetRegisterClass &RC = Before.classOf(MO.getReg());
      MO.substPhysReg(RC.getRegister(MO.getOperandNo() % RC.getNumRegs()),
                      *MF.getSubtarget().getRegisterInfo());
    }
    return *MBB.insert(Next, Copy);
  }

  /// Adds an instruction that reads or writes, as \p State says, the physical
  /// registers that \p Writer writes.
  MachineInstr &addMarker(const MachineInstr &Writer, unsigned State) {
    const TargetInstrInfo &TII =
        *MBB.getParent()->getSubtarget().getInstrInfo();
    auto Marker = BuildMI(MBB, Next, DebugLoc(), TII.get(TargetOpcode::KILL));
    for (const MachineOperand &MO : writesOf(Writer))
      if (!isVirtual(MO))
        Marker.addReg(MO.getReg(), State);
    return *Marker;
  }

private:
  MachineBasicBlock &MBB;
  MachineBasicBlock::iterator Next;
  MachineInstrSpan Inserted;
};

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_VERIFY_TRIAL_H

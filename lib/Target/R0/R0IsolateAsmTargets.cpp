//===- R0IsolateAsmTargets.cpp - Empty the targets of asm goto ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Fast allocator stores the outputs of an asm goto at the top of each label
// that it may jump to. If that block also reads them, LLVM 19 can reload one
// before it is stored. This pass runs just before Fast, when there are no phis,
// and leaves those blocks to the stores alone.
//
//   bb.1 (asm goto target):    =>   bb.1 (asm goto target):
//     %2 = ADD %0, %1               bb.2:
//                                     %2 = ADD %0, %1
//
// Nor does Fast reload a value into a live-in register, even if nothing reads
// what came in. So a landing pad loses the live-ins that it does not use.
//
//===----------------------------------------------------------------------===//

#include "R0.h"
#include "llvm/CodeGen/MachineFunctionPass.h"

using namespace llvm;

namespace {

class R0IsolateAsmTargets final : public MachineFunctionPass {
public:
  static inline char ID;

  R0IsolateAsmTargets() : MachineFunctionPass(ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

static void dropUnreadLiveIns(MachineBasicBlock &Pad) {
  for (auto LiveIn = Pad.livein_begin(); LiveIn != Pad.livein_end();) {
    Register Reg = LiveIn->PhysReg;
    auto First = find_if(Pad, [&](const MachineInstr &MI) {
      return !MI.isDebugInstr() && (MI.readsRegister(Reg, nullptr) ||
                                    MI.definesRegister(Reg, nullptr));
    });
    bool IsRead = First != Pad.end() && First->readsRegister(Reg, nullptr);
    LiveIn = IsRead ? std::next(LiveIn) : Pad.removeLiveIn(LiveIn);
  }
}

bool R0IsolateAsmTargets::runOnMachineFunction(MachineFunction &MF) {
  bool Changed = false;
  for (MachineBasicBlock &Target : MF) {
    if (Target.isEHPad()) {
      dropUnreadLiveIns(Target);
      Changed = true;
    }
    if (!Target.isInlineAsmBrIndirectTarget())
      continue;
    MachineBasicBlock *Body =
        MF.CreateMachineBasicBlock(Target.getBasicBlock());
    MF.insert(std::next(Target.getIterator()), Body);
    Body->splice(Body->end(), &Target, Target.begin(), Target.end());
    Body->transferSuccessors(&Target);
    Target.addSuccessor(Body);
    Changed = true;
  }
  return Changed;
}

INITIALIZE_PASS(R0IsolateAsmTargets, "r0-isolate-asm-targets",
                "R0 isolation of asm goto targets", false, false)

FunctionPass *llvm::createR0IsolateAsmTargetsPass() {
  return new R0IsolateAsmTargets();
}

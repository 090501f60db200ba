//===- FramePlan.cpp - Leaving room for shrink-wrapping -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's ShrinkWrap pass moves the prologue off the paths that do not need it,
// but a single callee-saved register or stack slot on such a path defeats it.
// This finds the smallest region that the pass could accept. The blocks outside
// it are kept to caller-saved registers, and values move at its border.
//
//     r16 = r1                        if r1 == 0: return
//     if r16 == 0: return     =>      r16 = r1
//     call f                          call f
//
// A wrong prediction costs speed, never correctness.
//
//===----------------------------------------------------------------------===//

#include "Machine/MachineModel.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/CodeGen/MachinePostDominators.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;
using namespace llvm::coloring;

using BlockList = SmallVector<MachineBasicBlock *, 32>;

/// Whether more values are live than caller-saved registers can hold.
static bool isCrowded(const MachineModel &M, const MachineBasicBlock &MBB) {
  for (auto [Peaks, Bank] : zip(M.Pressure, M.Registers.Banks))
    if (Peaks[MBB.getNumber()] > popcount(Bank.All & ~Bank.CalleeSaved))
      return true;
  return false;
}

static bool needsFrame(const MachineBasicBlock &MBB,
                       const TargetInstrInfo &TII) {
  return MBB.isEHPad() || any_of(MBB, [&](const MachineInstr &MI) {
           return (MI.isCall() && !MI.isReturn()) || TII.isFrameInstr(MI) ||
                  (!MI.isDebugInstr() &&
                   any_of(MI.operands(), std::mem_fn(&MachineOperand::isFI)));
         });
}

/// ShrinkWrap takes an access for one to the frame unless it is plainly not.
static bool mayTouchFrame(const MachineBasicBlock &MBB) {
  auto IsElsewhere = [](const MachineMemOperand *Access) {
    if (const llvm::Value *Pointer = Access->getValue())
      return isa<Argument, GlobalValue>(getUnderlyingObject(Pointer));
    return Access->getPseudoValue() && Access->getPseudoValue()->isJumpTable();
  };
  return any_of(MBB, [&](const MachineInstr &MI) {
    return MI.mayLoadOrStore() &&
           (MI.memoperands_empty() || !all_of(MI.memoperands(), IsElsewhere));
  });
}

namespace {

/// The prologue is at the top of Save. The epilogue is at the bottom of Restore
/// or, if that is null, on the edges that leave the blocks under Save.
struct Region {
  MachineBasicBlock *Save = nullptr, *Restore = nullptr;
};

class FramePlanner {
public:
  explicit FramePlanner(MachineModel &M) : M(M) {}
  void run();

private:
  MachineBasicBlock *above(MachineBasicBlock *MBB) const {
    MachineDomTreeNode *Parent = M.Dominators.getNode(MBB)->getIDom();
    return Parent ? Parent->getBlock() : nullptr;
  }
  MachineBasicBlock *
  commonDominator(ArrayRef<MachineBasicBlock *> Blocks) const;
  Region enclose(const BlockList &Needy) const;
  Region encloseBefore(MachineBasicBlock *Exit, BlockList Needy) const;
  bool contains(const Region &R, const MachineBasicBlock *MBB) const;
  bool isLeftFromLoop(const Region &R) const;

  MachineModel &M;
  MachinePostDominatorTree PostDominators;
};

} // namespace

/// Returns null unless there is one that is neither in a loop nor the entry.
MachineBasicBlock *
FramePlanner::commonDominator(ArrayRef<MachineBasicBlock *> Blocks) const {
  auto &Tree = const_cast<MachineDominatorTree &>(M.Dominators);
  MachineBasicBlock *Common = Blocks.front();
  for (MachineBasicBlock *MBB : Blocks)
    Common = Tree.findNearestCommonDominator(Common, MBB);
  while (Common && M.Loops.getLoopFor(Common))
    Common = above(Common);
  return Common == &M.MF.front() ? nullptr : Common;
}

/// The smallest region with one entry and one exit.
Region FramePlanner::enclose(const BlockList &Needy) const {
  BlockList Inside = Needy;
  df_iterator_default_set<MachineBasicBlock *> Seen;
  BlockList Starts = Needy;
  for (MachineBasicBlock &MBB : M.MF)
    if (M.Loops.isLoopHeader(&MBB))
      Starts.push_back(&MBB);
  for (MachineBasicBlock *Start : Starts)
    for (MachineBasicBlock *MBB : depth_first_ext(Start, Seen))
      if (mayTouchFrame(*MBB))
        Inside.push_back(MBB);

  while (MachineBasicBlock *Save = commonDominator(Inside)) {
    Inside.push_back(Save);
    MachineBasicBlock *Restore =
        PostDominators.findNearestCommonDominator(Inside);
    while (Restore && M.Loops.getLoopFor(Restore))
      Restore = PostDominators.getNode(Restore)->getIDom()->getBlock();
    if (!Restore)
      break;
    if (M.Dominators.dominates(Save, Restore))
      return {Save, Restore};
    Inside.assign({Save, Restore});
  }
  return {};
}

/// The smallest region that is left only for \p Exit, which ShrinkWrap can give
/// an exit block of its own.
Region FramePlanner::encloseBefore(MachineBasicBlock *Exit,
                                   BlockList Needy) const {
  for (MachineBasicBlock &MBB : M.MF)
    if (mayTouchFrame(MBB))
      Needy.push_back(&MBB);
  if (is_contained(Needy, Exit) || !PostDominators.dominates(Exit, Needy[0]))
    return {};
  while (MachineBasicBlock *Save = commonDominator(Needy)) {
    if (M.Dominators.dominates(Save, Exit))
      break;
    df_iterator_default_set<MachineBasicBlock *> Seen;
    Seen.insert(Exit);
    Needy.assign({Save});
    for (MachineBasicBlock *MBB : depth_first_ext(Save, Seen))
      if (!M.Dominators.dominates(Save, MBB))
        Needy.push_back(MBB);
    if (Needy.size() == 1)
      return {Save, nullptr};
  }
  return {};
}

bool FramePlanner::contains(const Region &R,
                            const MachineBasicBlock *MBB) const {
  return M.Dominators.dominates(R.Save, MBB) &&
         (!R.Restore || PostDominators.dominates(R.Restore, MBB));
}

/// Values move before an edge that leaves the region, and so on every turn of a
/// loop that has such an edge.
bool FramePlanner::isLeftFromLoop(const Region &R) const {
  return any_of(M.MF, [&](const MachineBasicBlock &MBB) {
    return M.Loops.getLoopFor(&MBB) && contains(R, &MBB) &&
           !all_of(MBB.successors(), [&](const MachineBasicBlock *Next) {
             return contains(R, Next);
           });
  });
}

void FramePlanner::run() {
  BlockList Needy, Returns;
  for (MachineBasicBlock &MBB : M.MF) {
    if (!M.Dominators.getNode(&MBB))
      return;
    if (isCrowded(M, MBB) || needsFrame(MBB, M.TII))
      Needy.push_back(&MBB);
    if (Needy.size() == 1 && Needy.front() == &M.MF.front())
      return;
    if (MBB.isReturnBlock())
      Returns.push_back(&MBB);
  }
  if (Needy.empty() || !commonDominator(Needy))
    return;

  PostDominators.recalculate(M.MF);
  Region Best = enclose(Needy);
  MachineBasicBlock *Exit = Best.Save             ? Best.Restore
                            : Returns.size() == 1 ? Returns.front()
                                                  : nullptr;
  if (Exit &&
      PostDominators.dominates(Exit, Best.Save ? Best.Save : &M.MF.front()))
    if (Region Smaller = encloseBefore(Exit, Needy);
        Smaller.Save && !isLeftFromLoop(Smaller))
      Best = Smaller;
  if (!Best.Save || M.weight(Best.Save) >=
                        M.weight(&M.MF.front()) * weights::ShrinkWrappedFrame)
    return;

  weighFrame(M, *Best.Save);
  for (MachineBasicBlock &MBB : M.MF) {
    if (contains(Best, &MBB))
      continue;
    M.Frameless.set(MBB.getNumber());
    M.P.Sites[M.site(&MBB)].MemoryCost +=
        weights::LoseShrinkWrapping * M.weight(&M.MF.front());
  }
}

void coloring::planFrame(MachineModel &M) {
  weighFrame(M, M.MF.front());
  M.Frameless.resize(M.MF.getNumBlockIDs());
  if (M.Attempt == Round::Hopeful && M.Enabled.has(Improvement::ShrinkWrap) &&
      M.Enabled.has(Improvement::Split) && !M.MF.getFunction().hasOptNone() &&
      M.MF.getSubtarget().getFrameLowering()->enableShrinkWrapping(M.MF))
    FramePlanner(M).run();
}

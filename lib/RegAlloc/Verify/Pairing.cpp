//===- Pairing.cpp - Which instruction stands for which -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Pairing.h"

using namespace llvm;
using namespace llvm::coloring;

/// Copies and their like, which the two programs run independently.
static bool isNeverPaired(const MachineInstr &MI, const Snapshot &Before) {
  return MI.isImplicitDef() || Before.asCopy(MI);
}

static Pairing identify(MachineInstr &MI, const Snapshot &Before) {
  const Original *Tagged = Before.takeTag(MI);
  if (!Tagged || isNeverPaired(*Tagged->Copy, Before))
    return {nullptr, &MI};
  // A dead instruction is sometimes turned into a KILL rather than erased.
  if (MI.isKill() && !Tagged->Copy->isKill())
    return {nullptr, &MI};

  const Original *Repeats = Tagged->IsRepeatable ? Tagged : nullptr;
  bool IsClone =
      Repeats && &MI != Tagged->Address && Before.spillSlotsOf(MI).empty();
  return {IsClone ? nullptr : Tagged, &MI, Repeats};
}

/// A clone passes for its original if it is folded, or has the address that the
/// original left free. Its place in the block gives it away.
static void unpairLateClones(ArrayRef<Original> Originals,
                             MutableArrayRef<Pairing> After) {
  const Original *Following = Originals.end();
  for (Pairing &P : reverse(After)) {
    if (!P.Before)
      continue;
    if (Originals.begin() <= P.Before && P.Before <= Following)
      Following = P.Before;
    else if (P.Repeats)
      P.Before = nullptr;
  }
}

/// Whether \p New, which has no tag, may be \p Old with a load folded in or its
/// branch rebuilt.
static bool mayReplace(const MachineInstr &New, const MachineInstr &Old,
                       const Snapshot &Before) {
  if (isNeverPaired(New, Before) || isNeverPaired(Old, Before) ||
      New.isKill() || Before.isSpillOrReload(New))
    return false;
  if (New.isTerminator() || Old.isTerminator())
    return New.isTerminator() == Old.isTerminator();
  return New.mayLoad() && !Old.canFoldAsLoad() &&
         New.isCall() == Old.isCall() && any_of(readsOf(Old), isVirtual);
}

static std::vector<Pairing> merge(ArrayRef<Original> Originals,
                                  ArrayRef<Pairing> After,
                                  const Snapshot &Before) {
  std::vector<Pairing> Merged;
  const Original *Next = Originals.begin();
  // What the allocator added since the last pair. It goes after the originals
  // that were removed there, as a rematerialisation must follow its original.
  SmallVector<Pairing> Added;

  auto AdvanceTo = [&](const Original *End) {
    auto *Rest = Added.begin();
    for (; Next != End; ++Next) {
      auto *Replacement = std::find_if(Rest, Added.end(), [&](Pairing P) {
        return !P.Repeats && mayReplace(*P.After, *Next->Copy, Before);
      });
      if (Replacement == Added.end()) {
        Merged.push_back({Next});
        continue;
      }
      Merged.insert(Merged.end(), Rest, Replacement);
      Merged.push_back({Next, Replacement->After});
      Rest = std::next(Replacement);
    }
    Merged.insert(Merged.end(), Rest, Added.end());
    Added.clear();
  };

  for (Pairing P : After) {
    if (P.Before && Next <= P.Before && P.Before < Originals.end()) {
      AdvanceTo(P.Before);
      Merged.push_back({Next++, P.After, nullptr, /*IsTagged=*/true});
    } else {
      Added.push_back({nullptr, P.After, P.Repeats});
    }
  }
  AdvanceTo(Originals.end());
  return Merged;
}

std::vector<std::vector<Pairing>>
coloring::pairInstructions(MachineFunction &MF, const Snapshot &Before) {
  std::vector<std::vector<Pairing>> Blocks(MF.getNumBlockIDs());
  for (MachineBasicBlock &MBB : MF) {
    SmallVector<Pairing> After;
    for (MachineInstr &MI : MBB.instrs())
      if (!isIgnored(MI))
        After.push_back(identify(MI, Before));
    ArrayRef<Original> Originals = Before.originalsOf(MBB);
    unpairLateClones(Originals, After);
    Blocks[MBB.getNumber()] = merge(Originals, After, Before);
  }
  return Blocks;
}

//===- DebugLocations.cpp - Where a debugger finds a value ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM follows a variable in one place at a time, and loses it where paths that
// have it in different places meet. A value that is stored in the block that
// defines it is in its slot on every path, so the slot is the better place even
// while a register holds it too.
//
//===----------------------------------------------------------------------===//

#include "Machine/DebugLocations.h"
#include "llvm/CodeGen/LiveDebugVariables.h"

using namespace llvm;
using namespace llvm::coloring;

/// The parts of \p Old that the slot is sure to hold.
static LiveRange::Segments findStored(const LiveInterval &Old,
                                      ArrayRef<SlotIndex> Stores,
                                      const LiveIntervals &LIS) {
  SmallDenseMap<const VNInfo *, SlotIndex> FirstStores;
  for (SlotIndex Store : Stores)
    if (const VNInfo *Value = Old.getVNInfoAt(Store);
        Value &&
        LIS.getMBBFromIndex(Value->def) == LIS.getMBBFromIndex(Store)) {
      SlotIndex &First = FirstStores.try_emplace(Value, Store).first->second;
      First = std::min(First, Store);
    }
  LiveRange::Segments Stored;
  for (LiveRange::Segment Part : Old) {
    auto First = FirstStores.find(Part.valno);
    if (First == FirstStores.end())
      continue;
    // A location that starts at an instruction is stated after it.
    if (Part.contains(Part.valno->def)) {
      Part.start = First->second.getRegSlot();
      if (Part.start >= Part.end)
        continue;
    }
    Stored.push_back(Part);
  }
  return Stored;
}

static LiveRange::Segments subtract(ArrayRef<LiveRange::Segment> From,
                                    ArrayRef<LiveRange::Segment> Holes) {
  LiveRange::Segments Rest;
  for (LiveRange::Segment Part : From) {
    Holes =
        Holes.drop_while([&](auto &Hole) { return Hole.end <= Part.start; });
    for (const LiveRange::Segment &Hole : Holes) {
      if (Hole.start >= Part.end)
        break;
      if (Part.start < Hole.start)
        Rest.emplace_back(Part.start, Hole.start, Part.valno);
      Part.start = Hole.end;
    }
    if (Part.start < Part.end)
      Rest.push_back(Part);
  }
  return Rest;
}

void coloring::moveDebugLocations(MachineModel &M, Register Old,
                                  ArrayRef<Register> Pieces,
                                  ArrayRef<SlotIndex> Stores) {
  if (!M.MF.getFunction().getSubprogram())
    return;
  // LLVM takes the pieces' places from their intervals, so these are cut for
  // it.
  LiveRange::Segments Stored =
      findStored(M.LIS.getInterval(Old), Stores, M.LIS);
  SmallVector<LiveRange::Segments> Whole;
  for (Register Piece : Pieces) {
    LiveRange::Segments &Live = M.LIS.getInterval(Piece).segments;
    Whole.push_back(std::exchange(Live, subtract(Live, Stored)));
  }
  M.DebugVariables.splitRegister(Old, Pieces, M.LIS);
  for (auto [Piece, Live] : zip_equal(Pieces, Whole))
    M.LIS.getInterval(Piece).segments = std::move(Live);
}

//===- SRegUnit.cpp - The slots that replies land in ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SRegUnit.h"

using namespace llvm;
using namespace r0;
using namespace r0::sim;

bool SRegUnit::isInMemory(uint32_t Handle) const {
  return !SRegWindow.contains(Handle) || getSRegIndex(Handle) >= Options.SRegs;
}

SRegUnit::Slot &SRegUnit::getSlot(uint32_t Handle) {
  if (!SRegWindow.contains(Handle))
    return *reinterpret_cast<Slot *>(Mem.at(Handle));
  if (getSRegIndex(Handle) >= Stack.size())
    Stack.resize(getSRegIndex(Handle) + 1);
  return Stack[getSRegIndex(Handle)];
}

Error SRegUnit::checkMemoryWord(uint32_t Handle) const {
  for (uint32_t Word : {Handle, Handle + 4})
    if (Error E = Mem.check(Access::Store, Word, 4))
      return makeError("bad SReg handle: {0}", toString(std::move(E)));
  return Queue.check(Access::Store, Range::ofSize(Handle, SRegSlotSize));
}

Error SRegUnit::reach(uint32_t Handle) {
  if (!SRegWindow.contains(Handle)) {
    if (Error E = checkMemoryWord(Handle))
      return E;
  } else if (Handle % SRegSlotSize) {
    return makeError("bad SReg handle: {0} is misaligned", hex(Handle));
  } else if (getSRegIndex(Handle) >= Depth) {
    return makeError("SReg {0} is not allocated: the depth at ssp is {1}",
                     getSRegIndex(Handle), Depth);
  } else if (getSRegIndex(Handle) >= Options.SRegs + Options.OverflowSlots) {
    return makeError("SReg overflow area exhausted (see --sreg-overflow): "
                     "SReg {0} is past {1} registers and {2} slots",
                     getSRegIndex(Handle), Options.SRegs,
                     Options.OverflowSlots);
  }
  if (!isInMemory(Handle))
    return Error::success();
  Counts.stall(Stall::MemoryReply, Options.MemoryReplyCost);
  return Queue.completeDue();
}

Error SRegUnit::request(uint32_t Handle, uint32_t Kind,
                        std::array<uint32_t, 3> Operands) {
  if (Error E = reach(Handle))
    return E;
  uint64_t ReplyCost = isInMemory(Handle) ? Options.MemoryReplyCost : 0;
  if (Error E = Queue.issue(Handle, Kind, Operands, ReplyCost))
    return E;
  ++getSlot(Handle).Pending;
  if (!SRegWindow.contains(Handle))
    ++Counts.MemoryWordRequests;
  else if (isInMemory(Handle))
    ++Counts.OverflowRequests;
  return Error::success();
}

void SRegUnit::deliver(uint32_t Handle, uint32_t Reply) {
  Slot &S = getSlot(Handle);
  --S.Pending;
  S.Value += Reply;
}

Expected<uint32_t> SRegUnit::wait(uint32_t Handle) {
  if (Error E = reach(Handle))
    return E;
  if (Error E = Queue.drain(Range::ofSize(Handle, 1)))
    return E;
  Slot &S = getSlot(Handle);
  if (S.Pending)
    return makeError("the wait would never end: the reply word at {0} did not "
                     "start as zero, or was overwritten",
                     hex(Handle));
  return std::exchange(S.Value, 0);
}

Expected<uint32_t> SRegUnit::poll(uint32_t Handle) {
  if (Error E = reach(Handle))
    return E;
  uint32_t Pending = getSlot(Handle).Pending;
  // Nothing else would end a polling loop.
  if (Options.Order == AsyncOrder::Latest)
    if (Error E = Queue.drain(Range::ofSize(Handle, 1)))
      return E;
  return Pending;
}

Error SRegUnit::clear(uint32_t Handle) {
  if (Error E = reach(Handle))
    return E;
  Range Slots = Range::ofSize(Handle, SRegSlotSize);
  if (SRegWindow.contains(Handle))
    Slots =
        Range::ofSize(Handle - getSRegIndex(Handle) % Granule * SRegSlotSize,
                      uint64_t(Granule) * SRegSlotSize);
  if (Error E = Queue.drain(Slots))
    return E;
  for (uint64_t Each = Slots.Begin; Each < Slots.End; Each += SRegSlotSize)
    getSlot(Each) = {};
  ++Counts.SRegClears;
  return Error::success();
}

Error SRegUnit::movePointer(uint32_t Pointer) {
  uint32_t NewDepth = SRegWindow.contains(Pointer) ? getSRegIndex(Pointer) : 0;
  for (; Stack.size() > NewDepth; Stack.pop_back())
    if (auto [Pending, Value] = Stack.back(); Pending || Value)
      return makeError("ssp was lowered over SReg {0}, which is not zero: "
                       "pending {1}, value {2}",
                       Stack.size() - 1, Pending, Value);
  ++Counts.SSPWrites;
  Counts.SRegPeak = std::max<uint64_t>(Counts.SRegPeak, NewDepth);
  if (std::exchange(Depth, NewDepth) != NewDepth)
    for (Observer *O : Counts.Observers)
      O->depthChanged(Depth);
  return Error::success();
}

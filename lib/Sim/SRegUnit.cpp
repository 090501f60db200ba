//===- SRegUnit.cpp - The slots that replies land in ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SRegUnit.h"
#include "Trap.h"

using namespace llvm;
using namespace r0;
using namespace r0::sim;

bool SRegUnit::isInMemory(uint32_t Handle) const {
  return !SRegWindow.contains(Handle) || getSRegIndex(Handle) >= Options.SRegs;
}

Range SRegUnit::getRange() const {
  uint32_t Limit = CPU.Control[R0ControlSRegLimit];
  return {CPU.Control[R0ControlSRegBase], Limit ? Limit : SRegWindow.End};
}

/// How many slots of \p Within lie below \p Pointer.
static uint32_t getDepth(Range Within, uint32_t Pointer) {
  return Pointer > Within.Begin ? (Pointer - Within.Begin) / SRegSlotSize : 0;
}

SRegUnit::Slot SRegUnit::getSlot(uint32_t Handle) const {
  if (!SRegWindow.contains(Handle))
    return {Mem.readWord(Handle), Mem.readWord(Handle + 4)};
  auto Found = Stack.find(Handle);
  return Found == Stack.end() ? Slot() : Found->second;
}

void SRegUnit::setSlot(uint32_t Handle, Slot New) {
  if (!SRegWindow.contains(Handle)) {
    Mem.willWrite(Range::ofSize(Handle, SRegSlotSize));
    std::memcpy(Mem.at(Handle), &New, SRegSlotSize);
  } else if (New.Pending || New.Value) {
    Stack[Handle] = New;
  } else {
    Stack.erase(Handle);
  }
}

Error SRegUnit::checkMemoryWord(uint32_t Handle) const {
  for (uint32_t Word : {Handle, Handle + 4})
    if (Error E = Mem.check(Access::Store, Word, 4))
      return makeTrap(R0CauseBadHandle, Handle, "bad SReg handle: {0}",
                      toString(std::move(E)));
  return Queue.check(Access::Store, Range::ofSize(Handle, SRegSlotSize));
}

Error SRegUnit::checkAllocated(uint32_t Handle) const {
  if (getRange().contains(Handle)) {
    if (uint64_t(Handle) + SRegSlotSize <= CPU.Regs[SSP])
      return Error::success();
    return makeError("SReg {0} is not allocated: the depth at ssp is {1}",
                     getSRegIndex(Handle), getDepth(SRegWindow, CPU.Regs[SSP]));
  }
  auto Above = Parked.upper_bound(Handle);
  if (Above != Parked.begin() && Handle < std::prev(Above)->second)
    return Error::success();
  return makeError("SReg {0} is not allocated: it is outside this thread's "
                   "range, and no other thread holds it",
                   getSRegIndex(Handle));
}

Error SRegUnit::reach(uint32_t Handle) {
  if (!SRegWindow.contains(Handle)) {
    if (Error E = checkMemoryWord(Handle))
      return E;
  } else if (Handle % SRegSlotSize) {
    return makeTrap(R0CauseBadHandle, Handle,
                    "bad SReg handle: {0} is misaligned", hex(Handle));
  } else if (Error E = checkAllocated(Handle)) {
    return E;
  } else if (getSRegIndex(Handle) >= CPU.Control[R0ControlSlots]) {
    return makeTrap(R0CauseBadHandle, Handle,
                    "SReg overflow area exhausted (see --sreg-overflow): "
                    "SReg {0} is past {1} registers and {2} slots",
                    getSRegIndex(Handle), Options.SRegs, Options.OverflowSlots);
  }
  if (!isInMemory(Handle))
    return Error::success();
  Wires.Counts.stall(Stall::MemoryReply, Options.MemoryReplyCost, Handle);
  return Wires.Events.fireUntil(Wires.now());
}

Error SRegUnit::request(uint32_t Handle, uint32_t Kind,
                        std::array<uint32_t, 3> Operands) {
  if (Error E = reach(Handle))
    return E;
  uint64_t ReplyCost = isInMemory(Handle) ? Options.MemoryReplyCost : 0;
  if (Error E = Queue.issue(Handle, Kind, Operands, ReplyCost))
    return E;
  Slot S = getSlot(Handle);
  setSlot(Handle, {S.Pending + 1, S.Value});
  if (!SRegWindow.contains(Handle))
    ++Wires.Counts.MemoryWordRequests;
  else if (isInMemory(Handle))
    ++Wires.Counts.OverflowRequests;
  return Error::success();
}

void SRegUnit::deliver(uint32_t Handle, uint32_t Reply) {
  Slot S = getSlot(Handle);
  setSlot(Handle, {S.Pending - 1, S.Value + Reply});
}

Expected<uint32_t> SRegUnit::wait(uint32_t Handle) {
  if (Error E = reach(Handle))
    return E;
  if (Error E = Queue.drain(Range::ofSize(Handle, 1)))
    return E;
  Slot S = getSlot(Handle);
  if (S.Pending)
    return makeError("the wait would never end: the reply word at {0} did not "
                     "start as zero, or was overwritten",
                     hex(Handle));
  setSlot(Handle, {});
  return S.Value;
}

Expected<uint32_t> SRegUnit::poll(uint32_t Handle) {
  if (Error E = reach(Handle))
    return E;
  uint32_t Pending = getSlot(Handle).Pending;
  // Nothing else would end a polling loop.
  if (Options.Order == AsyncOrder::Latest)
    if (Error E = Queue.drain(Range::ofSize(Handle, 1), /*CanLeave=*/false))
      return E;
  return Pending;
}

Error SRegUnit::clear(uint32_t Handle) {
  if (Error E = reach(Handle))
    return E;
  uint32_t Granule = CPU.Control[R0ControlGranule];
  Range Slots = Range::ofSize(Handle, SRegSlotSize);
  if (SRegWindow.contains(Handle))
    Slots =
        Range::ofSize(Handle - getSRegIndex(Handle) % Granule * SRegSlotSize,
                      uint64_t(Granule) * SRegSlotSize);
  if (Error E = Queue.drain(Slots))
    return E;
  for (uint64_t Each = Slots.Begin; Each < Slots.End; Each += SRegSlotSize)
    setSlot(Each, {});
  ++Wires.Counts.SRegClears;
  return Error::success();
}

Error SRegUnit::movePointer(uint32_t Old) {
  uint32_t New = CPU.Regs[SSP];
  Range Own = getRange();
  uint32_t Depth = getDepth(Own, New);
  if (CPU.Control[R0ControlSRegLimit] && New > Own.End)
    return makeTrap(R0CauseSRegLimit, New,
                    "SReg range overflow: the thread needs {0} SRegs, and its "
                    "range has {1} (see r0-sreg-depth)",
                    Depth, getDepth(Own, Own.End));
  if (CPU.Control[R0ControlSRegLimit] && New < Own.Begin)
    return makeTrap(R0CauseSRegLimit, New,
                    "ssp would be {0}, below the base of its range", hex(New));

  auto Above = Stack.lower_bound(std::min<uint64_t>(Old, Own.End));
  if (Above != Stack.begin()) {
    auto [Handle, Top] = *std::prev(Above);
    if (Own.contains(Handle) && uint64_t(Handle) + SRegSlotSize > New)
      return makeError("ssp was lowered over SReg {0}, which is not zero: "
                       "pending {1}, value {2}",
                       getSRegIndex(Handle), Top.Pending, Top.Value);
  }
  Monitor &Counts = Wires.Counts;
  ++Counts.SSPWrites;
  Counts.SRegPeak = std::max<uint64_t>(Counts.SRegPeak, Depth);
  if (std::exchange(ReportedDepth, Depth) != Depth)
    for (Observer *O : Counts.Observers)
      O->depthChanged(Depth);
  return Error::success();
}

void SRegUnit::leaveRange() {
  Range Own = getRange();
  if (Own.Begin < CPU.Regs[SSP] && CPU.Regs[SSP] <= Own.End)
    Parked[Own.Begin] = CPU.Regs[SSP];
  else
    Parked.erase(Own.Begin);
}

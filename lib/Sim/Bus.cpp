//===- Bus.cpp - Where the CPU's loads and stores go ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Bus.h"
#include "Trap.h"

using namespace llvm;
using namespace r0::sim;

bool Bus::attach(Range Addresses, Device &New) {
  for (Range Taken : make_first_range(Devices))
    if (Taken.overlaps(Addresses))
      return false;
  Devices.emplace_back(Addresses, &New);
  return true;
}

void Bus::replaceDevices(Device &StandIn) {
  Devices = {{{DeviceWindow.Begin, SRegWindow.Begin}, &StandIn}};
}

Device *Bus::findDevice(Range Bytes) const {
  for (auto [Addresses, Owner] : Devices)
    if (Addresses.contains(Bytes))
      return Owner;
  return nullptr;
}

Expected<Device *> Bus::route(Access Kind, uint32_t Address, uint32_t Size) {
  Range Bytes = Range::ofSize(Address, Size);
  if (Address >= DeviceWindow.Begin && Address % Size == 0)
    if (Device *Owner = findDevice(Bytes)) {
      if (Size != 4 && Owner->takesOnlyWords())
        return makeTrap(Kind == Access::Load ? R0CauseBadLoad : R0CauseBadStore,
                        Address, "the device at {0} takes only words",
                        hex(Address));
      return Owner;
    }

  if (Error E = Mem.check(Kind, Address, Size))
    return E;
  if (Error E = Queue.check(Kind, Bytes))
    return E;
  if (FarWindow.contains(Address))
    Counts.stall(Stall::Far, Options.FarCost);
  return nullptr;
}

Expected<uint32_t> Bus::load(uint32_t Address, uint32_t Size) {
  Device *Owner;
  if (Error E = route(Access::Load, Address, Size).moveInto(Owner))
    return E;
  if (Owner)
    return Owner->read(Address, Size);
  uint32_t Value = 0;
  std::memcpy(&Value, Mem.at(Address), Size);
  return Value;
}

Error Bus::store(uint32_t Address, uint32_t Size, uint32_t Value) {
  Device *Owner;
  if (Error E = route(Access::Store, Address, Size).moveInto(Owner))
    return E;
  Value &= maskTrailingOnes<uint32_t>(8 * Size);
  if (!Owner) {
    Mem.willWrite(Range::ofSize(Address, Size));
    std::memcpy(Mem.at(Address), &Value, Size);
  } else if (Error E = Owner->write(Address, Size, Value)) {
    return E;
  }
  if (OnStore)
    OnStore(Address, Size, Value);
  return Error::success();
}

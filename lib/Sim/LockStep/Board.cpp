//===- Board.cpp - What a core under test is wired to ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Board.h"

using namespace llvm;
using namespace r0::sim;

/// The bit of the data bus at which the byte at \p Address starts.
static unsigned getLane(uint32_t Address) { return Address % 4 * 8; }

bool Board::answers(Access Kind, uint32_t Address, uint32_t Size) const {
  Range Bytes = Range::ofSize(Address, Size);
  if (!isPowerOf2_32(Size) || Size > 4 || Address & (Size - 1))
    return false;
  if (Address < DeviceWindow.Begin)
    return M.Mem.allows(Kind, Bytes);
  if (SRegWindow.contains(Address))
    return Size == 4 && getSRegIndex(Address) < M.CPU.Control[R0ControlSlots];
  Device *Owner = M.Wires.findDevice(Bytes);
  return Owner && (Size == 4 || !Owner->takesOnlyWords());
}

Expected<uint32_t> Board::read(uint32_t Address, uint32_t Size) {
  if (Address < DeviceWindow.Begin)
    return M.Mem.readWord(alignDown(Address, 4));
  if (SRegWindow.contains(Address))
    return Overflow.lookup(Address);
  uint32_t Value;
  if (Error E = M.Wires.load(Address, Size).moveInto(Value))
    return E;
  Value &= maskTrailingOnes<uint32_t>(8 * Size);
  DeviceReads.push_back({Address, Value, getCycles()});
  return Value << getLane(Address);
}

Error Board::write(uint32_t Address, uint32_t Size, uint32_t Value) {
  if (!SRegWindow.contains(Address))
    return M.Wires.store(Address, Size, Value >> getLane(Address));
  Overflow[Address] = Value;
  return Error::success();
}

Error Board::clock(const R0CoreOutputs &Core, R0CoreInputs &Inputs) {
  if (answers(Access::Store, Core.WriteAddress, Core.WriteBytes))
    if (Error E = write(Core.WriteAddress, Core.WriteBytes, Core.WriteData))
      return E;

  // Data lasts one cycle, so that a core cannot rely on more by mistake.
  constexpr uint32_t NoData = 0xFDBADBAD;
  bool Reads = answers(Access::Load, Core.ReadAddress, Core.ReadBytes);
  Inputs.ReadData = NoData;
  Inputs.ReadError = Core.ReadBytes && !Reads;
  if (Reads)
    if (Error E =
            read(Core.ReadAddress, Core.ReadBytes).moveInto(Inputs.ReadData))
      return E;

  Inputs.FetchError =
      Core.FetchAddress % 4 || !M.Mem.canExecute(Core.FetchAddress);
  Inputs.FetchData =
      Inputs.FetchError ? NoData : M.Mem.readWord(Core.FetchAddress);

  if (Core.Replies)
    M.Lines.raise(R0_REPLY);
  M.Counts.stall(Stall::Sleep, 1);
  if (Error E = M.Events.fireUntil(getCycles()))
    return E;
  Inputs.Interrupt = M.Lines.isRaised();
  return Error::success();
}

Error Board::flush() {
  // A run of no cycles does nothing else.
  Outcome End = M.run(getCycles());
  return End.Kind == Outcome::Trapped ? createStringError(End.Message)
                                      : Error::success();
}

//===- Threads.cpp - The program's threads --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Debug/Threads.h"
#include "Debug/Inspection.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace r0::sim;

static constexpr ThreadId MainId = 1;

// The layout of struct __r0_thread, in runtime/threads/thread.h: r16 to r31,
// then these control registers.
static constexpr unsigned FirstSaved = 16;
static constexpr R0Control SavedControls[] = {
    R0ControlStatus, R0ControlThread, R0ControlStackLimit, R0ControlSRegBase,
    R0ControlSRegLimit};
static constexpr uint32_t AboveOffset = 116;

static std::optional<uint32_t> getSavedOffset(unsigned Register) {
  // It will go on by returning from __r0_switch_thread.
  if (Register == PCNumber)
    Register = RA;
  if (FirstSaved <= Register && Register <= RA)
    return 4 * (Register - FirstSaved);
  for (auto [Index, Control] : enumerate(SavedControls))
    if (Register == FirstControlNumber + Control)
      return 4 * (PCNumber - FirstSaved + Index);
  return std::nullopt;
}

Threads::Threads(Machine &M)
    : M(M), Head(M.Program.findSymbol("__r0_threads")) {
  if (Head) {
    Current = M.Program.findSymbol("__r0_current");
    Main = M.Program.findSymbol("__r0_main");
  }
}

std::optional<uint32_t> Threads::follow(std::optional<uint32_t> Address) const {
  auto CanRead = [&](uint32_t Begin, uint32_t Size) {
    return Begin && Begin % 4 == 0 &&
           M.Mem.allows(Access::Load, Range::ofSize(Begin, Size));
  };
  if (!Address || !CanRead(*Address, 4) ||
      !CanRead(M.Mem.readWord(*Address), AboveOffset + 4))
    return std::nullopt;
  return M.Mem.readWord(*Address);
}

std::vector<uint32_t> Threads::listRecords() const {
  SetVector<uint32_t, std::vector<uint32_t>, std::set<uint32_t>> Records;
  std::optional<uint32_t> Record = follow(Head);
  while (Record && Records.insert(*Record))
    Record = follow(*Record + AboveOffset);
  return Records.takeVector();
}

ThreadId Threads::getId(uint32_t Record) const {
  return Record == Main ? MainId : Record;
}

ThreadId Threads::getRunning() const {
  // __r0_current changes before the old thread is saved, and sbase just after.
  uint32_t BaseOffset =
      getSavedOffset(FirstControlNumber + R0ControlSRegBase).value_or(0);
  for (uint32_t Record : listRecords())
    if (M.Mem.readWord(Record + BaseOffset) == M.CPU.Control[R0ControlSRegBase])
      return getId(Record);
  // A thread leaves the list just before it ends.
  std::optional<uint32_t> Record = follow(Current);
  return Record ? getId(*Record) : MainId;
}

std::vector<ThreadId> Threads::list() const {
  std::set<ThreadId> All = {getRunning()};
  for (uint32_t Record : listRecords())
    All.insert(getId(Record));
  return {All.begin(), All.end()};
}

std::optional<uint32_t> Threads::findSaved(ThreadId Thread,
                                           unsigned Register) const {
  std::optional<uint32_t> Record = Thread == MainId ? Main : Thread;
  std::optional<uint32_t> Offset = getSavedOffset(Register);
  if (!Record || !Offset ||
      !M.Mem.allows(Access::Load, Range::ofSize(*Record, AboveOffset)))
    return std::nullopt;
  return *Record + *Offset;
}

std::optional<uint32_t> Threads::read(ThreadId Thread,
                                      unsigned Register) const {
  if (Register == 0 || Thread == getRunning())
    return readRegister(M, Register);
  if (std::optional<uint32_t> Address = findSaved(Thread, Register))
    return M.Mem.readWord(*Address);
  return std::nullopt;
}

bool Threads::write(ThreadId Thread, unsigned Register, uint32_t Value) {
  if (Thread == getRunning()) {
    writeRegister(M, Register, Value);
    return true;
  }
  std::optional<uint32_t> Address = findSaved(Thread, Register);
  char Bytes[4];
  support::endian::write32le(Bytes, Value);
  return Address && Register < SSP &&
         writeMemory(M, *Address, {Bytes, sizeof(Bytes)});
}

//===- SRegUnit.h - The slots that replies land in --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A handle names one of three things, which differ only in cost: a register, a
// slot of the overflow area above the registers, or a reply word anywhere in
// the program's memory.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_SREGUNIT_H
#define R0_LIB_SIM_SREGUNIT_H

#include "RequestQueue.h"

namespace r0::sim {

class SRegUnit {
public:
  SRegUnit(const Config &Options, const State &CPU, Memory &Mem,
           RequestQueue &Queue, Wiring Wires)
      : Options(Options), CPU(CPU), Mem(Mem), Queue(Queue), Wires(Wires) {}

  struct Slot {
    uint32_t Pending, Value;
  };

  // The four instructions.
  llvm::Error request(uint32_t Handle, uint32_t Kind,
                      std::array<uint32_t, 3> Operands);
  llvm::Expected<uint32_t> wait(uint32_t Handle);
  llvm::Expected<uint32_t> poll(uint32_t Handle);
  llvm::Error clear(uint32_t Handle);

  /// Checks a write to `ssp`, which held \p Old.
  llvm::Error movePointer(uint32_t Old);
  /// Called before a write to `sbase`, to remember how much of the range that
  /// is being left is in use.
  void leaveRange();

  /// Takes the reply to a request on \p Handle.
  void deliver(uint32_t Handle, uint32_t Reply);

  Slot getSlot(uint32_t Handle) const;

private:
  /// Checks \p Handle and charges for it.
  llvm::Error reach(uint32_t Handle);
  llvm::Error checkMemoryWord(uint32_t Handle) const;
  llvm::Error checkAllocated(uint32_t Handle) const;
  void setSlot(uint32_t Handle, Slot New);
  bool isInMemory(uint32_t Handle) const;
  Range getRange() const;

  const Config &Options;
  const State &CPU;
  Memory &Mem;
  RequestQueue &Queue;
  Wiring Wires;
  /// The slots of the stack that are not zero, by their handles.
  std::map<uint32_t, Slot> Stack;
  /// For each range that has been left, the part below its `ssp`.
  std::map<uint32_t, uint32_t> Parked;
  uint32_t ReportedDepth = 0;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_SREGUNIT_H

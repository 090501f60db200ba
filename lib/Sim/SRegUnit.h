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
  SRegUnit(const Config &Options, uint32_t Granule, Memory &Mem,
           RequestQueue &Queue, Monitor &Counts)
      : Options(Options), Granule(Granule), Mem(Mem), Queue(Queue),
        Counts(Counts) {}

  // The four instructions.
  llvm::Error request(uint32_t Handle, uint32_t Kind,
                      std::array<uint32_t, 3> Operands);
  llvm::Expected<uint32_t> wait(uint32_t Handle);
  llvm::Expected<uint32_t> poll(uint32_t Handle);
  llvm::Error clear(uint32_t Handle);

  /// Follows a write to `ssp`.
  llvm::Error movePointer(uint32_t Pointer);

  /// Takes the reply to a request on \p Handle.
  void deliver(uint32_t Handle, uint32_t Reply);

private:
  struct Slot {
    uint32_t Pending, Value;
  };

  /// Checks \p Handle and charges for it; getSlot() may then be called.
  llvm::Error reach(uint32_t Handle);
  llvm::Error checkMemoryWord(uint32_t Handle) const;
  Slot &getSlot(uint32_t Handle);
  bool isInMemory(uint32_t Handle) const;

  const Config &Options;
  uint32_t Granule;
  Memory &Mem;
  RequestQueue &Queue;
  Monitor &Counts;
  /// The slots below `ssp`.
  uint32_t Depth = 0;
  /// The stack, up to the highest slot in use. Those above it are zero.
  std::vector<Slot> Stack;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_SREGUNIT_H

//===- Board.h - What a core under test is wired to -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This is a machine whose own CPU never runs. It lends the core its memory and
// its devices, and the core's clock moves its time on.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_LOCKSTEP_BOARD_H
#define R0_LIB_SIM_LOCKSTEP_BOARD_H

#include "Machine.h"
#include "r0/LockStep.h"

namespace r0::sim {

class Board {
public:
  explicit Board(Machine &M) : M(M) {}

  /// Whether the access would be no bus error.
  bool answers(Access Kind, uint32_t Address, uint32_t Size) const;
  bool hasDevice(uint32_t Address) const {
    return M.Wires.findDevice(Range::ofSize(Address, 1));
  }

  /// One rising edge. The write comes first, so a read or a fetch sees it.
  llvm::Error clock(const R0CoreOutputs &Core, R0CoreInputs &Inputs);
  uint64_t getCycles() const { return M.Counts.getCycles(); }

  bool mayInterrupt() const { return M.Events.mayRaise(M.Lines.getEnabled()); }
  /// Lets the UART block on the host, if only it can wake the core.
  void setIdle(bool IsIdle) { M.CPU.IsAsleep = IsIdle; }
  /// Sends what the UART has kept back.
  llvm::Error flush();

  struct DeviceRead {
    uint32_t Address, Value;
    uint64_t Cycle;
  };
  /// Oldest first. Each must turn out to belong to an instruction that retires.
  std::deque<DeviceRead> DeviceReads;

private:
  llvm::Expected<uint32_t> read(uint32_t Address, uint32_t Size);
  llvm::Error write(uint32_t Address, uint32_t Size, uint32_t Value);

  Machine &M;
  /// The words of the SRegs' overflow area that have been written.
  llvm::DenseMap<uint32_t, uint32_t> Overflow;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_LOCKSTEP_BOARD_H

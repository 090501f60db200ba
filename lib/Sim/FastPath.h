//===- FastPath.h - Runs ordinary instructions quickly ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_FASTPATH_H
#define R0_LIB_SIM_FASTPATH_H

#include "Scoreboard.h"
#include "SparseBlock.h"

namespace r0::sim {

/// The CPU's registers, the predecoded code, and the handlers that run it.
class FastPath {
public:
  /// The most instructions that one call of run() may execute. It bounds the
  /// host's stack where the compiler makes no tail calls.
  static constexpr uint32_t MaxSlice = 1 << 14;

  State CPU = {};

  explicit FastPath(const Description &Machine);

  /// Executes \p Budget instructions, at least one, and returns true; or stops
  /// at one that needs the careful core. \p Base is the memory's at(0).
  bool run(uint32_t Budget, uint8_t *Base, Statistics &Counts);
  /// The same for a machine with latencies, where \p Budget is of cycles too.
  bool runTimed(uint32_t Budget, uint8_t *Base, Monitor &Counts,
                Scoreboard &Timing);

  /// The instruction at \p Address, or null if it has not been added.
  const Op *find(uint32_t Address) const {
    return hasEntry(Address) && getOp(Address).Opcode ? &getOp(Address)
                                                      : nullptr;
  }
  /// run() stops at \p I, unless \p IsOrdinary.
  llvm::Error add(const Op &I, bool IsOrdinary);
  /// Drops the instructions that these bytes hold.
  void forget(Range Bytes);
  void forgetAll() { Code.clear(); }

  /// From now on, run() stops short of taking `sp` below its limit.
  void guardStack();

  /// From now on, run() counts each instruction.
  void countExecutions();
  bool isCounting() const { return IsCounting; }
  uint64_t &getExecutions(uint32_t Address) const {
    return Executions.as<uint64_t>()[Address / 4];
  }
  /// The stretches of addresses for which there are counts, in order.
  std::vector<Range> getRegions() const;

private:
  struct Handlers;
  /// What a slice has left to do, and has done. It travels in two registers.
  struct Tally {
    uint64_t Budget;
    /// Loads in the low 16 bits, and stores in the next 16.
    uint64_t Accesses;
  };

  using Handler = void (*)(const Op *I, FastPath &Self, uint8_t *Base,
                           Tally Counts);

  static constexpr uint64_t RegionSize = 1 << 18;

  /// Each word of a region that is mapped has an entry, zero until it is
  /// filled. So has every word to which an instruction can lead directly.
  bool hasEntry(uint32_t Address) const {
    return IsMapped[Address / RegionSize];
  }
  Op &getOp(uint32_t Address) const { return Ops[Address / 4]; }
  llvm::Error mapEntry(uint32_t Address);

  const Operation *Operations;
  Op *Ops = nullptr;
  Tally FinalTally = {};
  /// A copy, so that the register that points at CPU reaches it too.
  std::array<Handler, 1024> Table;
  std::array<bool, (uint64_t(1) << 32) / RegionSize> IsMapped = {};
  SparseBlock Code, Executions;
  bool GuardsStack = false, IsCounting = false;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_FASTPATH_H

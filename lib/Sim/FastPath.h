//===- FastPath.h - Runs the ordinary instructions --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_FASTPATH_H
#define R0_LIB_SIM_FASTPATH_H

#include "Monitor.h"
#include "Support.h"

namespace r0::sim {

/// The CPU's registers, the predecoded code, and the handlers that run it.
class FastPath {
public:
  /// The most instructions that one call of run() may execute. It bounds the
  /// host's stack where the compiler makes no tail calls.
  static constexpr uint32_t MaxSlice = 1 << 14;

  uint32_t Regs[Discard + 1] = {};
  uint32_t PC = 0;

  FastPath();

  /// Executes \p Budget instructions, at least one, and returns true; or stops
  /// at one that needs the careful core. \p Base is the memory's at(0).
  bool run(uint32_t Budget, uint8_t *Base, Statistics &Counts);

  /// Every aligned address has an entry, which is zero until it is filled. So a
  /// jump needs no check of its range, and only what runs is decoded.
  Op &getOp(uint32_t Address) const { return Code.as<Op>()[Address / 4]; }

  /// Lets run() execute the decoded instruction at \p Address.
  void assignHandler(uint32_t Address);

  /// Makes run() count each instruction in \p Executions, by its address / 4.
  void countExecutions(uint64_t *Executions);

private:
  struct Handlers;
  /// What a slice has left to do, and has done. It travels in two registers.
  struct Tally {
    uint64_t Budget;
    /// Loads in the low 16 bits, and stores in the next 16.
    uint64_t Accesses;
  };

  using Handler = void (*)(const Op *I, FastPath &State, uint8_t *Base,
                           Tally Counts);

  LazyBlock Code{sizeof(Op) << 30};
  uint64_t *Executions = nullptr;
  Tally FinalTally = {};
  /// A copy, so that the register that points at Regs reaches it too.
  std::array<Handler, 1024> Table;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_FASTPATH_H

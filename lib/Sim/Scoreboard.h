//===- Scoreboard.h - When each result can be used --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_SCOREBOARD_H
#define R0_LIB_SIM_SCOREBOARD_H

#include "MCTargetDesc/R0MCTargetDesc.h"
#include "Monitor.h"

namespace r0::sim {

/// One instruction issues each cycle, once its sources are ready. Only a
/// machine whose description has latencies or a penalty needs this.
class Scoreboard {
public:
  explicit Scoreboard(const Description &Machine);

  /// Stalls until \p I can issue.
  void wait(const Op &I, Monitor &Counts) const {
    unsigned First = I.Opcode == llvm::R0::DESCRIBED
                         ? !I.getDescribed().ReadsResult
                         : Shapes[I.Opcode].Results;
    // The fields that it does not use name r0.
    uint64_t Now = Counts.getCycles(), Issue = Now;
    for (unsigned Field = First; Field != std::size(I.Regs); ++Field)
      Issue = std::max(Issue, Ready[I.Regs[Field]]);
    Counts.stall(Stall::Latency, Issue - Now);
  }

  /// Called once \p I has completed, and before it is counted.
  void complete(const Op &I, bool HasJumped, Monitor &Counts) {
    Shape S = Shapes[I.Opcode];
    if (I.Opcode == llvm::R0::DESCRIBED)
      S = {I.getDescribed().HasResult,
           unsigned(Machine.Operations[I.getDescribed().Index].Latency)};
    if (S.Results && I.Regs[0] != Discard)
      Ready[I.Regs[0]] = Counts.getCycles() + S.Latency;
    if (HasJumped)
      Counts.stall(Stall::Branch, Machine.TakenBranchPenalty);
  }

private:
  struct Shape {
    unsigned Results, Latency;
  };

  const Description &Machine;
  std::array<Shape, llvm::R0::INSTRUCTION_LIST_END> Shapes;
  std::array<uint64_t, Discard + 1> Ready = {};
};

} // namespace r0::sim

#endif // R0_LIB_SIM_SCOREBOARD_H

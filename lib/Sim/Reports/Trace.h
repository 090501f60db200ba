//===- Trace.h - A line for each instruction --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_REPORTS_TRACE_H
#define R0_LIB_SIM_REPORTS_TRACE_H

#include "Machine.h"
#include "Symbols.h"

namespace r0::sim {

class Trace : public Observer {
public:
  Trace(const Machine &M, llvm::raw_ostream &OS)
      : M(M), Names(M.Program), OS(OS) {}

  bool wantsToSee(const Op &) const override { return true; }
  void executed(const Op &I, uint32_t NextPC) override;
  void trapped(R0Cause Cause) override;
  void stalled(Stall Cause, uint64_t Cycles, uint32_t Handle) override;

private:
  const Machine &M;
  Symbols Names;
  llvm::raw_ostream &OS;
  const Function *Current = nullptr;
  /// The cycle at which the next instruction starts.
  uint64_t Cycle = 0;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_REPORTS_TRACE_H

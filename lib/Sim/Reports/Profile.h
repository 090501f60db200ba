//===- Profile.h - Where the cycles went ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The counts are exact. The fast path counts each instruction; only calls,
// returns and stalls come here, to keep a shadow of the call stack.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_REPORTS_PROFILE_H
#define R0_LIB_SIM_REPORTS_PROFILE_H

#include "Machine.h"
#include "Symbols.h"

namespace r0::sim {

struct Cost {
  uint64_t Cycles = 0, Instructions = 0, Loads = 0, Stores = 0;

  /// Adds \p Other, less \p Less.
  void add(const Cost &Other, const Cost &Less);
  void add(const Cost &Other) { add(Other, {}); }
};

class Profile : public Observer {
public:
  explicit Profile(Machine &M);

  bool wantsToSee(const Op &I) const override;
  void executed(const Op &I, uint32_t NextPC) override;
  void stalled(Stall Cause, uint64_t Cycles, uint32_t Handle) override;

  /// Ends the calls that have not returned. Call it before printing.
  void finish();

  /// Each function's own cost, the dearest first.
  void printTable(llvm::raw_ostream &OS) const;
  void printCallgrind(llvm::raw_ostream &OS) const;

private:
  /// All the calls from one instruction to one address.
  struct Arc {
    uint64_t Calls = 0;
    Cost Inclusive;
    /// The stack pointer of its innermost open call.
    std::optional<uint32_t> OpenAt;
  };

  struct OpenCall {
    Arc *Via;
    Cost AtEntry;
    uint32_t StackPointer, ReturnAddress;
    /// What Via->OpenAt was before.
    std::optional<uint32_t> Outer;
  };

  Cost getTotal() const;
  /// The cost of each instruction that ran, by address.
  std::map<uint32_t, Cost> getInstructionCosts() const;
  void beginCall(uint32_t From, uint32_t To);
  template <typename Predicate> void endCallsWhile(Predicate HasEnded);

  const Machine &M;
  Symbols Names;
  std::map<uint32_t, uint64_t> StallCycles;
  std::map<std::pair<uint32_t, uint32_t>, Arc> Arcs;
  std::vector<OpenCall> Stack;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_REPORTS_PROFILE_H

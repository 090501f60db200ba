//===- SRegView.h - The SRegs and their requests ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEBUG_SREGVIEW_H
#define R0_LIB_SIM_DEBUG_SREGVIEW_H

#include "Debug/Threads.h"

namespace r0::sim {

class SRegView final : public Observer {
public:
  explicit SRegView(const Machine &M) : M(M) {}

  bool hasRequests() const { return !InFlight.empty(); }
  /// Prints the slots of \p Thread, and any other that a request replies into.
  void print(const Threads &All, ThreadId Thread, llvm::raw_ostream &OS) const;

private:
  struct Request {
    RequestEvent Event;
    uint64_t Cycle;
    uint32_t PC;
  };

  void requestIssued(const RequestEvent &Event) override;
  void requestCompleted(const RequestEvent &Event, uint32_t Reply) override;
  void printSlot(uint32_t Handle, llvm::raw_ostream &OS) const;

  const Machine &M;
  /// By their serial numbers.
  std::map<uint64_t, Request> InFlight;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEBUG_SREGVIEW_H

//===- Timeline.h - Requests, stalls and depth over time --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_REPORTS_TIMELINE_H
#define R0_LIB_SIM_REPORTS_TIMELINE_H

#include "Machine.h"
#include "Symbols.h"
#include "llvm/Support/JSON.h"

namespace r0::sim {

/// Writes Chrome's trace events, which Perfetto opens, as the run goes. Their
/// unit is the microsecond, and here it stands for a cycle.
class Timeline : public Observer {
public:
  Timeline(const Machine &M, llvm::raw_ostream &OS);
  ~Timeline() override;

  void stalled(Stall Cause, uint64_t Cycles, uint32_t Handle) override;
  void busy(llvm::StringRef Device, uint32_t Place, uint64_t From,
            uint64_t Cycles) override;
  void requestIssued(const RequestEvent &Request) override;
  void requestCompleted(const RequestEvent &Request, uint32_t Reply) override;
  void depthChanged(uint32_t Depth) override;

private:
  void write(const char *Phase, llvm::StringRef Name, llvm::json::Object Args,
             llvm::json::Object Fields = {});
  void writeRequest(const char *Phase, const RequestEvent &Request,
                    llvm::json::Object Args, int Change);

  const Machine &M;
  Symbols Names;
  llvm::json::OStream JSON;
  int InFlight = 0;
  /// The track of each device that has been busy, by its place.
  std::map<uint32_t, unsigned> Tracks;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_REPORTS_TIMELINE_H

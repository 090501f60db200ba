//===- Stats.cpp - A run's totals, as JSON --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Stats.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

void r0::sim::printStatistics(const Statistics &Counts, raw_ostream &OS) {
  json::OStream JSON(OS, /*IndentSize=*/2);
  JSON.object([&] {
    JSON.attribute("instructions", Counts.Instructions);
    JSON.attribute("cycles", Counts.getCycles());
    JSON.attribute("loads", Counts.Loads);
    JSON.attribute("stores", Counts.Stores);
    JSON.attribute("requests", Counts.Requests);
    JSON.attribute("sreg_overflow_requests", Counts.OverflowRequests);
    JSON.attribute("memory_word_requests", Counts.MemoryWordRequests);
    JSON.attribute("sreg_peak", Counts.SRegPeak);
    JSON.attribute("ssp_writes", Counts.SSPWrites);
    JSON.attribute("sreg_clears", Counts.SRegClears);
    JSON.attribute("interrupts", Counts.Interrupts);
    JSON.attribute("faults", Counts.Faults);
    for (auto [Name, Cycles] : zip_equal(StallNames, Counts.Stalls))
      JSON.attribute(std::string(Name) + "_stalls", Cycles);
  });
  OS << '\n';
}

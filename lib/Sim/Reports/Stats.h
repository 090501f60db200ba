//===- Stats.h - A run's totals, as JSON ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_REPORTS_STATS_H
#define R0_LIB_SIM_REPORTS_STATS_H

#include "Monitor.h"
#include "llvm/Support/raw_ostream.h"

namespace r0::sim {

void printStatistics(const Statistics &Counts, llvm::raw_ostream &OS);

} // namespace r0::sim

#endif // R0_LIB_SIM_REPORTS_STATS_H

//===- Frequencies.h - How often each block runs ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_FREQUENCIES_H
#define R0_LIB_REGALLOC_MACHINE_FREQUENCIES_H

#include "Machine/MachineModel.h"

namespace llvm::coloring {

/// By block number: the runs for each call of the function.
std::vector<double> estimateFrequencies(const Analyses &F,
                                        Improvements Enabled);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_FREQUENCIES_H

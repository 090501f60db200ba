//===- SpareRegisters.h - Banks of more than 64 -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_REGALLOC_MACHINE_SPAREREGISTERS_H
#define R0_LIB_REGALLOC_MACHINE_SPAREREGISTERS_H

#include "Machine/MachineModel.h"
#include "Solver/Solve.h"

namespace llvm::coloring {

/// Settles values of \p Function in registers that have no lane. Returns
/// whether there were any, and so whether \p Chosen is out of date.
bool useSpareRegisters(const MachineModel &M, const Solution &Chosen,
                       Analyses &Function);

} // namespace llvm::coloring

#endif // R0_LIB_REGALLOC_MACHINE_SPAREREGISTERS_H

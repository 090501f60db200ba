//===- Backtrace.h - Where the program stopped ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_REPORTS_BACKTRACE_H
#define R0_LIB_SIM_REPORTS_BACKTRACE_H

#include "Machine.h"

namespace r0::sim {

/// Prints the innermost calls, inlined ones too, with their source lines.
void printBacktrace(const Machine &M, llvm::raw_ostream &OS);

} // namespace r0::sim

#endif // R0_LIB_SIM_REPORTS_BACKTRACE_H

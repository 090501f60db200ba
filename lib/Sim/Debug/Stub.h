//===- Stub.h - Serving a debugger ------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEBUG_STUB_H
#define R0_LIB_SIM_DEBUG_STUB_H

#include "Debug/Packets.h"
#include "Machine.h"

namespace r0::sim {

struct SessionEnd {
  enum { Finished, Detached, Killed, Dropped } Kind;
  /// How the program ended, if it finished.
  Outcome Last = {};
};

/// Answers GDB's remote protocol on \p Debugger, and runs \p M as it asks.
/// docs/debugging.md lists the packets.
SessionEnd serveDebugger(Machine &M, Channel &Debugger);

} // namespace r0::sim

#endif // R0_LIB_SIM_DEBUG_STUB_H

//===- CopyEngine.h - The built-in DMA engine -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_COPYENGINE_H
#define R0_LIB_SIM_COPYENGINE_H

#include "r0/Device.h"

namespace r0::sim {

/// Copies C bytes from B to A, and replies with their sum. \p Bandwidth is in
/// bytes a cycle, or 0 for no limit, and must outlive the engine.
R0Device makeCopyEngine(const uint64_t &Bandwidth);

} // namespace r0::sim

#endif // R0_LIB_SIM_COPYENGINE_H

//===- RegAllocColoring.h - The colouring allocator -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_REGALLOCCOLORING_H
#define R0_REGALLOCCOLORING_H

namespace llvm {

class FunctionPass;

/// Creates the pass behind -regalloc=coloring. Like Greedy, it leaves its
/// result in VirtRegMap, so VirtRegRewriter must follow it.
FunctionPass *createColoringRegisterAllocator();

/// Tells it that a reload can stall for so many cycles. It is 0 by default.
void setColoringReloadDelay(unsigned Cycles);

} // namespace llvm

#endif // R0_REGALLOCCOLORING_H

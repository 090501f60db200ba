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

} // namespace llvm

#endif // R0_REGALLOCCOLORING_H

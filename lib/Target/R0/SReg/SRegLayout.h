//===- SRegLayout.h - Lifetimes and slots of SRegs --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Decides where each SReg is held, and in which slots of the function's frame.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_SREGLAYOUT_H
#define R0_LIB_TARGET_R0_SREG_SREGLAYOUT_H

#include "SRegFlow.h"

namespace r0::sreg {

enum class LayoutKind {
  /// Every SReg is held for the whole call, and the first declared is highest.
  Frame,
  /// All are held from entry, each until it is clean and no use is reachable.
  Early,
  /// Each is held only while it is live, and disjoint lifetimes share slots.
  Packed,
};

/// A value at each point of a block.
template <typename T> struct AlongBlock {
  T Entry;
  std::vector<T> AtEvent;
  T Exit;
};

struct Layout {
  LayoutKind Kind;
  /// The lowest slot of each SReg, counted from the frame's base.
  llvm::SmallVector<unsigned> Slots;
  /// The SRegs that are held at some point. The others' slots mean nothing.
  llvm::BitVector EverHeld;
  /// For each block, one more than the highest slot that is held.
  std::vector<AlongBlock<unsigned>> Heights;
};

/// A caller of setjmp gets LayoutKind::Frame, whatever \p Kind is.
Layout computeLayout(const FlowGraph &Graph, const std::vector<State> &Entry,
                     LayoutKind Kind);

} // namespace r0::sreg

#endif // R0_LIB_TARGET_R0_SREG_SREGLAYOUT_H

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
#include "SRegSlots.h"

namespace r0::sreg {

enum class LayoutKind {
  /// Every SReg is held for the whole call, and the first declared is highest.
  Frame,
  /// All are held from entry, each until it is clean and no use is reachable.
  Early,
  /// Each is held only while it is live, and disjoint lifetimes share slots.
  Packed,
};

struct Layout {
  LayoutKind Kind;
  /// The lowest slot of each SReg, counted from the frame's base.
  llvm::SmallVector<unsigned> Slots;
  /// The SRegs that are held at some point. The others' slots mean nothing.
  llvm::BitVector EverHeld;
  SlotMap Holders;
  /// At each point, one more than the highest slot that is held.
  std::vector<unsigned> Heights;

  // A block's points are its entry, each of its events, and its exit.
  unsigned atEntry(unsigned B) const { return FirstPoints[B]; }
  unsigned atEvent(unsigned B, unsigned I) const { return atEntry(B) + 1 + I; }
  unsigned atExit(unsigned B) const { return atEntry(B + 1) - 1; }
  /// For each block, and then the count of all points.
  std::vector<unsigned> FirstPoints = {0};
};

/// A caller of setjmp gets LayoutKind::Frame, whatever \p Kind is.
Layout computeLayout(const FlowGraph &Graph, const std::vector<State> &Entry,
                     LayoutKind Kind);

} // namespace r0::sreg

#endif // R0_LIB_TARGET_R0_SREG_SREGLAYOUT_H

//===- SRegFlow.h - What a function does to its SRegs -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A control-flow graph of events, and the state that they leave each SReg in.
// The lifetime, layout and planning algorithms see a function only in this
// form, so they know nothing of IR or of machine instructions.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_TARGET_R0_SREG_SREGFLOW_H
#define R0_LIB_TARGET_R0_SREG_SREGFLOW_H

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/SmallVector.h"
#include <memory>
#include <vector>

namespace r0::sreg {

enum class EventKind {
  /// The SReg's scope opens.
  Begin,
  /// Its scope closes, and whatever is in flight must be drained.
  End,
  /// Its handle goes where we cannot follow it.
  Capture,
  /// A request may start on it, here or in a callee.
  Dirty,
  /// These two bracket an operation that needs the slot and starts nothing.
  Use,
  Done,
  /// A wait has certainly emptied the element.
  Clean,

  // The rest concern no one SReg.

  /// A callee, or sreg_depth, sees ssp.
  Call,
  /// setjmp returns, perhaps from any later point of the function.
  Reenter,
  Return,
};

struct Event {
  static constexpr int AnyElement = -1;

  EventKind Kind;
  unsigned SReg = 0;
  int Element = AnyElement;
  /// For End: another End follows with no code between, and can share a clear.
  bool JoinsNext = false;

  bool namesSReg() const { return Kind < EventKind::Call; }
};

struct Block {
  std::vector<Event> Events;
  llvm::SmallVector<unsigned, 2> Successors;
  /// Its last call may go straight to a successor, so ssp cannot move after it.
  bool MayUnwind = false;

  bool endsInInvoke() const {
    return MayUnwind && !Events.empty() &&
           Events.back().Kind == EventKind::Call;
  }
};

struct FlowGraph {
  /// The slots in each SReg, in order of declaration. An array is one SReg.
  llvm::SmallVector<unsigned> Sizes;
  /// The first is the entry, and nothing branches to it.
  std::vector<Block> Blocks;
  /// The blocks of each loop, with those of the loops inside it.
  std::vector<std::vector<unsigned>> Loops;

  bool callsSetjmp() const;
};

/// What may hold at one point, on some path to it.
class State {
public:
  explicit State(const FlowGraph &Graph);

  void apply(const Event &E);

  /// Adds what may hold in \p Other, and returns whether that is anything new.
  bool merge(const State &Other);

  /// Whether the slot may not be zero.
  bool isDirty(unsigned SReg, unsigned Element) const {
    return Dirty[first(SReg) + Element];
  }

  /// An SReg needs its slots while any of them is dirty, and while it is in
  /// use.
  bool isLive(unsigned SReg) const { return AnyDirty[SReg] || InUse[SReg]; }
  llvm::BitVector getLive() const;

private:
  unsigned first(unsigned SReg) const { return (*Firsts)[SReg]; }
  void setDirty(unsigned SReg);

  /// Where each SReg's elements start in Dirty, and then where the last ends.
  std::shared_ptr<std::vector<unsigned>> Firsts;
  llvm::BitVector Dirty, AnyDirty, InUse, InScope, Captured;
};

/// The state on entry to each block.
std::vector<State> computeEntryStates(const FlowGraph &Graph);

} // namespace r0::sreg

#endif // R0_LIB_TARGET_R0_SREG_SREGFLOW_H

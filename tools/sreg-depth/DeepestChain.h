//===- DeepestChain.h - The worst case of a call graph ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_SREG_DEPTH_DEEPESTCHAIN_H
#define R0_TOOLS_SREG_DEPTH_DEEPESTCHAIN_H

#include "CallGraph.h"

namespace r0::sreg {

struct Chain {
  /// From the root downwards. An unbounded chain ends at a function that is in
  /// it already.
  std::vector<unsigned> Functions;
  /// None if some recursion holds an SReg across a call.
  std::optional<uint64_t> Depth;
};

/// A function that \p Root can reach, and that has a doubt.
const CallGraphNode *findDoubt(const CallGraph &Graph, unsigned Root);

Chain findDeepestChain(const CallGraph &Graph, unsigned Root);

} // namespace r0::sreg

#endif // R0_TOOLS_SREG_DEPTH_DEEPESTCHAIN_H

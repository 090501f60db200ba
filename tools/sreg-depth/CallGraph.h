//===- CallGraph.h - Who calls whom, holding how many SRegs -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_SREG_DEPTH_CALLGRAPH_H
#define R0_TOOLS_SREG_DEPTH_CALLGRAPH_H

#include "Image.h"

namespace r0::sreg {

struct CallGraphNode {
  std::string Name;
  /// The most SRegs that the function itself holds.
  unsigned Peak = 0;
  /// The index of each callee, and the most that are held while it runs.
  std::map<unsigned, unsigned> Calls;
  /// If the figures above cannot be trusted, what the function does to make
  /// them so.
  std::string Doubt;
};

struct CallGraph {
  /// Every indirect call goes to this node, which calls all the code whose
  /// address is taken.
  static constexpr unsigned Indirect = 0;

  std::vector<CallGraphNode> Nodes;
  /// The node of each root, in the order given.
  std::vector<unsigned> Roots;
  /// Where threads and handlers start.
  std::vector<unsigned> Threads, Handlers;
};

CallGraph buildCallGraph(const Image &Program, llvm::ArrayRef<uint32_t> Roots);

} // namespace r0::sreg

#endif // R0_TOOLS_SREG_DEPTH_CALLGRAPH_H

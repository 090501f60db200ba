//===- CallGraph.h - Who calls whom, holding how many SRegs -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_SREG_DEPTH_CALLGRAPH_H
#define R0_TOOLS_SREG_DEPTH_CALLGRAPH_H

#include "llvm/Object/ELFObjectFile.h"
#include <map>

namespace r0::sreg {

struct CallGraphNode {
  llvm::StringRef Name;
  /// The most SRegs that the function itself holds.
  unsigned Peak = 0;
  /// The index of each callee, and the most that are held while it runs.
  std::map<unsigned, unsigned> Calls;
};

/// Every indirect call goes to the last node, which calls each function whose
/// address is taken.
struct CallGraph {
  std::vector<CallGraphNode> Nodes;
  unsigned Entry = 0;
  /// Each function's index, under all of its names.
  std::multimap<llvm::StringRef, unsigned> ByName;

  unsigned getIndirect() const { return Nodes.size() - 1; }
};

llvm::Expected<CallGraph>
readCallGraph(const llvm::object::ELF32LEObjectFile &Program);

} // namespace r0::sreg

#endif // R0_TOOLS_SREG_DEPTH_CALLGRAPH_H

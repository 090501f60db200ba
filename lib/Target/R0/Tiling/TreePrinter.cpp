//===- TreePrinter.cpp - Shows a tree's tiles -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each line is a tile. The lines indented under it compute its `reg` leaves, in
// order; a `value` comes from outside the tree.
//
//   (store (load reg) reg): movem, cost 1 of 3
//     (add value 8): addi, cost 1 of 1
//     (add value 4): addi, cost 1 of 1
//
//===----------------------------------------------------------------------===//

#include "DAGForest.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "MCTargetDesc/R0Machine.h"
#include "llvm/IR/GlobalValue.h"
#include "llvm/MC/MCInstrInfo.h"

using namespace llvm;
using namespace llvm::R0;

using Match = Labeller<DAGForest>::Match;

static void printLeaf(raw_ostream &OS, SDValue N, StringRef Kind) {
  if (const auto *Constant = dyn_cast<ConstantSDNode>(N))
    OS << Constant->getSExtValue();
  else if (const auto *Global = dyn_cast<GlobalAddressSDNode>(N))
    Global->getGlobal()->printAsOperand(OS, /*PrintType=*/false);
  else
    OS << Kind;
}

/// Prints the part of the pattern at \p Position, and steps past it.
static void printPattern(raw_ostream &OS, const Match &Found,
                         ArrayRef<SDValue> Tiled, unsigned &Position) {
  const PatternNode &Part = Found.Chosen->Pattern[Position];
  SDValue N = Found.Nodes[Position++];
  if (Part.Kind == PatternNode::Leaf || Part.Kind == PatternNode::Literal)
    return printLeaf(OS, N, Part.Name);
  if (Part.Kind != PatternNode::Operator) {
    OS << (is_contained(Tiled, N) ? Part.Name : "value");
    return;
  }
  OS << '(' << StringRef(Part.Name).rtrim('_');
  for (unsigned I = 0; I != Part.NumChildren; ++I)
    printPattern(OS << ' ', Found, Tiled, Position);
  OS << ')';
}

void R0::printTiledTree(raw_ostream &OS, SDValue Root,
                        Labeller<DAGForest> &Tiler, const MCInstrInfo &MII) {
  SmallVector<std::pair<SDValue, unsigned>> Pending{{Root, 1}};
  while (!Pending.empty()) {
    auto [N, Depth] = Pending.pop_back_val();
    Match Found = *Tiler.choose(N);
    erase_if(Found.Subtrees, [&](SDValue Sub) { return !Tiler.choose(Sub); });

    unsigned Position = 0;
    printPattern(OS.indent(2 * Depth), Found, Found.Subtrees, Position);
    OS << ": ";
    for (const CodeStep &Step : Found.Chosen->Code)
      if (Step.Kind == CodeStep::Instruction)
        OS << (isOperation(Step.Value)
                   ? getMachine().Operations[(&Step)[-1].Value].Mnemonic
                   : MII.getName(Step.Value).lower())
           << ", ";
    OS << "cost " << Found.Chosen->Cost << " of " << Tiler.getCost(N) << '\n';

    for (SDValue Subtree : reverse(Found.Subtrees))
      Pending.push_back({Subtree, Depth + 1});
  }
}

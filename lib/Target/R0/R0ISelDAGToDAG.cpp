//===- R0ISelDAGToDAG.cpp - Instruction selection -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Covers a legal DAG with the tiles of R0Tiles.td. LLVM visits users before the
// nodes that they use, so the first visit to a tree labels all of it, and each
// visit emits one tile:
//
//   (store (load (add q, 8)), (add p, 4))   =>   t = LOAD q, 8; STORE t, p, 4
//
// What is not an expression goes to the patterns of R0InstrCompiler.td.
//
//===----------------------------------------------------------------------===//

#include "R0.h"
#include "R0TargetMachine.h"
#include "Tiling/DAGForest.h"
#include "Tiling/Fallback.h"
#include "llvm/CodeGen/FunctionLoweringInfo.h"
#include "llvm/CodeGen/SelectionDAGISel.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using R0::CodeStep;
using R0::TilingMethod;

#define DEBUG_TYPE "r0-isel"

static cl::opt<TilingMethod> Method(
    "r0-tiling", cl::desc("How to cover expression trees with instructions"),
    cl::init(TilingMethod::Optimal),
    cl::values(clEnumValN(TilingMethod::Naive, "naive", "One node a tile"),
               clEnumValN(TilingMethod::Munch, "munch", "Maximal munch"),
               clEnumValN(TilingMethod::Optimal, "optimal",
                          "Least cost, by dynamic programming")));

static cl::opt<std::string>
    PrintTiles("r0-print-tiles", cl::value_desc("function"),
               cl::desc("Print this function's trees, tiles and costs"));

namespace {

class R0DAGToDAGISel final : public SelectionDAGISel {
public:
  using SelectionDAGISel::SelectionDAGISel;

  void PreprocessISelDAG() override {
    Tiler.emplace(Trees.emplace(*CurDAG), Method);
  }
  void Select(SDNode *N) override;
  bool SelectInlineAsmMemoryOperand(const SDValue &Address,
                                    InlineAsm::ConstraintCode,
                                    std::vector<SDValue> &Operands) override {
    Operands.push_back(Address);
    return false;
  }

private:
  using Labeller = R0::Labeller<R0::DAGForest>;

  void emitTile(const Labeller::Match &Found);
  void replaceRoot(const Labeller::Match &Found, unsigned Opcode,
                   SmallVectorImpl<SDValue> &Operands);
  SDValue getLeafOperand(SDValue Leaf, const SDLoc &DL);
  SDValue shareHighHalf(SDValue Operand, const SDLoc &DL);

  std::optional<R0::DAGForest> Trees;
  std::optional<Labeller> Tiler;

#include "R0GenDAGISel.inc"
};

class R0DAGToDAGISelLegacy final : public SelectionDAGISelLegacy {
public:
  static inline char ID;

  R0DAGToDAGISelLegacy(R0TargetMachine &TM, CodeGenOptLevel Level)
      : SelectionDAGISelLegacy(ID,
                               std::make_unique<R0DAGToDAGISel>(TM, Level)) {}
};

} // namespace

void R0DAGToDAGISel::Select(SDNode *N) {
  if (N->isMachineOpcode()) {
    N->setNodeId(-1);
    return;
  }

  SDValue Root(N, 0);
  bool IsNewTree = !Tiler->isLabelled(Root);
  std::optional<Labeller::Match> Found = Tiler->choose(Root);
  if (!Found && R0::hasFallback(N->getOpcode())) {
    ReplaceUses(Root, R0::expandUncovered(N, *CurDAG));
    CurDAG->RemoveDeadNode(N);
    // New nodes may have the addresses of old ones.
    Tiler.emplace(*Trees, Method);
    return;
  }
  if (!Found)
    return SelectCode(N);

  if (IsNewTree && !PrintTiles.empty() && MF->getName() == PrintTiles) {
    errs() << "tree in " << printMBBReference(*FuncInfo->MBB) << ":\n";
    R0::printTiledTree(errs(), Root, *Tiler, *TII);
  }
  emitTile(*Found);
}

/// The form of \p Leaf that an instruction can hold.
SDValue R0DAGToDAGISel::getLeafOperand(SDValue Leaf, const SDLoc &DL) {
  if (const auto *Constant = dyn_cast<ConstantSDNode>(Leaf))
    return CurDAG->getTargetConstant(Constant->getAPIntValue(), DL, MVT::i32);
  if (const auto *Slot = dyn_cast<FrameIndexSDNode>(Leaf))
    return CurDAG->getTargetFrameIndex(Slot->getIndex(), MVT::i32);
  if (const auto *Global = dyn_cast<GlobalAddressSDNode>(Leaf))
    return CurDAG->getTargetGlobalAddress(Global->getGlobal(), DL, MVT::i32,
                                          Global->getOffset());
  if (const auto *Symbol = dyn_cast<ExternalSymbolSDNode>(Leaf))
    return CurDAG->getTargetExternalSymbol(Symbol->getSymbol(), MVT::i32);
  if (const auto *Label = dyn_cast<BlockAddressSDNode>(Leaf))
    return CurDAG->getTargetBlockAddress(Label->getBlockAddress(), MVT::i32,
                                         Label->getOffset());
  if (const auto *Table = dyn_cast<JumpTableSDNode>(Leaf))
    return CurDAG->getTargetJumpTable(Table->getIndex(), MVT::i32);
  if (const auto *Pool = dyn_cast<ConstantPoolSDNode>(Leaf))
    return CurDAG->getTargetConstantPool(Pool->getConstVal(), MVT::i32,
                                         Pool->getAlign(), Pool->getOffset());
  return Leaf;
}

/// %hi is the same throughout an aligned block of a global, so naming the
/// block's start lets the two words of a double share one `lui`.
SDValue R0DAGToDAGISel::shareHighHalf(SDValue Operand, const SDLoc &DL) {
  const auto *Global = dyn_cast<GlobalAddressSDNode>(Operand);
  if (!Global)
    return Operand;
  int64_t Block = R0::getHighHalfBlock(*Global->getGlobal());
  return CurDAG->getTargetGlobalAddress(Global->getGlobal(), DL, MVT::i32,
                                        Global->getOffset() & -Block);
}

void R0DAGToDAGISel::emitTile(const Labeller::Match &Found) {
  SDValue Root = Found.Nodes.front();
  SDLoc DL(Root);
  SmallVector<SDValue, 8> Stack;
  for (const CodeStep &Step : Found.Chosen->Code) {
    switch (Step.Kind) {
    case CodeStep::Node: {
      SDValue N = Found.Nodes[Step.Value];
      if (Found.Chosen->Pattern[Step.Value].Kind == R0::PatternNode::Leaf)
        N = getLeafOperand(N, DL);
      else if (isNullConstant(N))
        N = CurDAG->getRegister(R0::Zero, MVT::i32);
      Stack.push_back(N);
      break;
    }
    case CodeStep::Constant:
      Stack.push_back(CurDAG->getTargetConstant(Step.Value, DL, MVT::i32));
      break;
    case CodeStep::Register:
      Stack.push_back(CurDAG->getRegister(Step.Value, MVT::i32));
      break;
    case CodeStep::Transform:
      Stack.back() = CurDAG->getTargetConstant(
          Step.Apply(Trees->getConstant(Stack.back())), DL, MVT::i32);
      break;
    case CodeStep::Instruction: {
      if (Step.Value == R0::LUI)
        Stack.back() = shareHighHalf(Stack.back(), DL);
      // LLVM takes the source of a tied operand for a virtual register.
      if ((Step.Value == R0::OPERATE_UPDATE ||
           Step.Value == R0::OPERATE_LOAD_UPDATE) &&
          isa<RegisterSDNode>(Stack.front()))
        Stack.front() = CurDAG->getCopyFromReg(CurDAG->getEntryNode(), DL,
                                               R0::Zero, MVT::i32);
      if (&Step == &Found.Chosen->Code.back())
        return replaceRoot(Found, Step.Value, Stack);
      SDNode *Result =
          CurDAG->getMachineNode(Step.Value, DL, MVT::i32,
                                 ArrayRef(Stack).take_back(Step.NumOperands));
      Stack.pop_back_n(Step.NumOperands);
      Stack.push_back(SDValue(Result, 0));
      break;
    }
    }
  }

  // The tile has no instruction: its value is in a register already.
  SDValue Value = Stack.back();
  if (const auto *Reg = dyn_cast<RegisterSDNode>(Value))
    Value = CurDAG->getCopyFromReg(CurDAG->getEntryNode(), DL, Reg->getReg(),
                                   MVT::i32);
  ReplaceUses(Root, Value);
  CurDAG->RemoveDeadNode(Root.getNode());
}

/// Makes the tile's last instruction, which takes over the root's place in the
/// order of side effects, and that of a load that the tile covers.
void R0DAGToDAGISel::replaceRoot(const Labeller::Match &Found, unsigned Opcode,
                                 SmallVectorImpl<SDValue> &Operands) {
  SDNode *Root = Found.Nodes.front().getNode();
  SDLoc DL(Root);
  LoadSDNode *FoldedLoad = nullptr;
  for (auto [Part, N] : drop_begin(zip(Found.Chosen->Pattern, Found.Nodes)))
    if (Part.Kind == R0::PatternNode::Operator && isa<LoadSDNode>(N))
      FoldedLoad = cast<LoadSDNode>(N);

  SmallVector<MachineMemOperand *, 2> Accesses;
  if (FoldedLoad && !isa<StoreSDNode>(Root)) {
    Operands.push_back(FoldedLoad->getChain());
    MachineSDNode *New =
        CurDAG->getMachineNode(Opcode, DL, FoldedLoad->getVTList(), Operands);
    CurDAG->setNodeMemRefs(New, FoldedLoad->getMemOperand());
    SDValue From[] = {SDValue(Root, 0), SDValue(FoldedLoad, 1)};
    SDValue To[] = {SDValue(New, 0), SDValue(New, 1)};
    ReplaceUses(From, To, 2);
    return CurDAG->RemoveDeadNode(Root);
  }
  if (FoldedLoad) {
    SmallVector<SDValue> Chains =
        R0::DAGForest::getMergedChains(*FoldedLoad, *cast<StoreSDNode>(Root));
    Operands.push_back(CurDAG->getTokenFactor(DL, Chains));
    Accesses.push_back(FoldedLoad->getMemOperand());
  } else if (Root->values().end()[-1] == MVT::Other) {
    Operands.push_back(Root->getOperand(0));
  }
  if (const auto *Access = dyn_cast<MemSDNode>(Root))
    Accesses.push_back(Access->getMemOperand());

  MachineSDNode *New =
      CurDAG->getMachineNode(Opcode, DL, Root->getVTList(), Operands);
  CurDAG->setNodeMemRefs(New, Accesses);
  if (!FoldedLoad)
    return ReplaceNode(Root, New);
  SDValue From[] = {SDValue(Root, 0), SDValue(FoldedLoad, 1)};
  SDValue To[] = {SDValue(New, 0), SDValue(New, 0)};
  ReplaceUses(From, To, 2);
  CurDAG->RemoveDeadNode(Root);
}

INITIALIZE_PASS(R0DAGToDAGISelLegacy, DEBUG_TYPE, "R0 instruction selection",
                false, false)

FunctionPass *llvm::createR0ISelDAG(R0TargetMachine &TM,
                                    CodeGenOptLevel Level) {
  return new R0DAGToDAGISelLegacy(TM, Level);
}

#undef DEBUG_TYPE

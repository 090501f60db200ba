//===- TileEmitter.cpp - The TableGen backend for tiles -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// r0-tblgen flattens each Tile record into the arrays of Tile.h:
//
//   Tile<(add GPR:$a, const_s16:$c), (ADDI $a, $c)>
//
//   pattern, parents first:  add, register, constant if isInt<16>(C)
//   code, operands first:    node 1, node 2, ADDI of two operands
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Main.h"
#include "llvm/TableGen/Record.h"
#include "llvm/TableGen/TableGenBackend.h"

using namespace llvm;

namespace {

class FlatTile {
public:
  explicit FlatTile(const Record &Def) : Def(Def) {
    addPattern(Def.getValueAsDag("Tree"), "");
    addCode(Def.getValueAsDag("Code"), "");
  }

  std::string Pattern, Code;
  unsigned Cost = 0, MemoryAccesses = 0, Nodes = 0;

private:
  void addPattern(const Init *Node, StringRef Name);
  void addCode(const Init *Node, StringRef Name);
  void addInstruction(const Record &Inst, unsigned NumOperands);

  [[noreturn]] void fail(const Twine &Message) const {
    PrintFatalError(&Def, Message);
  }

  const Record &Def;
  StringMap<unsigned> Positions;
  unsigned PatternLength = 0;
};

} // namespace

static const Record *getDef(const Init *Node, StringRef Class) {
  const auto *Def = dyn_cast<DefInit>(Node);
  return Def && Def->getDef()->isSubClassOf(Class) ? Def->getDef() : nullptr;
}

static std::string makeFunction(StringRef Result, const Twine &Expression) {
  return ("[](int32_t C) -> " + Result + " { return " + Expression + "; }")
      .str();
}

void FlatTile::addPattern(const Init *Node, StringRef Name) {
  const auto *Dag = dyn_cast<DagInit>(Node);
  if (Dag && getDef(Dag->getOperator(), "ValueType") && Dag->arg_size() == 1)
    return addPattern(Dag->getArg(0), Dag->getArgNameStr(0));

  if (!Name.empty() && !Positions.try_emplace(Name, PatternLength).second)
    fail("$" + Name + " names two leaves");
  ++PatternLength;
  auto Add = [&](StringRef Kind, StringRef Op, StringRef Text,
                 unsigned NumChildren, const std::string &Accepts) {
    Pattern +=
        formatv("  {{PatternNode::{0}, {1}, \"{2}\", {3}, {4}},\n", Kind, Op,
                Text, NumChildren,
                Accepts.empty() ? "nullptr" : makeFunction("bool", Accepts));
  };

  if (getDef(Node, "RegisterClass")) {
    Add("Subtree", "0", "reg", 0, "");
  } else if (isa<IntInit>(Node)) {
    Add("Leaf", "ISD::Constant", "", 0, "C == " + Node->getAsString());
    ++Nodes;
  } else if (const Record *Leaf = getDef(Node, "TreeLeaf")) {
    Add("Leaf", Leaf->getValueAsString("Op"), Leaf->getName(), 0,
        Leaf->getValueAsString("Accepts").str());
    Nodes += Leaf->getValueAsInt("Nodes");
  } else if (Dag && getDef(Dag->getOperator(), "SDPatternOperator")) {
    const Record *Op = Dag->getOperatorAsDef(Def.getLoc());
    StringRef OpName = Op->getName();
    Add("Operator",
        Op->isSubClassOf("SDNode") ? Op->getValueAsString("Opcode").str()
                                   : "Op_" + OpName.str(),
        OpName, Dag->arg_size(), "");
    ++Nodes;
    for (unsigned I = 0; I != Dag->arg_size(); ++I)
      addPattern(Dag->getArg(I), Dag->getArgNameStr(I));
  } else {
    fail("'" + Node->getAsString() + "' cannot be part of a tree");
  }
}

void FlatTile::addInstruction(const Record &Inst, unsigned NumOperands) {
  unsigned Expected = Inst.getValueAsDag("InOperandList")->arg_size();
  if (NumOperands != Expected)
    fail(Inst.getName() + " takes " + Twine(Expected) + " operands, not " +
         Twine(NumOperands));
  Code += formatv("  {{CodeStep::Instruction, {0}, {1}, nullptr},\n",
                  Inst.getName(), NumOperands);
  Cost += Inst.getValueAsInt("Size") / 4;
  MemoryAccesses +=
      Inst.getValueAsBit("mayLoad") + Inst.getValueAsBit("mayStore");
}

void FlatTile::addCode(const Init *Node, StringRef Name) {
  auto Add = [&](StringRef Kind, const std::string &Value,
                 const std::string &Apply = "nullptr") {
    Code += formatv("  {{CodeStep::{0}, {1}, 0, {2}},\n", Kind, Value, Apply);
  };

  if (!Name.empty()) {
    auto Position = Positions.find(Name);
    if (Position == Positions.end())
      fail("the tree has no leaf $" + Name);
    return Add("Node", std::to_string(Position->second));
  }
  // An instruction as an operand stands for its opcode.
  if (isa<IntInit>(Node) || getDef(Node, "Instruction"))
    return Add("Constant", Node->getAsString());
  if (getDef(Node, "Register"))
    return Add("Register", Node->getAsString());

  const auto *Dag = dyn_cast<DagInit>(Node);
  if (!Dag)
    fail("'" + Node->getAsString() + "' cannot be an operand");
  for (unsigned I = 0; I != Dag->arg_size(); ++I)
    addCode(Dag->getArg(I), Dag->getArgNameStr(I));

  const Init *Op = Dag->getOperator();
  if (const Record *Inst = getDef(Op, "Instruction"))
    return addInstruction(*Inst, Dag->arg_size());
  if (Dag->arg_size() == 1) {
    if (const Record *Transform = getDef(Op, "Transform"))
      return Add(
          "Transform", "0",
          makeFunction("int32_t", Transform->getValueAsString("Expression")));
    if (getDef(Op, "ValueType"))
      return;
  }
  fail("'" + Op->getAsString() + "' is not an instruction");
}

static bool emitTiles(raw_ostream &OS, RecordKeeper &Records) {
  std::vector<Record *> Defs = Records.getAllDerivedDefinitions("Tile");
  sort(Defs, LessRecordByID());

  emitSourceFileHeader("R0's tiles", OS);
  std::string Rows;
  for (auto [Index, Def] : enumerate(Defs)) {
    FlatTile Tile(*Def);
    OS << "constexpr PatternNode Pattern" << Index << "[] = {\n"
       << Tile.Pattern << "};\n"
       << "constexpr CodeStep Code" << Index << "[] = {\n"
       << Tile.Code << "};\n\n";
    Rows += formatv("  {{Pattern{0}, Code{0}, {1}, {2}, {3}},\n", Index,
                    Tile.Cost, Tile.MemoryAccesses, Tile.Nodes);
  }
  OS << "constexpr Tile Tiles[] = {\n" << Rows << "};\n";
  return false;
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  cl::ParseCommandLineOptions(argc, argv);
  return TableGenMain(argv[0], emitTiles);
}

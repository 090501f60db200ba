//===- ReadTableGen.cpp - From a .td file to a Description ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ReadTableGen.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Parser.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace r0;
using namespace r0::machine;

namespace {

/// Reads one `def`, which is the place of every error.
class Reader {
public:
  explicit Reader(const Record &Def) : Def(Def) {}

  Description readMachine() const;
  void addOperationTo(Description &Machine) const;

private:
  Tree readTree(const Init *Value, StringRef Name) const;
  Tree readShorthand(const DagInit &Dag, StringRef Operator) const;

  [[noreturn]] void fail(const Twine &Message) const {
    PrintFatalError(Def.getLoc(), Message);
  }
  void check(Error E) const {
    if (E)
      fail(toString(std::move(E)));
  }

  const Record &Def;
};

} // namespace

Description Reader::readMachine() const {
  Description Machine;
  Machine.Name = Def.getName();
  if (!all_of(Machine.Name,
              [](char C) { return isPrint(C) && C != '"' && C != '\\'; }))
    fail("a machine's name must be plain ASCII, with no quote or backslash");
  Machine.HasMultiply = Def.getValueAsBit("HasMultiply");
  Machine.HasDivide = Def.getValueAsBit("HasDivide");
  Machine.HasMovem = Def.getValueAsBit("HasMovem");
  Machine.HasSRegs = Def.getValueAsBit("HasSRegs");
  for (int64_t Number : Def.getValueAsListOfInts("AbsentRegisters"))
    check(Machine.leaveOutRegister(Number));
  Machine.LoadLatency = Def.getValueAsInt("LoadLatency");
  Machine.MultiplyLatency = Def.getValueAsInt("MultiplyLatency");
  Machine.DivideLatency = Def.getValueAsInt("DivideLatency");
  Machine.TakenBranchPenalty = Def.getValueAsInt("TakenBranchPenalty");
  check(Machine.checkTiming());
  return Machine;
}

Tree Reader::readShorthand(const DagInit &Dag, StringRef Operator) const {
  auto Operand = [&](unsigned I) {
    return readTree(Dag.getArg(I), Dag.getArgNameStr(I));
  };
  auto Is = [&](StringRef Name, unsigned Arity) {
    if (Operator == Name && Dag.arg_size() != Arity)
      fail("'" + Name + "' takes " + Twine(Arity) + " operands, not " +
           Twine(Dag.arg_size()));
    return Operator == Name;
  };
  if (Is("i32", 1))
    return Operand(0);
  if (Is("not", 1))
    return {Node::xor_, {Operand(0), Tree::constant(-1)}};
  if (Is("ineg", 1))
    return {Node::sub, {Tree::constant(0), Operand(0)}};
  if (Is("sext_inreg", 2)) {
    std::string Type = Dag.getArg(1)->getAsString();
    if (Type != "i8" && Type != "i16")
      fail("expected i8 or i16, not '" + Type + "'");
    Tree Count = Tree::constant(Type == "i8" ? 24 : 16);
    return {Node::sra, {{Node::shl, {Operand(0), Count}}, Count}};
  }
  if (Is("setcc", 3)) {
    std::string Test = Dag.getArg(2)->getAsString();
    std::optional<Node> Kind = findNode(StringRef(Test).lower());
    if (!Kind || !(getInfo(*Kind).Traits & Compares))
      fail("expected a condition such as SETLT, not '" + Test + "'");
    return {*Kind, {Operand(0), Operand(1)}};
  }
  fail("unknown node '" + Operator + "'");
}

Tree Reader::readTree(const Init *Value, StringRef Name) const {
  if (isa<UnsetInit>(Value)) {
    if (std::optional<Node> Leaf = findNode(("$" + Name).str()))
      return {*Leaf};
    fail("unknown operand '$" + Name +
         "': expected $a, $b, $c, $d, $imm or $uimm");
  }
  if (const auto *Number = dyn_cast<IntInit>(Value)) {
    if (!isInt<32>(Number->getValue()) && !isUInt<32>(Number->getValue()))
      fail("the number " + Number->getAsString() + " does not fit in 32 bits");
    return Tree::constant(Number->getValue());
  }
  const auto *Dag = dyn_cast<DagInit>(Value);
  if (!Dag)
    fail("'" + Value->getAsString() +
         "' is no operand: expected a node in "
         "brackets, a number, or a name such as $b");
  std::string Operator = Dag->getOperator()->getAsString();
  std::optional<Node> Kind = findNode(Operator);
  if (!Kind)
    return readShorthand(*Dag, Operator);
  Tree Result = {*Kind};
  for (unsigned I = 0; I != Dag->arg_size(); ++I)
    Result.Children.push_back(readTree(Dag->getArg(I), Dag->getArgNameStr(I)));
  return Result;
}

void Reader::addOperationTo(Description &Machine) const {
  Operation New;
  New.Mnemonic = Def.getValueAsString("Mnemonic");
  if (R0::isMnemonic(New.Mnemonic))
    fail("'" + New.Mnemonic + "' is already one of R0's instructions");
  New.Opcode = Def.getValueAsInt("Opcode");
  New.Function = Def.getValueAsInt("Function");
  if (Def.isSubClassOf("Operation")) {
    New.Behaviour = readTree(Def.getValueAsDag("Behaviour"), "");
    New.InLibraries = Def.getValueAsBit("InLibraries");
  } else {
    const DagInit &Inputs = *Def.getValueAsDag("Inputs");
    for (unsigned I = 0; I != Inputs.arg_size(); ++I) {
      Node Leaf = readTree(Inputs.getArg(I), Inputs.getArgNameStr(I)).Kind;
      if (Leaf >= Node::Constant || New.Inputs >> unsigned(Leaf))
        fail("expected each input once and in order, as in (ins $a, $b, $c)");
      New.Inputs |= 1 << unsigned(Leaf);
    }
  }
  New.Latency = Def.isValueUnset("Latency")
                    ? Machine.getUsualLatency(New.getTraits())
                    : Def.getValueAsInt("Latency");
  check(Machine.add(std::move(New)));
  if (Machine.store().size() > Description::MaxSize)
    fail("the description is too large");
}

Description machine::readTableGen(StringRef Path,
                                  std::vector<std::string> IncludeFolders) {
  constexpr size_t MaxFileSize = 4 << 20;
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/true);
  if (!File)
    PrintFatalError("cannot read '" + Path + "': " + File.getError().message());
  StringRef Text = (*File)->getBuffer();
  if (Text.size() > MaxFileSize)
    PrintFatalError("'" + Path + "' is larger than 4 MiB");
  Text.consume_front("\xEF\xBB\xBF");

  SourceMgr Sources;
  IncludeFolders.insert(IncludeFolders.begin(),
                        sys::path::parent_path(Path).str());
  Sources.setIncludeDirs(IncludeFolders);
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(Text, Path),
                             SMLoc());
  RecordKeeper Records;
  if (TableGenParseFile(Sources, Records))
    std::exit(1);
  // TableGen's messages look for their places in its own manager.
  SrcMgr.takeSourceBuffersFrom(Sources);

  auto Find = [&](StringRef Class) {
    std::vector<Record *> Defs =
        Records.getAllDerivedDefinitionsIfDefined(Class);
    sort(Defs, LessRecordByID());
    return Defs;
  };
  std::vector<Record *> Machines = Find("Machine");
  if (Machines.empty())
    PrintFatalError("'" + Path + "' has no machine: add `def Mine : Machine;`");
  if (Machines.size() > 1)
    PrintFatalError(Machines[1]->getLoc(),
                    "a description has only one machine");
  Description Machine = Reader(*Machines.front()).readMachine();
  for (const Record *Def : Find("AddedInstruction"))
    Reader(*Def).addOperationTo(Machine);
  return Machine;
}

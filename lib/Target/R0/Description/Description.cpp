//===- Description.cpp - A user's own R0 ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "r0/Description.h"
#include "r0/ABI.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace r0;

static constexpr NodeInfo Infos[] = {
    {"$a", 0, Plain},   {"$b", 0, Plain},    {"$c", 0, Plain}, {"$d", 0, Plain},
    {"$imm", 0, Plain}, {"$uimm", 0, Plain}, {"", 0, Plain},
#define R0_NODE(Name, Arity, Op, Traits) {#Name, Arity, Traits},
#include "r0/Nodes.def"
};

NodeInfo r0::getInfo(Node Kind) {
  NodeInfo Info = Infos[unsigned(Kind)];
  // C++ has taken `and`, `or` and `xor`.
  Info.Name.consume_back("_");
  return Info;
}

std::optional<Node> r0::findNode(StringRef Name) {
  for (unsigned Kind : seq(std::size(Infos)))
    if (!Name.empty() && getInfo(Node(Kind)).Name == Name)
      return Node(Kind);
  return std::nullopt;
}

void Tree::visit(function_ref<void(const Tree &)> Visit) const {
  Visit(*this);
  for (const Tree &Child : Children)
    Child.visit(Visit);
}

unsigned Tree::getTraits() const {
  unsigned Traits = Infos[unsigned(Kind)].Traits;
  for (const Tree &Child : Children)
    Traits |= Child.getTraits();
  return Traits;
}

std::string Tree::str() const {
  if (Kind == Node::Constant)
    return isInt<10>(Value) ? itostr(Value)
                            : "0x" + utohexstr(uint32_t(Value), true);
  if (Children.empty())
    return getInfo(Kind).Name.str();
  return ("(" + getInfo(Kind).Name + " " +
          join(map_range(Children, std::mem_fn(&Tree::str)), ", ") + ")")
      .str();
}

std::vector<Node> Operation::getOperands() const {
  std::vector<Node> Operands;
  for (Node Leaf : {Node::A, Node::B, Node::C, Node::D, Node::Imm, Node::UImm})
    if (reads(Leaf) || (Leaf == Node::A && hasResult()))
      Operands.push_back(Leaf);
  return Operands;
}

bool Operation::clashesWith(const Operation &Other) const {
  return Opcode == Other.Opcode &&
         (Function == Other.Function || hasImmediate() || Other.hasImmediate());
}

bool Operation::meansTheSame(const Operation &Other) const {
  return Opcode == Other.Opcode && Function == Other.Function &&
         Inputs == Other.Inputs && Behaviour == Other.Behaviour &&
         (Behaviour || Mnemonic == Other.Mnemonic);
}

static unsigned getShift(Node Register) { return 21 - 5 * unsigned(Register); }

uint32_t Operation::encode(const Fields &Operands) const {
  uint32_t Word = Opcode << 26 | Function;
  for (Node Leaf : getOperands())
    Word |= Leaf <= Node::D
                ? Operands.Registers[unsigned(Leaf)] << getShift(Leaf)
                : uint16_t(Operands.Immediate);
  return Word;
}

std::optional<Fields> Operation::decode(uint32_t Word) const {
  if (Word >> 26 != Opcode)
    return std::nullopt;
  Fields Operands;
  for (Node Leaf : getOperands())
    if (Leaf <= Node::D)
      Operands.Registers[unsigned(Leaf)] = Word >> getShift(Leaf) & 31;
    else
      Operands.Immediate = Leaf == Node::Imm ? int16_t(Word) : uint16_t(Word);
  return encode(Operands) == Word ? std::optional(Operands) : std::nullopt;
}

static Error checkRange(const Twine &What, int64_t Value, int64_t Min,
                        int64_t Max) {
  if (Min <= Value && Value <= Max)
    return Error::success();
  return createStringError(What + " is " + Twine(Value) +
                           ", which does not fit: expected " + Twine(Min) +
                           " to " + Twine(Max));
}

static Error checkTree(const Tree &Root) {
  if (Root.Kind <= Node::Constant)
    return createStringError(
        "the behaviour must be a node, such as (add $b, $c)");
  unsigned Nodes = 0, NumLoads = 0;
  std::string Fault;
  Root.visit([&](const Tree &T) {
    NodeInfo Info = getInfo(T.Kind);
    ++Nodes;
    NumLoads += bool(Info.Traits & Loads);
    if (T.Children.size() != Info.Arity)
      Fault = ("'" + Info.Name + "' takes " + Twine(Info.Arity) +
               " operands, not " + Twine(T.Children.size()))
                  .str();
    if (Info.Traits & Stores && &T != &Root)
      Fault = "a store has no value, so it must be outermost";
  });
  if (NumLoads > 1)
    Fault = "an operation can load only once";
  if (Nodes > Operation::MaxNodes)
    Fault = "more than " + utostr(Operation::MaxNodes) + " nodes and leaves";
  return Fault.empty() ? Error::success() : createStringError(Fault);
}

static bool isName(StringRef Text) {
  return !Text.empty() && Text.size() <= 64 && !isDigit(Text[0]) &&
         all_of(Text, [](char C) { return isAlnum(C) || C == '_'; });
}

Error Operation::complete() {
  if (!isName(Mnemonic) || StringRef(Mnemonic).lower() != Mnemonic)
    return createStringError(
        "a mnemonic is up to 64 lower-case letters, digits "
        "and '_', and starts with no digit");
  if (Opcode < FirstOpcode || Opcode > LastOpcode)
    return createStringError("the opcode 0x" + utohexstr(Opcode, true) +
                             " is not one of yours, which are 0x30 to 0x37");
  if (Error E = checkRange("the function", Function, 0, 63))
    return E;
  if (Error E = checkRange("the latency", Latency, 1, Description::MaxLatency))
    return E;
  if (Behaviour) {
    if (Error E = checkTree(*Behaviour))
      return E;
    Inputs = 0;
    Behaviour->visit([&](const Tree &T) {
      if (T.Kind < Node::Constant)
        Inputs |= 1 << unsigned(T.Kind);
    });
  }
  if (hasImmediate() && (Function || reads(Node::C) || reads(Node::D) ||
                         reads(Node::Imm) == reads(Node::UImm)))
    return createStringError("the operands do not fit: an immediate takes the "
                             "place of $c, $d, another immediate and the "
                             "function, which must be 0");
  return Error::success();
}

bool Description::leavesOutTheSame(const Description &Other) const {
  auto Key = [](const Description &D) {
    return std::tie(D.HasMultiply, D.HasDivide, D.HasMovem, D.HasSRegs,
                    D.AbsentRegisters);
  };
  return Key(*this) == Key(Other);
}

bool Description::isTimed() const {
  return std::max({LoadLatency, MultiplyLatency, DivideLatency}) > 1 ||
         TakenBranchPenalty ||
         any_of(Operations, [](const Operation &O) { return O.Latency > 1; });
}

std::optional<unsigned> Description::getThunkRegister() const {
  // Never r15, which may hold a static chain.
  for (unsigned Register : {ThunkRegister, 13u, 12u, 11u, 10u, 9u})
    if (!lacks(Register))
      return Register;
  return std::nullopt;
}

const Operation *Description::findOperation(uint32_t Word) const {
  for (const Operation &O : Operations)
    if (O.decode(Word))
      return &O;
  return nullptr;
}

const Operation *Description::findOperation(StringRef Mnemonic) const {
  for (const Operation &O : Operations)
    if (Mnemonic.equals_insensitive(O.Mnemonic))
      return &O;
  return nullptr;
}

Error Description::leaveOutRegister(int64_t Number) {
  if (Number < 9 || Number > 28)
    return createStringError("r" + Twine(Number) +
                             " cannot be absent: only r9 to r28 can");
  AbsentRegisters |= 1u << Number;
  return Error::success();
}

Error Description::add(Operation New) {
  if (Error E = New.complete())
    return E;
  for (const Operation &Old : Operations) {
    if (Old.Mnemonic == New.Mnemonic)
      return createStringError("there is already an operation '" +
                               New.Mnemonic + "'");
    if (Old.clashesWith(New))
      return createStringError(
          "'" + New.Mnemonic + "' clashes with '" + Old.Mnemonic +
          "': both have the opcode 0x" + utohexstr(New.Opcode, true) +
          (Old.hasImmediate() || New.hasImmediate()
               ? ", and one with an immediate needs it alone"
               : " and the function " + itostr(New.Function)));
  }
  Operations.push_back(std::move(New));
  return Error::success();
}

Error Description::checkTiming() const {
  for (auto [What, Value] : {std::pair("LoadLatency", LoadLatency),
                             std::pair("MultiplyLatency", MultiplyLatency),
                             std::pair("DivideLatency", DivideLatency)})
    if (Error E = checkRange(What, Value, 1, MaxLatency))
      return E;
  return checkRange("TakenBranchPenalty", TakenBranchPenalty, 0, MaxLatency);
}

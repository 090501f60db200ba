//===- Description.h - A user's own R0 --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// r0-machine makes one from TableGen. Every other tool reads its stored form,
// which is JSON and is untrusted. docs/machines.md specifies both.
//
//===----------------------------------------------------------------------===//

#ifndef R0_DESCRIPTION_H
#define R0_DESCRIPTION_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm::object {
class ObjectFile;
} // namespace llvm::object

namespace r0 {

enum class Node : uint8_t {
  // The leaves: four registers, an immediate of either kind, and a number.
  A,
  B,
  C,
  D,
  Imm,
  UImm,
  Constant,
#define R0_NODE(Name, Arity, Op, Traits) Name,
#include "r0/Nodes.def"
};

enum NodeTraits : unsigned {
  Plain = 0,
  Commutes = 1,
  Compares = 2,
  Multiplies = 4,
  Divides = 8,
  Loads = 16,
  Stores = 32,
};

struct NodeInfo {
  /// As it is written: `$b`, `add`.
  llvm::StringRef Name;
  unsigned Arity, Traits;
};

NodeInfo getInfo(Node Kind);
std::optional<Node> findNode(llvm::StringRef Name);

struct Tree {
  Node Kind;
  std::vector<Tree> Children = {};
  int32_t Value = 0;

  static Tree constant(int32_t Value) { return {Node::Constant, {}, Value}; }
  bool operator==(const Tree &Other) const {
    return Kind == Other.Kind && Value == Other.Value &&
           Children == Other.Children;
  }
  /// Visits each parent before its children.
  void visit(llvm::function_ref<void(const Tree &)> Visit) const;
  /// The union of its nodes' traits.
  unsigned getTraits() const;
  /// In TableGen's syntax.
  std::string str() const;
};

/// The operands of one instruction word, or of one that is to be.
struct Fields {
  unsigned Registers[4] = {};
  int32_t Immediate = 0;
};

struct Operation {
  static constexpr unsigned FirstOpcode = 0x30, LastOpcode = 0x37;
  static constexpr unsigned MaxNodes = 32;

  std::string Mnemonic;
  int64_t Opcode = 0, Function = 0, Latency = 1;
  /// None if a shared library gives it.
  std::optional<Tree> Behaviour;
  /// The leaves that it reads, each as the bit `1 << Node`.
  unsigned Inputs = 0;
  bool InLibraries = false;

  bool reads(Node Leaf) const { return Inputs >> unsigned(Leaf) & 1; }
  unsigned getTraits() const { return Behaviour ? Behaviour->getTraits() : 0; }
  bool hasResult() const { return !(getTraits() & Stores); }
  /// If so it is of format I, and has its opcode to itself.
  bool hasImmediate() const { return reads(Node::Imm) || reads(Node::UImm); }
  /// In the order in which assembly has them.
  std::vector<Node> getOperands() const;
  /// Whether one word could be either.
  bool clashesWith(const Operation &Other) const;
  bool meansTheSame(const Operation &Other) const;

  uint32_t encode(const Fields &Operands) const;
  std::optional<Fields> decode(uint32_t Word) const;

  /// Sets Inputs from the behaviour, if there is one, and checks every field.
  llvm::Error complete();
};

struct Description {
  static constexpr int64_t Version = 1;
  static constexpr int64_t MaxLatency = 1000;
  /// The limit on the stored form, in bytes.
  static constexpr size_t MaxSize = 256 << 10;
  /// The section of an object that holds the stored form.
  static constexpr llvm::StringLiteral SectionName = ".r0.machine";

  /// Empty for the default machine, and for the libraries that several share.
  std::string Name;
  bool HasMultiply = true, HasDivide = true, HasMovem = true, HasSRegs = true;
  /// As bits.
  uint32_t AbsentRegisters = 0;
  int64_t LoadLatency = 1, MultiplyLatency = 1, DivideLatency = 1;
  int64_t TakenBranchPenalty = 0;
  std::vector<Operation> Operations;

  bool lacks(unsigned Register) const {
    return AbsentRegisters >> Register & 1;
  }
  bool leavesOutTheSame(const Description &Other) const;
  bool leavesOutAnything() const { return !leavesOutTheSame({}); }
  /// Whether an instruction can take more than one cycle.
  bool isTimed() const;
  bool isDefault() const {
    return Name.empty() && !leavesOutAnything() && !isTimed() &&
           Operations.empty();
  }
  /// That of an operation whose nodes have these traits, unless it says
  /// otherwise.
  int64_t getUsualLatency(unsigned Traits) const {
    return std::max({Traits & Loads ? LoadLatency : 1,
                     Traits & Multiplies ? MultiplyLatency : 1,
                     Traits & Divides ? DivideLatency : 1});
  }
  /// What a linker's thunk overwrites, if there is any such register.
  std::optional<unsigned> getThunkRegister() const;

  const Operation *findOperation(uint32_t Word) const;
  const Operation *findOperation(llvm::StringRef Mnemonic) const;

  // Each of these three checks what it is given.
  llvm::Error leaveOutRegister(int64_t Number);
  llvm::Error add(Operation New);
  llvm::Error checkTiming() const;

  std::string store() const;
  static llvm::Expected<Description> parse(llvm::StringRef Stored);
  /// The file may hold the stored form, or be an ELF file or an archive.
  static llvm::Expected<Description> load(llvm::StringRef Path);
  /// The default machine, if the file has no description.
  static llvm::Expected<Description> read(const llvm::object::ObjectFile &File);
};

} // namespace r0

#endif // R0_DESCRIPTION_H

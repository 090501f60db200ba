//===- Blocks.cpp - A run's code, as expressions --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This undoes selection. The tiler can merge two instructions only within a
// block, and only if the first's result has no other use, so it needs liveness.
//
//===----------------------------------------------------------------------===//

#include "Suggest/Blocks.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "Reports/Symbols.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace r0;
using namespace r0::machine;

using sim::Op;

/// As bits: r1 to r8, r1 to r15, and what a caller may read after a return.
static constexpr uint32_t Arguments = 0x1fe, Temporaries = 0xfffe,
                          Returned = 0xffff0006;

namespace {

/// The leaf for one of an instruction's register fields.
using OperandReader = function_ref<Tree(unsigned Field)>;

class Program {
public:
  explicit Program(const sim::Machine &M);
  std::vector<Block> findBlocks(const StringSet<> &LibraryFunctions) const;

private:
  uint32_t getLiveIn(uint32_t Address) const { return LiveIn.lookup(Address); }
  uint32_t getLiveOut(const Op &I) const;
  uint32_t getReads(const Op &I) const;
  bool holdsUpperHalf(size_t Index, unsigned Register) const;
  Block describe(size_t Begin, size_t End) const;

  const sim::Machine &M;
  sim::Symbols Names;
  std::vector<Op> Code;
  DenseMap<uint32_t, uint32_t> LiveIn;
};

} // namespace

static bool isCall(const Op &I) {
  return I.Opcode == R0::CALL ||
         (I.Opcode == R0::JALR && I.Regs[0] != sim::Discard);
}

static bool endsBlock(const Op &I) {
  return I.hasLabel() || I.Opcode == R0::JALR;
}

static uint32_t getWrites(const Op &I) {
  uint32_t Bits = isCall(I) ? Temporaries : 0;
  for (uint8_t Register : ArrayRef(I.Regs, I.getNumResults()))
    Bits |= uint32_t(uint64_t(1) << Register);
  return Bits;
}

uint32_t Program::getReads(const Op &I) const {
  uint32_t Bits = 0;
  for (uint8_t Register : drop_begin(I.Regs, I.getNumResults()))
    Bits |= 1u << Register;
  if (I.Opcode == R0::CALL)
    Bits |= getLiveIn(I.getTarget()) & Arguments;
  else if (isCall(I) || I.Opcode == R0::HOSTCALL)
    Bits |= Arguments;
  return Bits;
}

uint32_t Program::getLiveOut(const Op &I) const {
  if (I.Opcode == R0::JALR && !isCall(I))
    return I.Regs[1] == sim::RA ? Returned : ~0u;
  uint32_t Live = I.Opcode == R0::JUMP ? 0 : getLiveIn(I.Address + 4);
  return I.hasLabel() && !isCall(I) ? Live | getLiveIn(I.getTarget()) : Live;
}

Program::Program(const sim::Machine &M) : M(M), Names(M.Program) {
  // Code that did not run can keep a value alive too.
  for (sim::Range R : M.Program.getCode())
    for (uint64_t At = alignTo(R.Begin, 4); At + 4 <= R.End; At += 4)
      if (M.Mem.canExecute(At))
        if (auto I =
                Op::decode(M.Mem.readWord(At), At, M.Program.getDescription()))
          Code.push_back(*I);
  for (bool HasChanged = true; std::exchange(HasChanged, false);)
    for (const Op &I : reverse(Code)) {
      uint32_t Live = (getLiveOut(I) & ~getWrites(I)) | getReads(I);
      HasChanged |= std::exchange(LiveIn[I.Address], Live) != Live;
    }
}

/// Whether the last instruction above this one to write it is a `lui`.
bool Program::holdsUpperHalf(size_t Index, unsigned Register) const {
  while (Index-- && !Names.isEntry(Code[Index + 1].Address))
    if (Code[Index].writes(sim::RegisterNumber(Register)))
      return Code[Index].Opcode == R0::LUI;
  return false;
}

static std::optional<Node> findAccess(unsigned Opcode) {
  static const SmallDenseMap<unsigned, Node> Accesses = {
      {R0::LOAD, Node::load},
      {R0::LOADH, Node::sextloadi16},
      {R0::LOADHU, Node::zextloadi16},
      {R0::LOADB, Node::sextloadi8},
      {R0::LOADBU, Node::zextloadi8},
      {R0::STORE, Node::store},
      {R0::STOREH, Node::truncstorei16},
      {R0::STOREB, Node::truncstorei8}};
  auto Found = Accesses.find(Opcode);
  return Found == Accesses.end() ? std::nullopt : std::optional(Found->second);
}

static Tree makeAccess(Node Kind, OperandReader Read, int32_t Offset) {
  Tree Address =
      Offset ? Tree{Node::add, {Read(1), Tree::constant(Offset)}} : Read(1);
  if (getInfo(Kind).Traits & Stores)
    return {Kind, {Read(0), Address}};
  return {Kind, {Address}};
}

/// The tree that the compiler selected an arithmetic instruction for.
static std::optional<Tree> makeArithmetic(const Op &I, OperandReader Read) {
  static const SmallDenseMap<unsigned, Node> OfRegisters = {
      {R0::ADD, Node::add},     {R0::SUB, Node::sub},
      {R0::MUL, Node::mul},     {R0::MULH, Node::mulhs},
      {R0::MULHU, Node::mulhu}, {R0::AND, Node::and_},
      {R0::OR, Node::or_},      {R0::XOR, Node::xor_},
      {R0::SLL, Node::shl},     {R0::SRL, Node::srl},
      {R0::SRA, Node::sra},     {R0::SEQ, Node::seteq},
      {R0::SNE, Node::setne},   {R0::SLT, Node::setlt},
      {R0::SGE, Node::setge},   {R0::SLTU, Node::setult},
      {R0::SGEU, Node::setuge}};
  static const SmallDenseMap<unsigned, Node> OfImmediates = {
      {R0::ADDI, Node::add},    {R0::SUBI, Node::add},
      {R0::ANDI, Node::and_},   {R0::ANDNI, Node::and_},
      {R0::ORI, Node::or_},     {R0::XORI, Node::xor_},
      {R0::SLLI, Node::shl},    {R0::SRLI, Node::srl},
      {R0::SRAI, Node::sra},    {R0::SEQI, Node::seteq},
      {R0::SNEI, Node::setne},  {R0::SLTI, Node::setlt},
      {R0::SLTIU, Node::setult}};
  if (I.Opcode == R0::NOR)
    return Tree{Node::xor_,
                {I.Regs[2] ? Tree{Node::or_, {Read(1), Read(2)}} : Read(1),
                 Tree::constant(-1)}};
  bool IsMove = I.Opcode == R0::ADD && !I.Regs[2];
  if (auto Found = OfRegisters.find(I.Opcode);
      Found != OfRegisters.end() && !IsMove)
    return Tree{Found->second, {Read(1), Read(2)}};
  auto Found = OfImmediates.find(I.Opcode);
  if (Found == OfImmediates.end())
    return std::nullopt;
  Tree Number = Tree::constant(I.Opcode == R0::SUBI    ? -I.Imm
                               : I.Opcode == R0::ANDNI ? ~I.Imm
                                                       : I.Imm);
  if (!I.Regs[1])
    return Found->second == Node::add ? std::optional(Number) : std::nullopt;
  return Tree{Found->second, {Read(1), Number}};
}

Block Program::describe(size_t Begin, size_t End) const {
  Block B;
  B.Steps.resize(End - Begin);
  std::array<int, sim::Discard + 1> Source;
  for (auto [Register, Id] : enumerate(Source))
    Id = -1 - int(Register);
  std::vector<unsigned> Readers(B.Steps.size());
  // Of a step whose result is the sum of an upper half and an index.
  SmallDenseMap<int, unsigned> IndexingCosts;
  int LastStore = -1;

  for (auto [Index, S] : enumerate(B.Steps)) {
    const Op &I = Code[Begin + Index];
    auto Read = [&](unsigned Field) {
      return I.Regs[Field] ? Tree{Node::B, {}, Source[I.Regs[Field]]}
                           : Tree::constant(0);
    };
    std::optional<Node> Access = findAccess(I.Opcode);
    // To the tiler, a slot or a global is no sum.
    bool IsFixed =
        I.Regs[1] == sim::SP || ((Access || I.Opcode == R0::ADDI) &&
                                 holdsUpperHalf(Begin + Index, I.Regs[1]));
    if (auto Cost = IndexingCosts.find(Source[I.Regs[1]]);
        Access && Cost != IndexingCosts.end()) {
      S.Indexes = makeAccess(*Access, Read, 0);
      S.IndexingCost = Cost->second;
    } else if (!IsFixed) {
      S.Computes =
          Access ? makeAccess(*Access, Read, I.Imm) : makeArithmetic(I, Read);
    }
    for (unsigned Field : {1, 2})
      if (I.Opcode == R0::ADD && I.Regs[2] &&
          holdsUpperHalf(Begin + Index, I.Regs[Field]))
        IndexingCosts[Index] = Source[I.Regs[Field]] >= 0;

    uint32_t Reads = getReads(I);
    for (unsigned Register = 1; Register != sim::Discard; ++Register)
      if (int From = Source[Register]; Reads >> Register & 1 && From >= 0) {
        bool CanMove = !Code[Begin + From].isLoad() || From > LastStore;
        B.Steps[From].User = ++Readers[From] == 1 && CanMove
                                 ? std::optional<unsigned>(Index)
                                 : std::nullopt;
      }
    if (I.isStore())
      LastStore = Index;
    if (I.getNumResults())
      Source[I.Regs[0]] = Index;
  }

  const Op &Last = Code[End - 1];
  uint32_t Live = getLiveOut(Last) & ~(isCall(Last) ? Temporaries : 0);
  for (unsigned Register = 1; Register != sim::Discard; ++Register)
    if (Live >> Register & 1 && Source[Register] >= 0)
      B.Steps[Source[Register]].User.reset();
  return B;
}

std::vector<Block>
Program::findBlocks(const StringSet<> &LibraryFunctions) const {
  DenseSet<uint32_t> Targets;
  for (const Op &I : Code)
    if (I.hasLabel())
      Targets.insert(I.getTarget());
  auto Runs = [&](size_t Index) -> uint64_t {
    uint32_t At = Code[Index].Address;
    return M.Fast.find(At) ? M.Fast.getExecutions(At) : 0;
  };
  std::vector<Block> Blocks;
  for (size_t Begin = 0, End; Begin != Code.size(); Begin = End) {
    End = Begin + 1;
    while (End != Code.size() && !endsBlock(Code[End - 1]) &&
           !Targets.contains(Code[End].Address) && Runs(End) == Runs(Begin))
      ++End;
    if (!Runs(Begin))
      continue;
    Block &B = Blocks.emplace_back(describe(Begin, End));
    B.Runs = Runs(Begin);
    B.IsLibrary =
        LibraryFunctions.contains(Names.find(Code[Begin].Address).LinkageName);
  }
  return Blocks;
}

std::vector<Block> machine::findBlocks(const sim::Machine &M,
                                       const StringSet<> &LibraryFunctions) {
  return Program(M).findBlocks(LibraryFunctions);
}

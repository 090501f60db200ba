//===- TakenAddresses.cpp - Where an indirect call may lead ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A linked program does not say which of its numbers are addresses, so any that
// could be one is taken to be: a word of data, an offset in a table, or a
// constant that instructions build. Code need not have a symbol to be pointed
// at.
//
//===----------------------------------------------------------------------===//

#include "TakenAddresses.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace r0;
using namespace r0::sreg;
using support::endian::read32le;

namespace {

class AddressFinder {
public:
  AddressFinder(const Image &Program, const std::set<uint32_t> &Ignored)
      : Program(Program), Ignored(Ignored) {}
  std::set<uint32_t> run();

private:
  bool isNamed(uint32_t Address) const {
    return Program.Names.count(Address) || Program.Functions.count(Address);
  }
  bool isEntrance(uint32_t Address) const;
  bool looksLikeCode(uint32_t Address) const;
  bool isInsideFrame(const Routine &F, uint32_t Address) const;

  void note(uint32_t Number);
  void guess(uint32_t Number);
  void scanInstructions(uint32_t Begin, uint32_t End);
  void scanWords(const Section &S);
  void scanOffsets(const Section &S);

  const Image &Program;
  const std::set<uint32_t> &Ignored;
  /// The numbers that point into any section.
  std::set<uint32_t> Pointers;
};

} // namespace

/// A linker script may put constants among the code.
bool AddressFinder::looksLikeCode(uint32_t Address) const {
  for (; !Program.findFunction(Address); Address += 4) {
    std::optional<Decoded> Inst = Program.decode(Address);
    if (!Inst)
      return false;
    if (Inst->isCall() || Inst->isBarrier() || Inst->getTarget())
      break;
  }
  return true;
}

/// Whether \p Address is in the midst of code that has a stack frame open.
bool AddressFinder::isInsideFrame(const Routine &F, uint32_t Address) const {
  int64_t Moved = 0;
  bool FallsThrough = false;
  for (uint32_t At = F.Begin; At < Address; At += 4) {
    std::optional<Decoded> Inst = Program.decode(At);
    FallsThrough = Inst && !Inst->isBarrier() && !Inst->isCall();
    if (Inst && Inst->getOpcode() == R0::ADDI && Inst->writes(R0::SP) &&
        Inst->getRegister(1) == R0::SP)
      Moved += Inst->getImmediate();
  }
  return Moved < 0 && FallsThrough;
}

bool AddressFinder::isEntrance(uint32_t Address) const {
  if (!Program.decode(Address))
    return false;
  const Routine *F = Program.findFunction(Address);
  if (!F)
    return looksLikeCode(Address);
  // What points into compiled code is a case of a switch, or chance.
  return isNamed(Address) || (!F->Record && !isInsideFrame(*F, Address));
}

void AddressFinder::note(uint32_t Number) {
  if (any_of(Program.Sections,
             [&](const Section &S) { return S.contains(Number); }))
    Pointers.insert(Number);
}

/// For numbers so many that they would hit any code by chance.
void AddressFinder::guess(uint32_t Number) {
  if (isNamed(Number))
    Pointers.insert(Number);
}

/// What \p Inst adds to its base register, if it could finish an address.
static std::optional<int32_t> getLowerHalf(const Decoded &Inst) {
  switch (Inst.getOpcode()) {
  case R0::ADDI:
  case R0::ORI:
  case R0::JALR:
    return Inst.getImmediate();
  case R0::SUBI:
    return -Inst.getImmediate();
  default:
    return std::nullopt;
  }
}

static bool mayGiveUpperHalf(const Decoded &Inst) {
  return Inst.getOpcode() == R0::LUI || Inst.getOpcode() == R0::LOAD ||
         getLowerHalf(Inst) == 0 || any_of(drop_begin(Inst), [](MCOperand Op) {
           return Op.isReg() && Op.getReg() == R0::Zero;
         });
}

/// Whether the value of operand \p Index may turn up in another register.
static bool isPassedOn(const Decoded &Inst, unsigned Index) {
  bool IsBase = Index == 1 && Inst.size() == 3 && Inst.getOperand(2).isImm() &&
                !Inst.getTarget();
  return !IsBase || (getLowerHalf(Inst) == 0 &&
                     Inst.getRegister(0) != Inst.getRegister(1));
}

void AddressFinder::scanInstructions(uint32_t Begin, uint32_t End) {
  // Halves, by the register that they are put in or added to. An upper half
  // that is passed on may meet any lower one.
  constexpr unsigned AnyRegister = 0;
  std::map<unsigned, std::set<uint32_t>> Uppers, Lowers;
  // What is in the registers if no branch is taken.
  SmallDenseMap<unsigned, uint32_t> Known;
  SmallDenseSet<unsigned> Computed;
  for (uint32_t At = Begin; At < End; At += 4) {
    std::optional<Decoded> Inst = Program.decode(At);
    if (!Inst || Ignored.count(At))
      continue;
    if (std::optional<int32_t> Lower = getLowerHalf(*Inst)) {
      unsigned Base = Inst->getRegister(1);
      if (Known.contains(Base))
        note(Known[Base] + *Lower);
      if (Base == R0::Zero)
        guess(*Lower);
      else if (Base != R0::SP && Base != R0::SSP && !Computed.contains(Base))
        for (unsigned Register : {Base, AnyRegister})
          Lowers[Register].insert(*Lower);
    }
    if (Inst->isBarrier())
      Computed.clear();
    else if (Inst->getNumResults() && mayGiveUpperHalf(*Inst))
      Computed.erase(Inst->getRegister(0));
    else if (Inst->getNumResults())
      Computed.insert(Inst->getRegister(0));
    for (unsigned Index = Inst->size(); Index--;) {
      if (!Inst->getOperand(Index).isReg())
        continue;
      auto Upper = Known.find(Inst->getRegister(Index));
      if (Upper == Known.end())
        continue;
      if (Index < Inst->getNumResults())
        Known.erase(Upper);
      else if (isPassedOn(*Inst, Index))
        Uppers[AnyRegister].insert(Upper->second);
    }
    if (Inst->getOpcode() != R0::LUI)
      continue;
    unsigned Register = Inst->getRegister(0);
    uint32_t Upper = Known[Register] = uint32_t(Inst->getImmediate()) << 16;
    if (std::optional<Decoded> Next = Program.decode(At + 4);
        !Next || !Next->writes(Register)) {
      Uppers[Register].insert(Upper);
      guess(Upper);
    }
  }

  for (auto &[Register, Values] : Uppers)
    for (uint32_t Upper : Values)
      for (uint32_t Lower : Lowers[Register])
        guess(Upper + Lower);
}

void AddressFinder::scanWords(const Section &S) {
  // A pointer in a packed struct may lie at any byte.
  for (uint32_t At = 0; At + 4 <= S.Bytes.size(); ++At) {
    uint32_t Word = read32le(S.Bytes.data() + At), Place = S.Address + At;
    if (Place % 4 == 0 || !S.IsCode || S.IsWritable)
      note(Word);
    else if (!Program.findFunction(Place))
      guess(Word);
  }
}

/// An entry of a relative table counts from itself, or from the table.
void AddressFinder::scanOffsets(const Section &S) {
  SmallVector<uint32_t> Targets;
  std::optional<uint32_t> Table;
  for (uint32_t Place = alignTo(S.Address, 4); S.contains(Place + 3);
       Place += 4) {
    if (Pointers.count(Place))
      Table = Place;
    uint32_t Offset = read32le(&S.Bytes.data()[Place - S.Address]);
    if (Offset && !(S.IsCode && Program.findFunction(Place) &&
                    Program.findFunction(Place)->Record))
      Targets.append({Place + Offset, Table.value_or(Place) + Offset});
  }
  for (uint32_t Target : Targets)
    if (Target % 4 == 0 && Program.isCode(Target))
      Pointers.insert(Target);
}

std::set<uint32_t> AddressFinder::run() {
  for (const Section &S : Program.Sections)
    scanWords(S);
  Program.forEachStretch([&](uint32_t Begin, uint32_t End) {
    if (!Program.findThunkTarget(Begin))
      scanInstructions(Begin, End);
  });
  for (const Section &S : Program.Sections)
    if (!S.IsUnwindTable)
      scanOffsets(S);

  std::set<uint32_t> Taken;
  for (uint32_t Pointer : Pointers) {
    // A program may keep flags in the low bits of a function's address.
    uint32_t Address = alignDown(Pointer, 4);
    if ((Address == Pointer || isNamed(Address)) && isEntrance(Address))
      Taken.insert(Address);
  }
  return Taken;
}

std::set<uint32_t> sreg::findTakenAddresses(const Image &Program,
                                            const std::set<uint32_t> &Ignored) {
  return AddressFinder(Program, Ignored).run();
}

//===- Registrations.cpp - Threads and handlers ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In each function that registers one, this follows every `li` through moves
// and branches. Whatever else reads such a register may keep the address.
//
//===----------------------------------------------------------------------===//

#include "Registrations.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace r0::sreg;

namespace {

/// What an instruction registers.
struct Use {
  std::set<uint32_t> *Into;
  unsigned Register;
  /// How many registers, from r1, it may read besides.
  unsigned Arguments;
};

class Follower {
public:
  Follower(const Image &Program, Registrations &Found)
      : Program(Program), Found(Found) {}
  void run(uint32_t Begin, uint32_t End);

private:
  /// For each register, the places of the `li`s whose results it may hold.
  using Origins = std::array<std::set<uint32_t>, 32>;

  std::optional<Use> findUse(const Decoded &Inst) const;
  std::optional<uint32_t> readImmediate(uint32_t At) const;
  void step(const Decoded &Inst, Origins &State);
  void flowTo(uint32_t At, const Origins &State);

  const Image &Program;
  Registrations &Found;
  Routine Bounds = {};
  std::map<uint32_t, Origins> Before;
  std::set<uint32_t> Pending, Registered, Kept;
};

} // namespace

std::optional<Use> Follower::findUse(const Decoded &Inst) const {
  if (Inst.getOpcode() == R0::SWAPCTL && Inst.getRegister(1) != R0::Zero &&
      is_contained({R0ControlFaultVector, R0ControlInterruptVector},
                   Inst.getImmediate()))
    return Use{&Found.Handlers, Inst.getRegister(1), 0};
  uint32_t Target = Inst.getTarget().value_or(0);
  if (Program.hasName(Target, "thrd_create"))
    return Use{&Found.Threads, R0::R2, 3};
  if (Program.hasName(Target, "r0_on_interrupt"))
    return Use{&Found.Handlers, R0::R2, 2};
  if (Program.hasName(Target, "r0_on_fault"))
    return Use{&Found.Handlers, R0::R1, 1};
  return std::nullopt;
}

/// The value of the two-word `li` at \p At, if that is one.
std::optional<uint32_t> Follower::readImmediate(uint32_t At) const {
  std::optional<Decoded> High = Program.decode(At),
                         Low = Program.decode(At + 4);
  if (!High || !Low || High->getOpcode() != R0::LUI ||
      Low->getOpcode() != R0::ADDI || !Low->writes(High->getRegister(0)) ||
      Low->getRegister(1) != High->getRegister(0))
    return std::nullopt;
  return (uint32_t(High->getImmediate()) << 16) + Low->getImmediate();
}

void Follower::step(const Decoded &Inst, Origins &State) {
  auto Of = [&](unsigned Register) -> auto & {
    return State[Register - R0::Zero];
  };
  if (Inst.getOpcode() == R0::ADD && Inst.getRegister(2) == R0::Zero) {
    Of(Inst.getRegister(0)) = Of(Inst.getRegister(1));
    return;
  }
  std::optional<Use> Registers = findUse(Inst);
  auto Read = [&](unsigned Register) {
    for (uint32_t Origin : Of(Register)) {
      if (!Registers || Registers->Register != Register) {
        Kept.insert(Origin);
        continue;
      }
      Registered.insert(Origin);
      Registers->Into->insert(Origin ? *readImmediate(Origin)
                                     : Registrations::Unknown);
    }
  };
  for (MCOperand Operand : drop_begin(Inst, Inst.getNumResults()))
    if (Operand.isReg())
      Read(Operand.getReg());
  bool Leaves = Inst.isCall() || Inst.getOpcode() == R0::JALR ||
                !Bounds.contains(Inst.getTarget().value_or(Inst.Address));
  if (Leaves)
    for (unsigned Index : seq(Registers ? Registers->Arguments : 8))
      Read(R0::R1 + Index);

  for (unsigned Register : seq_inclusive<unsigned>(R0::R1, R0::RA))
    if (Inst.writes(Register) || (Inst.isCall() && Register <= R0::R2))
      Of(Register) = {Registrations::Unknown};
    // With -enable-ipra, any other may outlive a call.
    else if (Inst.isCall() && Register <= R0::R15)
      Of(Register).insert(Registrations::Unknown);
  if (readImmediate(Inst.Address - 4))
    Of(Inst.getRegister(0)) = {Inst.Address - 4};
}

void Follower::flowTo(uint32_t At, const Origins &State) {
  if (!Bounds.contains(At))
    return;
  for (auto [Known, New] : zip_equal(Before[At], State))
    for (uint32_t Origin : New)
      if (Known.insert(Origin).second)
        Pending.insert(At);
}

void Follower::run(uint32_t Begin, uint32_t End) {
  SmallVector<Use> Uses;
  bool HasSwitch = false;
  for (uint32_t At = Begin; At < End; At += 4)
    if (std::optional<Decoded> Inst = Program.decode(At)) {
      if (std::optional<Use> Registers = findUse(*Inst))
        Uses.push_back(*Registers);
      HasSwitch |= Inst->getOpcode() == R0::JALR && !Inst->isCall() &&
                   Inst->getRegister(1) != R0::RA;
    }
  if (Uses.empty())
    return;
  if (HasSwitch || !Program.findFunction(Begin)) {
    for (const Use &Each : Uses)
      Each.Into->insert(Registrations::Unknown);
    return;
  }

  Bounds = {Begin, End};
  Origins AtEntry;
  std::fill(AtEntry.begin() + 1, AtEntry.end(),
            std::set{Registrations::Unknown});
  flowTo(Begin, AtEntry);
  while (!Pending.empty()) {
    uint32_t At = Pending.extract(Pending.begin()).value();
    std::optional<Decoded> Inst = Program.decode(At);
    if (!Inst)
      continue;
    Origins State = Before[At];
    step(*Inst, State);
    if (Inst->getTarget() && !Inst->isCall())
      flowTo(*Inst->getTarget(), State);
    if (!Inst->isBarrier())
      flowTo(At + 4, State);
  }
  for (uint32_t Origin : Registered)
    if (Origin && !Kept.count(Origin))
      Found.Spent.insert({Origin, Origin + 4});
}

Registrations r0::sreg::findRegistrations(const Image &Program) {
  Registrations Found;
  Program.forEachStretch([&](uint32_t Begin, uint32_t End) {
    Follower(Program, Found).run(Begin, End);
  });
  return Found;
}

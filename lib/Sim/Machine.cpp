//===- Machine.cpp - The simulated computer -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A run is a series of slices on the fast path. A slice ends when a request is
// due, so the devices cost nothing in between, or at an instruction that needs
// the careful core, which is here.
//
//===----------------------------------------------------------------------===//

#include "Machine.h"
#include "Instructions.h"
#include "r0/HostCalls.h"

using namespace llvm;
using namespace r0::sim;

namespace {

struct CarefulCore {
  Machine &M;
  const Op &I;
  uint32_t *Regs = M.Regs;
  uint32_t NextPC = I.Address + 4;
  unsigned Loads = 0, Stores = 0;
  std::string Trap = {};

  bool succeeds(Error E) {
    if (!E)
      return true;
    Trap = toString(std::move(E));
    return false;
  }

  bool reach(Access Kind, uint32_t Address, uint32_t Size) {
    if (!succeeds(M.Mem.check(Kind, Address, Size)))
      return false;
    if (!succeeds(M.Queue.check(Kind, Range::ofSize(Address, Size))))
      return false;
    if (FarWindow.contains(Address))
      M.Counts.stall(Stall::Far, M.Options.FarCost);
    ++(Kind == Access::Load ? Loads : Stores);
    return true;
  }

  template <typename T> bool load(uint32_t Address, uint32_t &Result) {
    if (!reach(Access::Load, Address, sizeof(T)))
      return false;
    Result = support::endian::read<T, endianness::little>(M.Mem.at(Address));
    return true;
  }

  template <typename T> bool store(uint32_t Address, uint32_t Value) {
    if (!reach(Access::Store, Address, sizeof(T)))
      return false;
    support::endian::write<T, endianness::little>(M.Mem.at(Address), Value);
    return true;
  }

  bool branchIf(bool Condition) { return !Condition || jump(I.getTarget()); }

  bool jump(uint32_t Address) {
    NextPC = Address;
    return Address % 4 == 0 ||
           succeeds(makeError("misaligned jump to {0}", hex(Address)));
  }

  template <typename Function> bool withMachine(Function Action) {
    return succeeds(Action(M));
  }
};

} // namespace

Error r0::sim::makeTrap(uint32_t Reason) {
  switch (Reason) {
  case R0TrapBuiltin:
    return makeError("trap 0 (__builtin_trap)");
  case R0TrapDebug:
    return makeError("trap 1 (__builtin_debugtrap)");
  case R0TrapAbort:
    return makeError("the program aborted");
  default:
    return makeError("trap {0}", Reason);
  }
}

Error Machine::checkFit(const Executable &Program, const Config &Options) {
  if (Options.SRegs % Program.getGranule())
    return makeError("--sregs={0} is not a multiple of the SReg granule, {1}",
                     Options.SRegs, Program.getGranule());
  return Error::success();
}

Machine::Machine(const Executable &Program, const Config &Options,
                 Sandbox &Folders)
    : Program(Program), Options(Options), Mem(Program, Options),
      Queue(Options, Mem, Counts,
            [this](uint32_t Slot, uint32_t Reply) {
              SRegs.deliver(Slot, Reply);
            }),
      SRegs(Options, Program.getGranule(), Mem, Queue, Counts),
      System(Options, Mem, Queue, Counts, Folders) {
  PC = Program.getEntry();
  Regs[SP] = StackWindow.End;
  Regs[SSP] = SRegWindow.Begin;
}

Error Machine::callHost(uint32_t Number) {
  int64_t Result;
  if (Error E = System.call(Number, {Regs[1], Regs[2], Regs[3], Regs[4]})
                    .moveInto(Result))
    return E;
  Regs[1] = Lo_32(Result);
  Regs[2] = Hi_32(Result);
  return Error::success();
}

Error Machine::decode() {
  if (!Program.isCode(PC))
    return makeError("execution reached {0}, which is not code", hex(PC));
  std::optional<Op> I = Op::decode(readWord(PC), PC);
  if (!I)
    return makeError("illegal instruction {0}", hex(readWord(PC)));
  getOp(PC) = *I;
  if (!I->writes(SSP) && PC != FreeEntry &&
      none_of(Counts.Observers,
              [&](const Observer *O) { return O->wantsToSee(*I); }))
    assignHandler(PC);
  return Error::success();
}

Error Machine::stepCarefully() {
  const Op &I = getOp(PC);
  if (!I.Opcode)
    if (Error E = decode())
      return E;
  if (PC == FreeEntry)
    if (Error E = Queue.checkFree(Regs[1]))
      return E;
  CarefulCore Core = {*this, I};
  if (!execute(Core, I.Opcode, I))
    return createStringError(Core.Trap);
  if (I.writes(SSP))
    if (Error E = SRegs.movePointer(Regs[SSP]))
      return E;

  ++Counts.Instructions;
  Counts.Loads += Core.Loads;
  Counts.Stores += Core.Stores;
  for (Observer *O : Counts.Observers)
    O->executed(I, Core.NextPC);
  PC = Core.NextPC;
  return Error::success();
}

Outcome Machine::run(const volatile std::sig_atomic_t &Interrupt) {
  auto Trapped = [](Error E) {
    return Outcome{Outcome::Trapped, 0, toString(std::move(E))};
  };
  while (!System.getExitStatus()) {
    uint64_t Now = Counts.getCycles();
    if (Interrupt)
      return {Outcome::Interrupted};
    if (Now >= Options.MaxCycles)
      return {Outcome::OutOfCycles};
    if (Error E = Queue.completeDue())
      return Trapped(std::move(E));

    uint64_t End =
        std::min({Now + MaxSlice, Options.MaxCycles, Queue.getNextDue()});
    if (!FastPath::run(End - Now, Mem.at(0), Counts))
      if (Error E = stepCarefully())
        return Trapped(std::move(E));
  }
  return {Outcome::Exited, *System.getExitStatus()};
}

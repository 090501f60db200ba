//===- CarefulCore.cpp - One instruction, with every check ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Disassembler/R0Decoder.h"
#include "Instructions.h"
#include "MCTargetDesc/R0Machine.h"
#include "Machine.h"
#include "r0/HostCalls.h"
#include "llvm/MC/MCInst.h"

using namespace llvm;
using namespace r0::sim;

namespace {

struct CarefulCore {
  Machine &M;
  const Op &I;
  uint32_t *Regs = M.CPU.Regs;
  const uint32_t *Control = M.CPU.Control;
  uint32_t NextPC = I.Address + 4;
  unsigned Loads = 0, Stores = 0;
  bool HasJumped = false;
  std::optional<Error> Failure = {};

  bool succeeds(Error E) {
    if (!E)
      return true;
    Failure.emplace(std::move(E));
    return false;
  }

  template <typename T> bool load(uint32_t Address, uint32_t &Result) {
    uint32_t Value;
    if (!succeeds(M.Wires.load(Address, sizeof(T)).moveInto(Value)))
      return false;
    ++Loads;
    M.noteAccess(Access::Load, Range::ofSize(Address, sizeof(T)));
    Result = static_cast<T>(Value);
    return true;
  }

  template <typename T> bool store(uint32_t Address, uint32_t Value) {
    if (!succeeds(M.Wires.store(Address, sizeof(T), Value)))
      return false;
    ++Stores;
    M.noteAccess(Access::Store, Range::ofSize(Address, sizeof(T)));
    return true;
  }

  bool branchIf(bool Condition) { return !Condition || jump(I.getTarget()); }

  bool jump(uint32_t Address) {
    NextPC = Address;
    HasJumped = true;
    return Address % 4 == 0 ||
           succeeds(makeTrap(R0CauseMisalignedJump, Address,
                             "misaligned jump to {0}", hex(Address)));
  }

  const r0::Operation &getOperation(unsigned Index) const {
    return M.Program.getDescription().Operations[Index];
  }

  template <typename Function> bool withMachine(Function Action) {
    return succeeds(Action(M));
  }
};

} // namespace

Error Machine::trap(uint32_t Reason) const {
  const char *Format = "trap {0}";
  if (Reason == R0TrapBuiltin)
    Format = "trap {0} (__builtin_trap)";
  if (Reason == R0TrapDebug)
    Format = "trap {0} (__builtin_debugtrap)";
  std::string Message = formatv(Format, Reason);
  if (Reason == R0TrapAbort)
    Message = "the program aborted";
  if (Reason == R0_TRAP_BLOCKED_HANDLER)
    Message = "a handler cannot wait for a thread or a lock";
  if (Reason == R0_TRAP_DEADLOCK)
    Message = "deadlock: every thread is waiting for another";
  return make_error<Trap>(R0CauseTrapInstruction, Reason, Message);
}

Error Machine::refuseInstruction() const {
  uint32_t Word = Mem.readWord(CPU.PC);
  const Description &Described = Program.getDescription();
  if (MCInst Inst; R0::decodeInstruction(Word, Inst, Described))
    if (std::optional<std::string> Missing = R0::findMissing(Described, Inst))
      return makeTrap(R0CauseIllegalInstruction, Word,
                      "illegal instruction {0} ({1}): the machine has no {2}",
                      hex(Word), R0::disassemble(Word, CPU.PC, Described),
                      *Missing);
  return makeTrap(R0CauseIllegalInstruction, Word, "illegal instruction {0}",
                  hex(Word));
}

Error Machine::callHost(uint32_t Number) {
  if (Options.IsBoard)
    return makeTrap(R0CauseIllegalInstruction, Mem.readWord(CPU.PC),
                    "the board has no host calls; link with "
                    "--config=r0-board.cfg");
  uint32_t *Regs = CPU.Regs;
  int64_t Result;
  if (Error E = System.call(Number, {Regs[1], Regs[2], Regs[3], Regs[4]})
                    .moveInto(Result))
    return E;
  Regs[1] = Lo_32(Result);
  Regs[2] = Hi_32(Result);
  return Error::success();
}

Error Machine::decode() {
  uint32_t PC = CPU.PC;
  if (PC % 4 || !Mem.canExecute(PC))
    return makeTrap(R0CauseBadFetch, PC,
                    "execution reached {0}, which is not code", hex(PC));
  std::optional<Op> I =
      Op::decode(Mem.readWord(PC), PC, Program.getDescription());
  if (!I)
    return refuseInstruction();
  Mem.noteCode(PC);
  return Fast.add(*I, !I->writes(SSP) && PC != FreeEntry &&
                          !Breakpoints.count(PC) &&
                          none_of(Counts.Observers, [&](const Observer *O) {
                            return O->wantsToSee(*I);
                          }));
}

Error Machine::checkStacks(const Op &I, uint32_t OldSSP) {
  uint32_t Limit = CPU.Control[R0ControlStackLimit];
  if (CPU.Regs[SP] < Limit && I.writes(SP))
    return makeTrap(R0CauseStackLimit, CPU.Regs[SP],
                    "stack overflow: sp would be {0}, which is {1} bytes below "
                    "its limit",
                    hex(CPU.Regs[SP]), Limit - CPU.Regs[SP]);
  return I.writes(SSP) ? SRegs.movePointer(OldSSP) : Error::success();
}

Error Machine::stepCarefully() {
  IsAtBreakpoint = !IsStepping && Breakpoints.count(CPU.PC);
  if (IsAtBreakpoint)
    return Error::success();
  if (CPU.PC % 4 || !Fast.find(CPU.PC))
    if (Error E = decode())
      return E;
  // A copy, since it may overwrite itself.
  const Op I = *Fast.find(CPU.PC);
  if (CPU.PC == FreeEntry)
    if (Error E = Queue.checkFree(CPU.Regs[1]))
      return E;

  if (Timing)
    Timing->wait(I, Counts);
  uint32_t &First = CPU.Regs[I.Regs[0]], &Second = CPU.Regs[I.Regs[1]];
  std::pair Old(First, Second);
  uint32_t OldSSP = CPU.Regs[SSP];
  CarefulCore Core = {*this, I};
  execute(Core, I.Opcode, I);
  if (Core.Failure)
    return std::move(*Core.Failure);
  if (Error E = checkStacks(I, OldSSP)) {
    std::tie(First, Second) = Old;
    return E;
  }

  if (Timing)
    Timing->complete(I, Core.HasJumped, Counts);
  if (Fast.isCounting())
    ++Fast.getExecutions(I.Address);
  ++Counts.Instructions;
  Counts.Loads += Core.Loads;
  Counts.Stores += Core.Stores;
  for (Observer *O : Counts.Observers)
    O->executed(I, Core.NextPC);
  CPU.PC = Core.NextPC;
  return Error::success();
}

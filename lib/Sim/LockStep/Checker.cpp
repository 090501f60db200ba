//===- Checker.cpp - Follows a core's retirement port ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Checker.h"
#include "Disassembler/R0Decoder.h"
#include "MCTargetDesc/R0MCTargetDesc.h"
#include "Reports/Backtrace.h"
#include "Trap.h"

using namespace llvm;
using namespace r0::sim;

/// How far a pipeline may lag behind its interrupt input: in instructions when
/// that rises, and in cycles when it falls.
static constexpr unsigned InterruptLag = 16;
/// The cycles from a device's read to the retirement of its load.
static constexpr unsigned DeviceLag = 256;

template <typename... Types>
static Error differ(const char *Format, Types &&...Values) {
  return make_error<Verdict>(R0LockStepDiffers,
                             formatv(Format, std::forward<Types>(Values)...));
}

static Error compare(const Twine &What, uint32_t InCore, uint32_t InModel) {
  if (InCore == InModel)
    return Error::success();
  return differ("{0} is {1} in the core, and {2} in the simulator", What.str(),
                hex(InCore), hex(InModel));
}

static Error checkAlignment(const char *Port, uint32_t Address, uint32_t Size) {
  if (!Size || ((Size == 1 || Size == 2 || Size == 4) && Address % Size == 0))
    return Error::success();
  return differ("the core's bus has a misaligned {0} of {1} bytes at {2}", Port,
                Size, hex(Address));
}

Checker::Checker(Machine &Model, Board &Wires, uint64_t Patience)
    : Model(Model), Wires(Wires), Patience(Patience), Before(Model.CPU) {
  Model.Counts.Observers.push_back(this);
  Model.Queue.follow();
  Model.Wires.replaceDevices(*this);
  Model.Wires.OnStore = [this](uint32_t Address, uint32_t Size,
                               uint32_t Value) {
    Stored = {Size, Address, Value};
  };
}

Error Checker::check(const R0CoreOutputs &Outputs) {
  Core = &Outputs;
  if (Core->SeesInterrupt)
    LastRaised = Wires.getCycles();
  if (IsAsleep && wasRaised())
    IsAsleep = false;
  if (Core->Retires)
    if (Error E = checkRetirement())
      return E;
  if (Core->Replies)
    if (Error E = checkReply())
      return E;
  if (Error E = checkAlignment("read", Core->ReadAddress, Core->ReadBytes))
    return E;
  if (Error E = checkAlignment("write", Core->WriteAddress, Core->WriteBytes))
    return E;
  return checkProgress();
}

bool Checker::wasRaised() const {
  return LastRaised && Wires.getCycles() - *LastRaised <= InterruptLag;
}

bool Checker::takesInterrupts() const {
  return Model.CPU.Control[R0ControlEnable] &&
         Model.CPU.Control[R0ControlInterruptVector];
}

Error Checker::checkRetirement() {
  // These two are the fault of the instruction before.
  if (Error E = compare("the next pc", Core->PC, Model.CPU.PC))
    return E;
  if (IsAsleep)
    return differ("the core woke, but no line was raised");

  Before = Model.CPU;
  if (Core->Cause == R0CauseInterrupt)
    return takeInterrupt();
  Uninterrupted =
      Core->SeesInterrupt && takesInterrupts() ? Uninterrupted + 1 : 0;
  if (Uninterrupted > InterruptLag)
    return differ("the core has ignored an interrupt for {0} instructions",
                  Uninterrupted);

  if (Model.Mem.canExecute(Core->PC))
    if (Error E = compare("the instruction's word", Core->Word,
                          Model.Mem.readWord(Core->PC)))
      return E;
  if (Error E = step())
    return E;
  return Taken ? compare("the trap's addr", Core->TrapAddress,
                         Model.CPU.Control[R0ControlAddress])
               : compareResults();
}

Error Checker::takeInterrupt() {
  if (!takesInterrupts())
    return differ("the core took an interrupt, but ie or ivec is 0");
  if (!wasRaised())
    return differ("the core took an interrupt, but no line was raised");
  Uninterrupted = 0;
  Model.enterHandler(R0CauseInterrupt, 0);
  return compare("the trap's addr", Core->TrapAddress, 0);
}

/// Succeeds if both sides complete the instruction, or go to the same handler.
Error Checker::step() {
  Taken = R0CauseNone;
  Stored = {};
  Outcome End = Model.step();
  if (Misread)
    return differ("the core loaded {0}, but its bus read {1} from {2}",
                  hex(Core->Loaded), hex(Misread->Value),
                  hex(Misread->Address));
  if (End.Kind != Outcome::Trapped)
    return compare("the trap's cause", Core->Cause, Taken);
  if (End.Cause == R0CauseDeadlock)
    return differ("the core retired the instruction, but {0}", End.Message);
  if (End.Cause != R0CauseMisuse)
    if (Error E = compare("the trap's cause", Core->Cause, End.Cause))
      return E;
  return make_error<Verdict>(R0LockStepTrapped, End.Message);
}

void Checker::executed(const Op &I, uint32_t) {
  if (I.Opcode == R0::RDCYCLE) {
    Model.CPU.Regs[I.Regs[0]] = Core->Result;
    Model.CPU.Regs[I.Regs[1]] = Core->SecondResult;
  }
  if (std::exchange(Model.CPU.IsAsleep, false))
    IsAsleep = true;
}

Error Checker::compareResults() {
  std::array<uint32_t, Discard> Regs;
  std::copy_n(Before.Regs, Regs.size(), Regs.begin());
  Regs[Core->Register % Regs.size()] = Core->Result;
  Regs[Core->SecondRegister % Regs.size()] = Core->SecondResult;
  Regs[0] = 0;
  if (!std::equal(Regs.begin(), Regs.end(), Model.CPU.Regs))
    for (auto [Number, Value] : enumerate(Regs))
      if (Error E = compare("r" + Twine(Number), Value, Model.CPU.Regs[Number]))
        return E;

  if (Error E = compare("the store's size", Core->StoreBytes, Stored.Bytes))
    return E;
  if (!Stored.Bytes)
    return Error::success();
  if (Error E =
          compare("the store's address", Core->StoreAddress, Stored.Address))
    return E;
  return compare("the value stored",
                 Core->Stored & maskTrailingOnes<uint32_t>(8 * Stored.Bytes),
                 Stored.Value);
}

Error Checker::checkReply() {
  if (Error E = Model.Queue.complete(Core->ReplyRequest))
    return differ("the core has a reply, but {0}", toString(std::move(E)));
  return compare("the reply to request " + Twine(Core->ReplyRequest),
                 Core->ReplyValue, Reply);
}

Error Checker::checkProgress() {
  uint64_t Now = Wires.getCycles();
  if (!Wires.DeviceReads.empty() &&
      Now - Wires.DeviceReads.front().Cycle > DeviceLag)
    return differ("the core read the device at {0} in cycle {1}, for no "
                  "instruction that it retired",
                  hex(Wires.DeviceReads.front().Address),
                  Wires.DeviceReads.front().Cycle);

  bool IsIdle = IsAsleep && Model.Queue.isEmpty();
  Wires.setIdle(IsIdle);
  if (Core->Retires || Core->Replies || (IsAsleep && Wires.mayInterrupt()))
    LastProgress = Now;
  if (Now - LastProgress < Patience)
    return Error::success();
  if (IsIdle)
    return make_error<Verdict>(
        R0LockStepTrapped,
        "deadlock: the CPU waits for an interrupt that has not come");
  Before = Model.CPU;
  return differ("the core has made no progress for {0} cycles (see --patience)",
                Patience);
}

/// An address that is free for devices, and has none on the board, may have one
/// in the Verilog. Only the core can say.
Error Checker::checkDevice(Access Kind, uint32_t Address, uint32_t Size) const {
  R0Cause Cause = Kind == Access::Load ? R0CauseBadLoad : R0CauseBadStore;
  bool IsUnknown = DeviceWindow.contains(Address) && !Wires.hasDevice(Address);
  if (IsUnknown ? Core->Cause != Cause || Core->TrapAddress != Address
                : Wires.answers(Kind, Address, Size))
    return Error::success();
  return makeTrap(Cause, Address, "no device takes {0} bytes at {1}", Size,
                  hex(Address));
}

Expected<uint32_t> Checker::read(uint32_t Address, uint32_t Size) {
  if (Error E = checkDevice(Access::Load, Address, Size))
    return E;
  uint32_t Value = Core->Loaded & maskTrailingOnes<uint32_t>(8 * Size);
  if (Wires.hasDevice(Address) && !Wires.DeviceReads.empty()) {
    Board::DeviceRead OnBus = Wires.DeviceReads.front();
    Wires.DeviceReads.pop_front();
    if (OnBus.Address != Address || OnBus.Value != Value)
      Misread = OnBus;
  }
  return Value;
}

Error Checker::write(uint32_t Address, uint32_t Size, uint32_t Value) {
  if (Error E = checkDevice(Access::Store, Address, Size))
    return E;
  if (Address == R0_POWER_OFF)
    ExitStatus = Value;
  return Error::success();
}

void Checker::printPlace(raw_ostream &OS) {
  Model.CPU = Before;
  uint32_t PC = Before.PC;
  if (Model.Mem.canExecute(PC))
    OS << "  " << hex(PC) << ": "
       << R0::disassemble(Model.Mem.readWord(PC), PC,
                          Model.Program.getDescription())
       << '\n';
  printBacktrace(Model, OS);
}

//===- Checker.h - Follows a core's retirement port -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The simulator takes one step for each instruction that the core retires. Time
// is the core's alone: interrupts, replies, the values of devices and the cycle
// count all come from the port. Everything else is compared.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_LOCKSTEP_CHECKER_H
#define R0_LIB_SIM_LOCKSTEP_CHECKER_H

#include "Board.h"

namespace r0::sim {

/// Why the run cannot go on. Any other error is the harness's own.
class Verdict : public llvm::ErrorInfo<Verdict> {
public:
  static inline char ID;

  Verdict(R0LockStepStatus Status, std::string Message)
      : Status(Status), Message(std::move(Message)) {}

  void log(llvm::raw_ostream &OS) const override { OS << Message; }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  R0LockStepStatus Status;
  std::string Message;
};

class Checker final : Observer, Device {
public:
  /// The core may go \p Patience cycles without any progress.
  Checker(Machine &Model, Board &Wires, uint64_t Patience);

  /// Checks one cycle.
  llvm::Error check(const R0CoreOutputs &Outputs);

  /// Prints the last instruction that was checked, and its backtrace. No check
  /// may follow.
  void printPlace(llvm::raw_ostream &OS);

  /// Set when the program has turned the power off.
  std::optional<uint8_t> ExitStatus;

private:
  struct Store {
    uint32_t Bytes, Address, Value;
  };

  llvm::Error checkRetirement();
  llvm::Error takeInterrupt();
  llvm::Error step();
  llvm::Error compareResults();
  llvm::Error checkReply();
  llvm::Error checkProgress();
  bool wasRaised() const;
  bool takesInterrupts() const;

  bool wantsToSee(const Op &) const override { return true; }
  void executed(const Op &I, uint32_t NextPC) override;
  void trapped(R0Cause Cause) override { Taken = Cause; }
  void requestCompleted(const RequestEvent &, uint32_t Value) override {
    Reply = Value;
  }

  // The model's devices.
  llvm::Expected<uint32_t> read(uint32_t Address, uint32_t Size) override;
  llvm::Error write(uint32_t Address, uint32_t Size, uint32_t Value) override;
  bool takesOnlyWords() const override { return false; }
  llvm::Error checkDevice(Access Kind, uint32_t Address, uint32_t Size) const;

  Machine &Model;
  Board &Wires;
  uint64_t Patience;
  const R0CoreOutputs *Core = nullptr;

  // The model before its last step, and what that did.
  State Before;
  R0Cause Taken = R0CauseNone;
  Store Stored = {};
  uint32_t Reply = 0;
  std::optional<Board::DeviceRead> Misread;

  bool IsAsleep = false;
  uint64_t LastProgress = 0;
  /// The last cycle in which the interrupt input was high.
  std::optional<uint64_t> LastRaised;
  /// Instructions in a row that could have been interrupted, and were not.
  unsigned Uninterrupted = 0;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_LOCKSTEP_CHECKER_H

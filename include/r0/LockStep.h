//===- LockStep.h - Checks a core against the simulator ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A test bench calls these once a clock cycle. They are the core's board, and
// they check what it retires. docs/core.md specifies each signal, and
// r0/Verilated.h is the bench for Verilator. Link with -lr0sim.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LOCKSTEP_H
#define R0_LOCKSTEP_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Calls X(member, port in Verilog) for each output of a core.
#define R0_CORE_OUTPUTS(X)                                                     \
  X(FetchAddress, fetch_address)                                               \
  X(ReadBytes, read_bytes)                                                     \
  X(ReadAddress, read_address)                                                 \
  X(WriteBytes, write_bytes)                                                   \
  X(WriteAddress, write_address)                                               \
  X(WriteData, write_data)                                                     \
  X(Retires, retire_valid)                                                     \
  X(PC, retire_pc)                                                             \
  X(Word, retire_word)                                                         \
  X(Cause, retire_cause)                                                       \
  X(TrapAddress, retire_trap_address)                                          \
  X(Register, retire_register)                                                 \
  X(Result, retire_result)                                                     \
  X(SecondRegister, retire_second_register)                                    \
  X(SecondResult, retire_second_result)                                        \
  X(Loaded, retire_loaded)                                                     \
  X(StoreBytes, retire_store_bytes)                                            \
  X(StoreAddress, retire_store_address)                                        \
  X(Stored, retire_stored)                                                     \
  X(SeesInterrupt, irq_seen)                                                   \
  X(Replies, reply_valid)                                                      \
  X(ReplyRequest, reply_request)                                               \
  X(ReplyValue, reply_value)

/// Likewise for the inputs that change at the clock's edge.
#define R0_CORE_INPUTS(X)                                                      \
  X(Interrupt, irq)                                                            \
  X(FetchData, fetch_data)                                                     \
  X(FetchError, fetch_error)                                                   \
  X(ReadData, read_data)                                                       \
  X(ReadError, read_error)

#define R0_DECLARE(Member, Port) uint32_t Member;
struct R0CoreOutputs {
  R0_CORE_OUTPUTS(R0_DECLARE)
};
struct R0CoreInputs {
  R0_CORE_INPUTS(R0_DECLARE)
};
#undef R0_DECLARE

/// How a run ends, if not with the program's own status.
enum R0LockStepStatus {
  R0LockStepRunning = -1,
  R0LockStepDiffers = 123,
  R0LockStepOutOfCycles = 124,
  R0LockStepFailed = 125,
  /// The core and the simulator agree on a fault that no handler takes, or the
  /// program has misused the machine.
  R0LockStepTrapped = 134,
};

struct R0LockStep;

/// As R0SimOpen. --board and --check-buffers are implied.
struct R0LockStep *R0SimLockStepOpen(const char *const *Words, char *Error,
                                     size_t ErrorSize);
void R0SimLockStepClose(struct R0LockStep *Run);

/// The input `write_error`, which answers within the cycle.
int R0SimLockStepRefusesWrite(const struct R0LockStep *Run, uint32_t Address,
                              uint32_t Bytes);

/// Takes the outputs as they are just before a rising edge, and gives the
/// inputs for the cycle after it. Returns R0LockStepRunning, or an exit status.
int R0SimLockStepClock(struct R0LockStep *Run,
                       const struct R0CoreOutputs *Outputs,
                       struct R0CoreInputs *Inputs);

/// Once the run has ended, some lines that say how.
const char *R0SimLockStepGetReport(const struct R0LockStep *Run);

#ifdef __cplusplus
}
#endif

#endif // R0_LOCKSTEP_H

//===- Simulator.h - The simulator's C interface ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Link with -lr0sim. Any number of simulators can live in one process, and each
// may be used by one thread at a time. None of these ends the process.
//
//===----------------------------------------------------------------------===//

#ifndef R0_SIMULATOR_H
#define R0_SIMULATOR_H

#include "r0/Hardware.h"
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct R0Simulator;

struct R0State {
  uint32_t Regs[32];
  uint32_t PC;
  /// Indexed by R0Control. The rest are zero.
  uint32_t Control[32];
};

enum R0Stop {
  /// It did what was asked, and can go on.
  R0Paused,
  R0Exited,
  /// No handler took a trap. The PC is at the instruction that did not
  /// complete, which the next step tries again.
  R0Trapped,
  /// It reached --max-cycles.
  R0OutOfCycles,
};

/// Loads a program. The words are those of r0-sim after its own name, less the
/// reports, and a null pointer ends them. On failure this returns null, and
/// puts the reason in Error, which has room for ErrorSize bytes.
struct R0Simulator *R0SimOpen(const char *const *Words, char *Error,
                              size_t ErrorSize);
void R0SimClose(struct R0Simulator *Sim);

/// Completes one instruction, or enters one handler.
enum R0Stop R0SimStep(struct R0Simulator *Sim);
/// Runs for so many cycles more. A stall may take it past them.
enum R0Stop R0SimRun(struct R0Simulator *Sim, uint64_t Cycles);

/// After R0Exited.
int R0SimGetExitStatus(const struct R0Simulator *Sim);
/// After R0Trapped. The message lasts until the next step or run.
enum R0Cause R0SimGetCause(const struct R0Simulator *Sim);
const char *R0SimGetMessage(const struct R0Simulator *Sim);

uint64_t R0SimGetCycles(const struct R0Simulator *Sim);
uint64_t R0SimGetInstructions(const struct R0Simulator *Sim);

void R0SimGetState(const struct R0Simulator *Sim, struct R0State *State);
/// What no instruction could change, such as r0, stays.
void R0SimSetState(struct R0Simulator *Sim, const struct R0State *State);

// Each of these returns 1, or else 0 and does nothing.

/// These reach memory, and not devices. Even code and ROM can be written.
int R0SimReadMemory(const struct R0Simulator *Sim, uint32_t Address,
                    void *Bytes, uint32_t Size);
int R0SimWriteMemory(struct R0Simulator *Sim, uint32_t Address,
                     const void *Bytes, uint32_t Size);
int R0SimReadSReg(const struct R0Simulator *Sim, uint32_t Index,
                  uint32_t *Pending, uint32_t *Value);
int R0SimFindSymbol(const struct R0Simulator *Sim, const char *Name,
                    uint32_t *Address);
/// Makes an interrupt line pending.
int R0SimInterrupt(struct R0Simulator *Sim, uint32_t Line);

#ifdef __cplusplus
}
#endif

#endif // R0_SIMULATOR_H

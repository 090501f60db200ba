//===- Hardware.h - The memory map, traps and devices -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the simulator, the libraries and the linker scripts must agree on.
// docs/traps.md and docs/board.md specify it. This header is also C and
// assembly.
//
//===----------------------------------------------------------------------===//

#ifndef R0_HARDWARE_H
#define R0_HARDWARE_H

// The memory map of a program that makes host calls. Each end is exclusive.
#define R0_NEAR_START 0x00010000
#define R0_FAR_START 0x80000000
#define R0_STACK_START 0xC0000000
#define R0_STACK_END 0xE0000000

// The board's, unless the link and the simulator are told otherwise.
#define R0_ROM_START 0x00010000
#define R0_ROM_SIZE 0x00400000
#define R0_RAM_START 0x20000000
#define R0_RAM_SIZE 0x01000000

// Both have these. Users' devices end where the built-in ones start.
#define R0_DEVICES_START 0xE0000000
#define R0_BUILT_IN_START 0xEFFF0000
#define R0_SREGS_START 0xF0000000

// Each register of a built-in device is a word.
#define R0_LINES_PENDING 0xEFFF0000
#define R0_LINES_ENABLED 0xEFFF0004
#define R0_LINES_CLAIM 0xEFFF0008
#define R0_LINES_RAISE 0xEFFF000C
#define R0_TIMER_PERIOD 0xEFFF0100
#define R0_SLICE_PERIOD 0xEFFF0104
// Only the board has these.
#define R0_UART_DATA 0xEFFF0200
#define R0_UART_STATUS 0xEFFF0204
#define R0_UART_ROOM 0xEFFF0208
#define R0_POWER_OFF 0xEFFF0300

// The bits of R0_UART_STATUS.
#define R0_UART_RECEIVED 1
#define R0_UART_HUNG_UP 2

// The interrupt lines.
#define R0_TIMER 0
#define R0_UART 1
#define R0_REPLY 2
#define R0_SLICE 3
#define R0_FIRST_FREE_LINE 8
#define R0_LINES 32

// The bits of the control register `status`.
#define R0_STATUS_HANDLING 1
#define R0_STATUS_WAS_ENABLED 2
#define R0_STATUS_WAS_HANDLING 4

// The reasons that the thread library gives to `trap`.
#define R0_TRAP_BLOCKED_HANDLER 0xDEA0
#define R0_TRAP_DEADLOCK 0xDEAD

/// Calls X(enumerator, name in assembly) for each control register, from 0.
#define R0_CONTROL_REGISTERS(X)                                                \
  X(R0ControlEnable, ie)                                                       \
  X(R0ControlStatus, status)                                                   \
  X(R0ControlFaultVector, fvec)                                                \
  X(R0ControlInterruptVector, ivec)                                            \
  X(R0ControlReturn, epc)                                                      \
  X(R0ControlCause, cause)                                                     \
  X(R0ControlAddress, addr)                                                    \
  X(R0ControlScratch, scratch)                                                 \
  X(R0ControlThread, tp)                                                       \
  X(R0ControlStackLimit, splimit)                                              \
  X(R0ControlSRegBase, sbase)                                                  \
  X(R0ControlSRegLimit, slimit)                                                \
  X(R0ControlYield, yield)                                                     \
  X(R0ControlSRegs, sregs)                                                     \
  X(R0ControlSlots, slots)                                                     \
  X(R0ControlGranule, granule)

#ifndef __ASSEMBLER__

#define R0_ENUMERATE(Enumerator, Name) Enumerator,
enum R0Control { R0_CONTROL_REGISTERS(R0_ENUMERATE) R0ControlCount };
#undef R0_ENUMERATE

enum R0Cause {
  R0CauseNone,
  R0CauseIllegalInstruction,
  R0CauseMisalignedJump,
  R0CauseBadFetch,
  R0CauseMisalignedLoad,
  R0CauseBadLoad,
  R0CauseMisalignedStore,
  R0CauseBadStore,
  R0CauseDivisionByZero,
  R0CauseTrapInstruction,
  R0CauseStackLimit,
  R0CauseSRegLimit,
  R0CauseBadHandle,
  R0CauseNoEngine,

  // These two go to `ivec`, and those above to `fvec`.
  R0CauseInterrupt = 16,
  R0CauseWait,

  // Only the simulator finds these, and no handler sees them.
  R0CauseMisuse = 32,
  R0CauseDeadlock,
};

#endif // __ASSEMBLER__

#endif // R0_HARDWARE_H

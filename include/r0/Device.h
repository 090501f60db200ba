//===- Device.h - Engines and devices of your own ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An engine is a shared library that defines R0Engine, and that is loaded with
// `r0-sim --device=KIND:LIBRARY`. The simulator queues its requests, orders
// them, guards their buffers and delivers their replies; the engine says how
// long each takes and does the work.
//
// A memory-mapped device defines R0MappedDevice, and is loaded with
// `r0-sim --device=0xADDRESS:LIBRARY`. This header is C, and stands alone.
//
//===----------------------------------------------------------------------===//

#ifndef R0_DEVICE_H
#define R0_DEVICE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define R0_DEVICE_VERSION 2

enum R0BufferRole { R0Source, R0Destination };

/// Joins one engine or device to one simulator, from Open to Close.
struct R0Port {
  /// The device's own. Keep all state here, since a library may be attached
  /// more than once.
  void *Context;

  /// Its `--device-arg` options.
  uint32_t ArgumentCount;
  const char *const *Arguments;

  uint64_t (*GetCycle)(struct R0Port *Port);

  /// Makes an interrupt line, from 0 to 31, pending.
  void (*Interrupt)(struct R0Port *Port, uint32_t Line);

  /// Has Wake called so many cycles from now, in place of any earlier wish.
  void (*WakeAfter)(struct R0Port *Port, uint64_t Cycles);

  /// Shows the device on the timeline as busy for so many cycles from now.
  void (*Busy)(struct R0Port *Port, uint64_t Cycles);

  /// As in R0Request, but nothing is put in flight. Use the bytes before
  /// returning to the simulator.
  void *(*Map)(struct R0Port *Port, uint32_t Address, uint32_t Size,
               enum R0BufferRole Role);

  /// Stops the program once the device's function has returned. From Open, it
  /// refuses the arguments, and Close is not called.
  void (*Trap)(struct R0Port *Port, const char *Message);
};

/// One `sreq`. The same object is passed to Start and then to Finish.
struct R0Request {
  uint32_t Kind;
  uint32_t A, B, C;

  /// The engine's own, to carry from Start to Finish. It starts as zero.
  uint64_t State;

  /// The engine's R0Port::Context.
  void *Context;

  /// Returns Size bytes of the program's memory, which is little-endian, or
  /// null if the program itself could not read (or write) them. A call from
  /// Start marks them as in flight until Finish returns; if they clash with a
  /// buffer of another request, it returns null and the program traps. One
  /// request's buffers may overlap, to work in place. The same call succeeds
  /// again in Finish, which is the time to write to a destination.
  void *(*Map)(struct R0Request *Request, uint32_t Address, uint32_t Size,
               enum R0BufferRole Role);

  /// Stops the program with a trap, once the engine's function has returned.
  void (*Trap)(struct R0Request *Request, const char *Message);

  struct R0Port *Port;
};

struct R0Device {
  /// R0_DEVICE_VERSION.
  uint32_t Version;

  /// What the timeline calls the requests.
  const char *Name;

  /// What R0Port::Context starts as.
  void *Context;

  /// Maps the request's buffers, and returns the cycles for which it occupies
  /// the engine.
  uint32_t (*Start)(struct R0Request *Request);

  /// Does the work, and returns the reply. Requests finish in any order, and
  /// never if the program ends first.
  uint32_t (*Finish)(struct R0Request *Request);

  /// Each may be null. Close is called however the run ends.
  void (*Open)(struct R0Port *Port);
  void (*Close)(struct R0Port *Port);
  void (*Wake)(struct R0Port *Port);
};

struct R0Peripheral {
  /// R0_DEVICE_VERSION.
  uint32_t Version;
  const char *Name;

  /// The bytes of addresses that it takes.
  uint32_t Size;

  /// One aligned load or store of 1, 2 or 4 bytes.
  uint32_t (*Read)(struct R0Port *Port, uint32_t Offset, uint32_t Size);
  void (*Write)(struct R0Port *Port, uint32_t Offset, uint32_t Size,
                uint32_t Value);

  /// As in R0Device.
  void (*Open)(struct R0Port *Port);
  void (*Close)(struct R0Port *Port);
  void (*Wake)(struct R0Port *Port);
};

extern __attribute__((visibility("default"))) const struct R0Device R0Engine;
extern __attribute__((visibility("default")))
const struct R0Peripheral R0MappedDevice;

#ifdef __cplusplus
}
#endif

#endif // R0_DEVICE_H

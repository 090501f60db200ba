//===- Device.h - Attaching an engine to r0-sim -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An engine is a shared library that defines R0Engine, and that is loaded with
// `r0-sim --device=KIND:LIBRARY`. The simulator queues its requests, orders
// them, guards their buffers and delivers their replies; the engine says how
// long each takes and does the work. This header is C, and stands alone.
//
//===----------------------------------------------------------------------===//

#ifndef R0_DEVICE_H
#define R0_DEVICE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define R0_DEVICE_VERSION 1

enum R0BufferRole { R0Source, R0Destination };

/// One `sreq`. The same object is passed to Start and then to Finish.
struct R0Request {
  uint32_t Kind;
  uint32_t A, B, C;

  /// The engine's own, to carry from Start to Finish. It starts as zero.
  uint64_t State;

  /// The engine's R0Device::Context.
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
};

struct R0Device {
  /// R0_DEVICE_VERSION.
  uint32_t Version;

  /// What the timeline calls the requests.
  const char *Name;

  void *Context;

  /// Maps the request's buffers, and returns the cycles for which it occupies
  /// the engine.
  uint32_t (*Start)(struct R0Request *Request);

  /// Does the work, and returns the reply. Requests finish in any order, and
  /// never if the program ends first.
  uint32_t (*Finish)(struct R0Request *Request);
};

extern __attribute__((visibility("default"))) const struct R0Device R0Engine;

#ifdef __cplusplus
}
#endif

#endif // R0_DEVICE_H

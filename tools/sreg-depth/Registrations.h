//===- Registrations.h - Threads and handlers -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_SREG_DEPTH_REGISTRATIONS_H
#define R0_TOOLS_SREG_DEPTH_REGISTRATIONS_H

#include "Image.h"
#include <set>

namespace r0::sreg {

/// The functions that a program gives to thrd_create, r0_on_interrupt and
/// r0_on_fault, or puts in a vector.
struct Registrations {
  /// Stands for a function that cannot be told.
  static constexpr uint32_t Unknown = 0;

  std::set<uint32_t> Threads, Handlers;
  /// Where `li` builds an address that has no other use. No indirect call of
  /// the program's own can reach it from there.
  std::set<uint32_t> Spent;
};

Registrations findRegistrations(const Image &Program);

} // namespace r0::sreg

#endif // R0_TOOLS_SREG_DEPTH_REGISTRATIONS_H

//===- Machine.h - The simulated computer -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_MACHINE_H
#define R0_LIB_SIM_MACHINE_H

#include "FastPath.h"
#include "Host.h"
#include "SRegUnit.h"
#include <csignal>

namespace r0::sim {

/// Why a run ended.
struct Outcome {
  enum { Exited, Trapped, OutOfCycles, Interrupted } Kind;
  /// The program's exit status, if it exited.
  uint8_t Status = 0;
  /// The trap's cause, if it trapped.
  std::string Cause = {};
};

/// The error for `trap Reason`.
llvm::Error makeTrap(uint32_t Reason);

/// Throughout the machine, an llvm::Error is a trap. After one, PC is the
/// address of the instruction that did not complete.
class Machine : public FastPath {
public:
  /// Whether \p Program can run on the machine that \p Options describes.
  static llvm::Error checkFit(const Executable &Program, const Config &Options);

  /// The arguments must outlive the machine.
  Machine(const Executable &Program, const Config &Options, Sandbox &Folders);

  /// Runs until the program ends, or \p Interrupt becomes nonzero.
  Outcome run(const volatile std::sig_atomic_t &Interrupt);

  /// Traps if the function at \p Entry, which is free, gets a buffer in flight.
  /// Freeing a block need not touch it.
  void guardFree(std::optional<uint32_t> Entry) { FreeEntry = Entry; }

  llvm::Error callHost(uint32_t Number);

  uint32_t readWord(uint32_t Address) const {
    return llvm::support::endian::read32le(Mem.at(Address));
  }

  const Executable &Program;
  const Config &Options;
  Monitor Counts;
  Memory Mem;
  RequestQueue Queue;
  SRegUnit SRegs;

private:
  llvm::Error decode();
  llvm::Error stepCarefully();

  Host System;
  std::optional<uint32_t> FreeEntry;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_MACHINE_H

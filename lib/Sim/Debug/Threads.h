//===- Threads.h - The program's threads ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The hardware knows nothing of threads, so they are read from the thread
// library's own list, which the program may not have set up or may have spoilt.
// Without a list there is one thread.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEBUG_THREADS_H
#define R0_LIB_SIM_DEBUG_THREADS_H

#include "Machine.h"

namespace r0::sim {

/// The main thread is 1, and any other is its thrd_t.
using ThreadId = uint32_t;

class Threads {
public:
  explicit Threads(Machine &M);

  /// All that have not ended, and always the one that is running.
  std::vector<ThreadId> list() const;
  ThreadId getRunning() const;

  /// A thread that is switched out has only the registers that it saved, and
  /// only its variables may be written. \p Thread must be in list().
  std::optional<uint32_t> read(ThreadId Thread, unsigned Register) const;
  bool write(ThreadId Thread, unsigned Register, uint32_t Value);

private:
  /// What the pointer at \p Address points to, if that could be a thread.
  std::optional<uint32_t> follow(std::optional<uint32_t> Address) const;
  std::vector<uint32_t> listRecords() const;
  ThreadId getId(uint32_t Record) const;
  std::optional<uint32_t> findSaved(ThreadId Thread, unsigned Register) const;

  Machine &M;
  std::optional<uint32_t> Head, Current, Main;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEBUG_THREADS_H

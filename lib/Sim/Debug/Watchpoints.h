//===- Watchpoints.h - Watching memory, whoever writes it -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The machine stops at the CPU's loads and stores. An engine or a host call
// goes straight to memory, so its writes are found by comparing with a copy.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_DEBUG_WATCHPOINTS_H
#define R0_LIB_SIM_DEBUG_WATCHPOINTS_H

#include "Machine.h"

namespace r0::sim {

class Watchpoints final : public Observer {
public:
  /// Sets \p Attention to end a run that may have changed what is watched.
  Watchpoints(Machine &M, volatile std::sig_atomic_t &Attention)
      : M(M), Attention(Attention) {}

  /// Returns false if there would be too many, or it is too large.
  bool set(Watch New, bool IsSet);
  void clear();
  bool watchesStores() const;

  /// One whose bytes have changed since the last call, if any have.
  std::optional<Watch> takeChange();

private:
  struct Entry : Watch {
    std::string Copy;
  };

  void executed(const Op &I, uint32_t NextPC) override;
  void requestIssued(const RequestEvent &Request) override;
  bool hasChanged(const Entry &E) const;

  Machine &M;
  volatile std::sig_atomic_t &Attention;
  std::vector<Entry> Entries;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_DEBUG_WATCHPOINTS_H

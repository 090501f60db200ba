//===- Watchpoints.cpp - Watching memory, whoever writes it ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Debug/Watchpoints.h"
#include "Debug/Inspection.h"

using namespace llvm;
using namespace r0::sim;

static constexpr size_t MaxCount = 64, MaxSize = 64 << 10;

bool Watchpoints::set(Watch New, bool IsSet) {
  if (!New.Bytes.size() || New.Bytes.size() > MaxSize ||
      New.Bytes.End > SRegWindow.End)
    return false;
  erase_if(Entries, [&](const Watch &W) {
    return W.Bytes.Begin == New.Bytes.Begin && W.Bytes.End == New.Bytes.End &&
           W.OnLoad == New.OnLoad && W.OnStore == New.OnStore;
  });
  if (IsSet && Entries.size() == MaxCount)
    return false;
  if (IsSet)
    Entries.push_back({New, readMemory(M, New.Bytes)});
  M.setWatches({Entries.begin(), Entries.end()});
  return true;
}

void Watchpoints::clear() {
  Entries.clear();
  M.setWatches({});
}

bool Watchpoints::watchesStores() const {
  return any_of(Entries, [](const Watch &W) { return W.OnStore; });
}

bool Watchpoints::hasChanged(const Entry &E) const {
  return E.OnStore && E.Copy != readMemory(M, E.Bytes);
}

std::optional<Watch> Watchpoints::takeChange() {
  std::optional<Watch> Found;
  for (Entry &E : Entries)
    if (hasChanged(E)) {
      E.Copy = readMemory(M, E.Bytes);
      Found = E;
    }
  return Found;
}

void Watchpoints::executed(const Op &, uint32_t) {
  if (any_of(Entries, [&](const Entry &E) { return hasChanged(E); }))
    Attention = 1;
}

void Watchpoints::requestIssued(const RequestEvent &) {
  if (watchesStores())
    Attention = 1;
}

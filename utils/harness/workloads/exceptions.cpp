//===- exceptions.cpp - Throw while many values are live ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A landing pad is entered from the middle of a block, with only callee-saved
// registers and the stack intact. These handlers and destructors read more
// values than any target has such registers.
//
//===----------------------------------------------------------------------===//

#include "workload.h"
#include <map>
#include <stdexcept>
#include <string>
#include <utility>

namespace {

uint64_t Checksum;
void note(uint64_t Value) { Checksum = Checksum * 1000003 + Value; }

struct Guard {
  uint64_t Value;
  ~Guard() { note(Value); }
};

[[gnu::noinline]] uint32_t mayThrow(uint32_t Value) {
  switch (nextRandom() % 23) {
  case 0:
    throw Value;
  case 1:
    throw std::runtime_error(std::to_string(Value));
  default:
    return Value * 7 + 1;
  }
}

template <size_t... I>
[[gnu::noinline]] void churn(int Depth, std::index_sequence<I...> Indices) {
  uint32_t Words[] = {(nextRandom() + uint32_t(I))...};
  double Reals[] = {(nextRandom() / double(I + 1))...};
  Guard Outer{Words[0]};
  for (int Round = 0; Round < 4; ++Round) {
    try {
      Guard Inner{Words[1]};
      ((Reals[I] += Words[I] = mayThrow(Words[I] ^ Round) % 65536), ...);
      if (Depth)
        churn(Depth - 1, Indices);
    } catch (uint32_t Thrown) {
      ((Words[I] += Thrown + I), ...);
    } catch (const std::exception &) {
      (note(Words[I] + uint64_t(Reals[I])), ...);
      if (Round % 2)
        throw;
    }
  }
  (note(Words[I] ^ uint64_t(Reals[I])), ...);
}

} // namespace

int main() {
  std::map<std::string, int> Escaped;
  for (int Trial = 0; Trial < 60; ++Trial) {
    try {
      churn(3, std::make_index_sequence<3>());
      churn(2, std::make_index_sequence<20>());
    } catch (const std::exception &Error) {
      note(++Escaped[std::string(Error.what(), 1)]);
    }
    printf("%016llx\n", (unsigned long long)Checksum);
  }
  REQUIRE(!Escaped.empty());
  return 0;
}

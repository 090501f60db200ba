//===- Support.h - Helpers of the whole simulator ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_SUPPORT_H
#define R0_LIB_SIM_SUPPORT_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"
#include <cstdint>
#include <string>

namespace r0::sim {

template <typename... Types>
llvm::Error makeError(const char *Format, Types &&...Values) {
  return llvm::createStringError(
      llvm::formatv(Format, std::forward<Types>(Values)...).str());
}

inline std::string hex(uint32_t Value) {
  return llvm::formatv("{0:x8}", Value);
}

/// \p Text with its control characters escaped, so that it stays on one line.
std::string printable(llvm::StringRef Text);

/// The addresses from Begin up to, but not including, End.
struct Range {
  uint64_t Begin = 0, End = 0;

  static Range ofSize(uint64_t Begin, uint64_t Size) {
    return {Begin, Begin + Size};
  }
  uint64_t size() const { return End - Begin; }
  bool contains(uint64_t Address) const {
    return Begin <= Address && Address < End;
  }
  bool contains(Range Other) const {
    return Begin <= Other.Begin && Other.End <= End;
  }
  bool overlaps(Range Other) const {
    return std::max(Begin, Other.Begin) < std::min(End, Other.End);
  }
};

} // namespace r0::sim

#endif // R0_LIB_SIM_SUPPORT_H

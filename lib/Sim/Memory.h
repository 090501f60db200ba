//===- Memory.h - The program's address space -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All 4 GiB are reserved at once, so an address is an offset from one pointer.
// Two tables say, for each page, whether an aligned load or store needs no
// further thought. Everything else takes the precise checks.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_MEMORY_H
#define R0_LIB_SIM_MEMORY_H

#include "Config.h"
#include "Executable.h"

namespace r0::sim {

enum class Access { Load, Store };

class Memory {
public:
  static constexpr uint64_t PageSize = 4096;
  static constexpr int64_t PageCount = (int64_t(1) << 32) / PageSize;

  Memory(const Executable &Program, const Config &Options);

  /// The host's address of \p Address. It checks nothing.
  uint8_t *at(uint32_t Address) const { return Base + Address; }

  /// Whether an access is aligned, allowed, free of charge and clear of any
  /// buffer in flight. \p Base is at(0).
  template <Access Kind, uint32_t Size>
  static bool isPlain(const uint8_t *Base, uint32_t Address) {
    // An entry is 0 or 1, so one comparison tests the alignment as well.
    return getPlainTable(Base, Kind)[Address / PageSize] > Address % Size;
  }

  /// Whether the program may access every byte of \p R.
  bool allows(Access Kind, Range R) const;

  /// The trap, if any, for an access by the CPU to \p Size bytes.
  llvm::Error check(Access Kind, uint32_t Address, uint32_t Size) const;

  /// Keeps stores near \p R from being plain, until the matching unwatch. So
  /// too for loads, if the machine guards them.
  void watch(Range R) { addWatchers(R, 1); }
  void unwatch(Range R) { addWatchers(R, -1); }

  /// Moves the end of the heap and returns the old one, if there is room.
  std::optional<uint32_t> moveBreak(int32_t Distance);

private:
  struct Page {
    uint32_t Watchers;
    bool IsMapped;
    /// Whether any of its bytes is in ReadOnly.
    bool HasReadOnly;
  };

  template <typename Byte> static Byte *getPlainTable(Byte *Base, Access Kind) {
    return Base - (Kind == Access::Load ? PageCount : 2 * PageCount);
  }
  template <typename Function> void updatePages(Range R, Function Update);
  void setMapped(Range R, bool IsMapped);
  void addWatchers(Range R, int Count);
  std::string describeForbidden(Access Kind, uint32_t Address) const;

  const Executable &Program;
  const Config &Options;
  LazyBlock Storage{2 * PageCount + PageCount * PageSize};
  LazyBlock Pages{PageCount * sizeof(Page)};
  uint8_t *Base = Storage.as<uint8_t>() + 2 * PageCount;
  std::vector<Range> ReadOnly;
  Range Heap;
  uint64_t Break;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_MEMORY_H

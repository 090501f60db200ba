//===- Memory.h - The program's memory --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An address is an offset from one pointer. Two tables say, for each page,
// whether an aligned load or store needs no further thought. Everything else
// takes the precise checks.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_MEMORY_H
#define R0_LIB_SIM_MEMORY_H

#include "Executable.h"
#include "SparseBlock.h"
#include "llvm/ADT/FunctionExtras.h"

namespace r0::sim {

enum class Access { Load, Store };

class Memory {
public:
  static constexpr uint64_t PageSize = 4096;
  static constexpr int64_t PageCount = (int64_t(1) << 32) / PageSize;

  Memory(const Executable &Program, const Config &Options)
      : Program(Program), Options(Options) {}

  /// Maps the program. Nothing else may be called until this has succeeded.
  llvm::Error load();

  /// The host's address of \p Address. It checks nothing.
  uint8_t *at(uint32_t Address) const { return Base + Address; }
  uint32_t readWord(uint32_t Address) const {
    return llvm::support::endian::read32le(at(Address));
  }

  /// Whether an access is aligned, allowed, free of charge and clear of any
  /// buffer in flight. \p Base is at(0).
  template <Access Kind, uint32_t Size>
  static bool isPlain(const uint8_t *Base, uint32_t Address) {
    // An entry is 0 or 1, so one comparison tests the alignment as well.
    return getPlainTable(Base, Kind)[Address / PageSize] > Address % Size;
  }

  /// Whether the program may access every byte of \p R.
  bool allows(Access Kind, Range R) const;
  bool canExecute(uint32_t Address) const;

  /// The trap, if any, for an access by the CPU to \p Size bytes.
  llvm::Error check(Access Kind, uint32_t Address, uint32_t Size) const;

  /// Keeps stores near \p R from being plain, until the matching unwatch. So
  /// too for loads, if the machine guards them.
  void watch(Range R) { addWatchers(R, Options.GuardsLoads, 1); }
  void unwatch(Range R) { addWatchers(R, -Options.GuardsLoads, -1); }
  void addWatchers(Range R, int OfLoads, int OfStores);

  /// From now on, a write near \p Address goes through OnCodeWrite.
  void noteCode(uint32_t Address);
  /// Anything but a plain store calls this before it writes.
  void willWrite(Range R);
  llvm::unique_function<void(Range)> OnCodeWrite;

  /// Moves the end of the heap and returns the old one, if there is room.
  std::optional<uint32_t> moveBreak(int32_t Distance);

private:
  struct Page {
    uint32_t LoadWatchers, StoreWatchers;
    bool IsMapped;
    /// Whether any of its bytes is in ReadOnly.
    bool HasReadOnly;
    /// Whether the ROM or the RAM ends in the middle of it.
    bool IsPartial;
    bool HasCode;
  };

  /// What comes before the program's bytes in Storage.
  static constexpr uint64_t TablesSize = PageCount * (sizeof(Page) + 2);

  template <typename Byte> static Byte *getPlainTable(Byte *Base, Access Kind) {
    return Base - (Kind == Access::Load ? PageCount : 2 * PageCount);
  }
  Page &getPage(uint64_t Number) const { return Storage.as<Page>()[Number]; }
  template <typename Function> void updatePages(Range R, Function Update);
  llvm::Error map(Range R);
  llvm::Error mapForHost();
  llvm::Error mapBoard();
  std::string describeForbidden(Access Kind, uint32_t Address) const;

  const Executable &Program;
  const Config &Options;
  SparseBlock Storage;
  uint8_t *Base = nullptr;
  std::vector<Range> ReadOnly;
  Range Heap;
  uint64_t Break = 0;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_MEMORY_H

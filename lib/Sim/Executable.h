//===- Executable.h - A checked R0 executable -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_EXECUTABLE_H
#define R0_LIB_SIM_EXECUTABLE_H

#include "Config.h"
#include "r0/Description.h"
#include "llvm/Object/ELFObjectFile.h"
#include <vector>

namespace r0::sim {

struct Segment {
  Range Addresses;
  /// The first bytes; the rest are zero.
  llvm::ArrayRef<uint8_t> Contents;
  bool IsWritable;
};

/// A program that is known to fit the machine. It borrows the file's bytes.
class Executable {
public:
  /// The limit on the file, and on the memory that its segments take.
  static constexpr uint64_t MaxSize = 1 << 30;
  static constexpr uint64_t MaxCodeSize = 64 << 20;
  /// The limit on segments, and on separate stretches of code.
  static constexpr size_t MaxSegments = 64;

  static llvm::Expected<Executable> parse(llvm::MemoryBufferRef File,
                                          const Config &Options);

  /// Null for a raw image.
  const llvm::object::ELF32LEObjectFile *getObject() const {
    return Object.get();
  }
  /// On the board, these are what is loaded, at its load addresses.
  llvm::ArrayRef<Segment> getSegments() const { return Segments; }
  llvm::ArrayRef<Range> getCode() const { return Code; }
  uint32_t getEntry() const { return Entry; }
  /// How many SRegs `sclear` clears.
  uint32_t getGranule() const;
  bool isCode(uint32_t Address) const;
  const Description &getDescription() const { return Described; }
  /// Both are empty without a board.
  Range getROM() const { return ROM; }
  Range getRAM() const { return RAM; }
  std::optional<uint32_t> findSymbol(llvm::StringRef Name) const;

private:
  llvm::Error readELF(llvm::MemoryBufferRef File, const Config &Options);
  llvm::Error readRawImage(llvm::MemoryBufferRef File, const Config &Options);
  llvm::Error chooseBoard(const Config &Options);
  llvm::Error keepLoadImages(std::vector<Segment> Images);
  llvm::Error readSegments();
  llvm::Error addCodeSections(Range Within);
  void addLoadImage(Segment Image);

  std::unique_ptr<llvm::object::ELF32LEObjectFile> Object;
  std::vector<Segment> Segments;
  std::vector<Range> Code;
  uint32_t Entry = 0;
  Range ROM, RAM;
  Description Described;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_EXECUTABLE_H

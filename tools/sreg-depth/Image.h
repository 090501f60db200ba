//===- Image.h - What is known of a linked program --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_TOOLS_SREG_DEPTH_IMAGE_H
#define R0_TOOLS_SREG_DEPTH_IMAGE_H

#include "r0/Description.h"
#include "llvm/MC/MCInst.h"
#include "llvm/Object/ELFObjectFile.h"
#include <map>

namespace r0::sreg {

/// One function's part of FrameSection.
struct FrameRecord {
  unsigned Peak = 0;
  /// The most SRegs that are held across a call, by the callee's address.
  std::map<uint32_t, unsigned> Calls;
  std::optional<unsigned> Moves, Transfers;
};

/// Code whose bounds a record or a symbol gives. Any other code is loose: it is
/// assembly that states no size, or has lost its symbol.
struct Routine {
  uint32_t Begin, End;
  std::optional<FrameRecord> Record = {};

  bool contains(uint32_t Address) const {
    return Begin <= Address && Address < End;
  }
};

struct Section {
  uint32_t Address;
  llvm::StringRef Bytes;
  bool IsCode, IsWritable;
  /// Its offsets name every function, but not so as to call it.
  bool IsUnwindTable;

  bool contains(uint32_t At) const { return At - Address < Bytes.size(); }
};

struct Decoded : llvm::MCInst {
  uint32_t Address;

  unsigned getRegister(unsigned Index) const {
    return getOperand(Index).getReg();
  }
  int32_t getImmediate() const { return std::prev(end())->getImm(); }
  /// Where a call, jump or branch leads, unless it goes through a register.
  std::optional<uint32_t> getTarget() const;
  /// How many operands, from the first, it writes.
  unsigned getNumResults() const;
  bool writes(unsigned Register) const;
  bool isCall() const;
  /// Whether it never goes on to the next instruction.
  bool isBarrier() const;
};

class Image {
public:
  static llvm::Expected<Image>
  read(const llvm::object::ELF32LEObjectFile &File);

  bool isCode(uint32_t Address) const { return findCode(Address); }
  /// None if the word is illegal, or is not in code. A call to a thunk is given
  /// as one to its target.
  std::optional<Decoded> decode(uint32_t Address) const;
  std::optional<uint32_t> findThunkTarget(uint32_t Address) const;
  /// Visits each function, and each stretch of loose code.
  void forEachStretch(
      llvm::function_ref<void(uint32_t Begin, uint32_t End)> Visit) const;
  std::optional<uint32_t> findAddress(llvm::StringRef Name) const;
  const Routine *findFunction(uint32_t Address) const;
  bool hasName(uint32_t Address, llvm::StringRef Name) const;
  /// The best name of \p Address, or else its digits.
  std::string describe(uint32_t Address) const;

  Description Machine;
  uint32_t Entry = 0;
  /// Those that are loaded.
  std::vector<Section> Sections;
  /// By their first addresses. No two overlap.
  std::map<uint32_t, Routine> Functions;
  /// The symbols in code, with the names of functions first.
  std::map<uint32_t, llvm::SmallVector<llvm::StringRef, 1>> Names;

private:
  const Section *findCode(uint32_t Address) const;
  llvm::Error readSymbols(const llvm::object::ELF32LEObjectFile &File);
  llvm::Error readRecords(llvm::StringRef Bytes);
};

} // namespace r0::sreg

#endif // R0_TOOLS_SREG_DEPTH_IMAGE_H

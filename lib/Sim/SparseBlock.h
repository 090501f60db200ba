//===- SparseBlock.h - A huge array, mapped in parts ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The fast path indexes its tables by the program's addresses, so they span
// gigabytes. To reserve that much would pass a modest `ulimit -v`. Instead,
// each takes a stretch of the host's addresses that lies far from all that the
// kernel hands out, and maps only the parts that it uses.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_SPARSEBLOCK_H
#define R0_LIB_SIM_SPARSEBLOCK_H

#include "Support.h"
#include "llvm/ADT/BitVector.h"

namespace r0::sim {

class SparseBlock {
public:
  static constexpr uint64_t MaxSize = uint64_t(17) << 30;

  SparseBlock() = default;
  SparseBlock(const SparseBlock &) = delete;
  SparseBlock &operator=(const SparseBlock &) = delete;
  ~SparseBlock();

  /// Maps these bytes, as zeros, unless they are mapped already.
  llvm::Error commit(Range Bytes);
  /// Zeroes all that is mapped.
  void clear();

  /// Null until the first commit, and then fixed.
  template <typename T> T *as() const { return reinterpret_cast<T *>(Start); }

private:
  static constexpr uint64_t ChunkSize = 1 << 20;

  llvm::Error claim();

  char *Start = nullptr;
  llvm::BitVector Chunks{MaxSize / ChunkSize};
};

} // namespace r0::sim

#endif // R0_LIB_SIM_SPARSEBLOCK_H

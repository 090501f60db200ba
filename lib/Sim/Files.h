//===- Files.h - The host calls on files ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These take the numbers, flags and structures of r0/HostCalls.h, and hand the
// host nothing that they have not translated.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_FILES_H
#define R0_LIB_SIM_FILES_H

#include "Paths.h"

namespace r0::sim {

class Files {
public:
  static constexpr size_t MaxOpen = 256;

  /// Handles 0 to 2 start as copies of the simulator's standard streams.
  explicit Files(const Paths &Names);

  HostResult open(llvm::StringRef Path, uint32_t Flags, uint32_t Permissions);
  HostResult close(uint32_t Handle);
  HostResult read(uint32_t Handle, llvm::MutableArrayRef<uint8_t> Buffer);
  HostResult write(uint32_t Handle, llvm::ArrayRef<uint8_t> Buffer);
  HostResult seek(uint32_t Handle, int64_t Offset, uint32_t Origin);
  HostResult resize(uint32_t Handle, int64_t Size);
  HostResult sync(uint32_t Handle);
  HostResult setPermissions(uint32_t Handle, uint32_t Permissions);
  llvm::ErrorOr<R0HostStatus> getStatus(uint32_t Handle);
  /// A \p Copy of all ones stands for the lowest free handle.
  HostResult duplicate(uint32_t Handle, uint32_t Copy);
  HostResult makePipe();
  HostResult lock(uint32_t Handle, uint32_t Flags);
  /// After the last entry, the name is empty.
  llvm::ErrorOr<R0HostEntry> readFolder(uint32_t Handle);

private:
  struct OpenFile {
    Descriptor Host;
    /// A standard stream may be a file outside the folders.
    bool IsInherited = false;
  };

  /// The host's descriptor, or -1, which the host refuses with EBADF.
  int lookUp(uint32_t Handle) const;
  bool isInherited(uint32_t Handle) const;
  /// MaxOpen if there is none.
  uint32_t findFree(uint32_t From = 0) const;

  const Paths &Names;
  std::array<OpenFile, MaxOpen> Table;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_FILES_H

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

#include "Sandbox.h"
#include "r0/HostCalls.h"
#include <ctime>

namespace r0::sim {

using HostResult = llvm::ErrorOr<int64_t>;

R0HostMoment toMoment(timespec Time);

class Files {
public:
  static constexpr size_t MaxOpen = 256;

  /// Handles 0 to 2 start as copies of the simulator's standard streams.
  explicit Files(const Sandbox &Folders);

  HostResult open(llvm::StringRef Path, uint32_t Flags, uint32_t Permissions);
  HostResult close(uint32_t Handle);
  HostResult read(uint32_t Handle, llvm::MutableArrayRef<uint8_t> Buffer);
  HostResult write(uint32_t Handle, llvm::ArrayRef<uint8_t> Buffer);
  HostResult seek(uint32_t Handle, int64_t Offset, uint32_t Origin);
  HostResult resize(uint32_t Handle, int64_t Size);
  HostResult sync(uint32_t Handle);
  HostResult setPermissions(uint32_t Handle, uint32_t Permissions);
  llvm::ErrorOr<R0HostStatus> getStatus(uint32_t Handle);

  llvm::ErrorOr<R0HostStatus> getStatus(llvm::StringRef Path, uint32_t Flags);
  HostResult remove(llvm::StringRef Path, bool IsFolder);
  HostResult rename(llvm::StringRef From, llvm::StringRef To);
  HostResult makeFolder(llvm::StringRef Path, uint32_t Permissions);
  HostResult setTimes(llvm::StringRef Path, R0HostTimes Times);

private:
  struct OpenFile {
    Descriptor Host;
    /// A standard stream may be a file outside the folders.
    bool IsInherited = false;
  };

  /// The host's descriptor, or -1, which the host refuses with EBADF.
  int lookUp(uint32_t Handle) const;
  bool isInherited(uint32_t Handle) const;

  const Sandbox &Folders;
  std::array<OpenFile, MaxOpen> Table;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_FILES_H

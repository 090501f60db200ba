//===- Paths.h - The host calls that name a path ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_PATHS_H
#define R0_LIB_SIM_PATHS_H

#include "Sandbox.h"
#include "r0/HostCalls.h"
#include <sys/stat.h>

namespace r0::sim {

using HostResult = llvm::ErrorOr<int64_t>;

/// Never set-user-ID and the like.
inline constexpr uint32_t PermissionBits = 0777;

inline HostResult fromSystem(int64_t Result) {
  return Result < 0 ? HostResult(llvm::errnoAsErrorCode()) : Result;
}

R0HostMoment toMoment(timespec Time);
R0HostStatus translateStatus(const struct stat &Host);

class Paths {
public:
  explicit Paths(const Sandbox &Folders) : Folders(Folders) {}

  /// As the sandbox does, but from the program's current folder.
  llvm::ErrorOr<Place> resolve(llvm::StringRef Path,
                               Sandbox::Use Purpose) const;
  bool isProtected(const Place &P) const { return Folders.isProtected(P); }

  llvm::ErrorOr<R0HostStatus> getStatus(llvm::StringRef Path, uint32_t Flags);
  llvm::ErrorOr<R0HostRoom> getSpace(llvm::StringRef Path);
  llvm::ErrorOr<std::string> getRealPath(llvm::StringRef Path);
  llvm::ErrorOr<std::string> readLink(llvm::StringRef Path);

  HostResult changeFolder(llvm::StringRef Path);
  HostResult remove(llvm::StringRef Path, bool IsFolder);
  HostResult rename(llvm::StringRef From, llvm::StringRef To);
  HostResult makeFolder(llvm::StringRef Path, uint32_t Permissions);
  HostResult makeSymbolicLink(llvm::StringRef Target, llvm::StringRef Path);
  HostResult makeHardLink(llvm::StringRef From, llvm::StringRef To);
  HostResult setPermissions(llvm::StringRef Path, uint32_t Permissions);
  HostResult setTimes(llvm::StringRef Path, R0HostTimes Times);

private:
  const Sandbox &Folders;
  /// With a slash at its end; empty until the program changes it.
  std::string Current;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_PATHS_H

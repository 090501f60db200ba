//===- Sandbox.h - The folders that a program may use -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A path is walked one component at a time, holding each folder open, and links
// are followed here and never by the kernel. So the place that is checked is
// the place that is used, whatever is renamed meanwhile.
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_SANDBOX_H
#define R0_LIB_SIM_SANDBOX_H

#include "Support.h"
#include "llvm/Support/ErrorOr.h"
#include "llvm/Support/FileSystem/UniqueID.h"
#include <vector>

namespace r0::sim {

/// Owns one of the host's file descriptors.
class Descriptor {
public:
  explicit Descriptor(int Number = -1) : Number(Number) {}
  Descriptor(Descriptor &&Other) : Number(std::exchange(Other.Number, -1)) {}
  Descriptor &operator=(Descriptor &&Other) {
    std::swap(Number, Other.Number);
    return *this;
  }
  ~Descriptor();

  int get() const { return Number; }
  explicit operator bool() const { return Number >= 0; }

private:
  int Number;
};

/// An entry of a folder, which may not exist yet. Use it with a call such as
/// openat, told not to follow a link.
struct Place {
  Descriptor Folder;
  std::string Name;
  /// Absolute, and with no link in its folders.
  std::string RealPath;
};

class Sandbox {
public:
  enum class Use {
    /// What the path leads to, through any link at its end.
    Target,
    /// The link itself, if the path ends in one.
    Link,
    /// The entry itself, to add it to its folder or take it out.
    Entry,
  };

  /// Refusals are explained on \p Log.
  explicit Sandbox(llvm::raw_ostream &Log) : Log(Log) {}

  /// Allows \p Folder and all below it. Relative paths start from the first.
  llvm::Error allow(llvm::StringRef Folder);

  /// Forbids changing \p File, whose code runs inside the simulator.
  llvm::Error protect(llvm::StringRef File);

  llvm::ErrorOr<Place> resolve(llvm::StringRef Path, Use Purpose) const;
  bool isProtected(const Place &P) const;

  /// Whether a link to \p Target stays inside the folders, wherever it is moved
  /// to. Programs that follow it later have no sandbox.
  bool staysInside(llvm::StringRef Target) const;

private:
  bool contains(llvm::StringRef RealPath) const;

  llvm::raw_ostream &Log;
  /// Real paths, each with a slash at its end.
  std::vector<std::string> Roots;
  std::vector<llvm::sys::fs::UniqueID> Protected;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_SANDBOX_H

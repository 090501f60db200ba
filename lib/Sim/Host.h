//===- Host.h - The hostcall instruction ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef R0_LIB_SIM_HOST_H
#define R0_LIB_SIM_HOST_H

#include "Files.h"
#include "RequestQueue.h"

namespace r0::sim {

/// Checks a host call's pointers, carries it out, and encodes its result.
class Host {
public:
  /// The limit on a path, with its null byte.
  static constexpr uint32_t MaxPathSize = 4096;

  using Arguments = std::array<uint32_t, 4>;

  Host(const Config &Options, Memory &Mem, const RequestQueue &Queue,
       const Statistics &Counts, const Sandbox &Folders)
      : Options(Options), Mem(Mem), Queue(Queue), Counts(Counts),
        Names(Folders), OpenFiles(Names) {}

  /// The call's result, which is negative if it failed; or a trap.
  llvm::Expected<int64_t> call(uint32_t Number, Arguments Args);

  /// Set once the program has exited.
  std::optional<uint8_t> getExitStatus() const { return ExitStatus; }

private:
  HostResult dispatch(uint32_t Number, Arguments Args);
  HostResult dispatchOnPath(uint32_t Number, llvm::StringRef Path, uint32_t B,
                            uint32_t C);
  HostResult copyStrings(llvm::ArrayRef<std::string> Strings, uint32_t Address,
                         uint32_t Size);
  template <typename T>
  HostResult copyOut(llvm::ErrorOr<T> Value, uint32_t Address);
  HostResult copyOut(llvm::ErrorOr<std::string> Text, uint32_t Address,
                     uint32_t Size);
  HostResult getEntropy(uint32_t Address, uint32_t Size);
  R0HostMoment getTime() const;
  llvm::ErrorOr<llvm::MutableArrayRef<uint8_t>>
  getBuffer(Access Kind, uint32_t Address, uint32_t Size);
  llvm::ErrorOr<llvm::StringRef> getPath(uint32_t Address) const;

  const Config &Options;
  Memory &Mem;
  const RequestQueue &Queue;
  const Statistics &Counts;
  Paths Names;
  Files OpenFiles;
  std::optional<uint8_t> ExitStatus;
  /// Set if the current call would write to a buffer in flight.
  std::optional<std::string> Trap;
};

} // namespace r0::sim

#endif // R0_LIB_SIM_HOST_H

//===- Host.cpp - The hostcall instruction --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Host.h"
#include <random>
#include <ratio>
#include <unistd.h>

using namespace llvm;
using namespace r0::sim;

static_assert(sizeof(R0HostStatus) == 80 && sizeof(R0HostTimes) == 32,
              "the program's structures are copied as the host's");

static constexpr uint32_t MaxEntropy = 256;

static int64_t translateError(std::error_code EC) {
  switch (EC.value()) {
#define TRANSLATE(Number, Name)                                                \
  case Name:                                                                   \
    return Number;
    R0_HOST_ERRORS(TRANSLATE)
#undef TRANSLATE
  default:
    return translateError(make_error_code(std::errc::io_error));
  }
}

Expected<int64_t> Host::call(uint32_t Number, Arguments Args) {
  HostResult Result = dispatch(Number, Args);
  if (Trap)
    return makeError("host call {0}: {1}", Number, *Trap);
  return Result ? *Result : -translateError(Result.getError());
}

ErrorOr<MutableArrayRef<uint8_t>> Host::getBuffer(Access Kind, uint32_t Address,
                                                  uint32_t Size) {
  Range Bytes = Range::ofSize(Address, Size);
  if (!Mem.allows(Kind, Bytes))
    return std::errc::bad_address;
  if (Error E = Queue.check(Kind, Bytes)) {
    Trap = toString(std::move(E));
    return std::errc::bad_address;
  }
  return MutableArrayRef(Mem.at(Address), Size);
}

ErrorOr<StringRef> Host::getPath(uint32_t Address) const {
  for (uint32_t Size = 0; Size < MaxPathSize; ++Size) {
    if (!Mem.allows(Access::Load, Range::ofSize(Address + Size, 1)))
      return std::errc::bad_address;
    if (!*Mem.at(Address + Size))
      return StringRef(reinterpret_cast<char *>(Mem.at(Address)), Size);
  }
  return std::errc::filename_too_long;
}

HostResult Host::copyStrings(ArrayRef<std::string> Strings, uint32_t Address,
                             uint32_t Size) {
  std::string Joined;
  for (const std::string &S : Strings)
    (Joined += S) += '\0';
  if (Joined.size() <= Size) {
    auto Buffer = getBuffer(Access::Store, Address, Joined.size());
    if (!Buffer)
      return Buffer.getError();
    copy(Joined, Buffer->begin());
  }
  return Joined.size();
}

template <typename T>
HostResult Host::copyOut(ErrorOr<T> Value, uint32_t Address) {
  if (!Value)
    return Value.getError();
  auto Buffer = getBuffer(Access::Store, Address, sizeof(T));
  if (!Buffer)
    return Buffer.getError();
  std::memcpy(Buffer->data(), &*Value, sizeof(T));
  return 0;
}

HostResult Host::copyOut(ErrorOr<std::string> Text, uint32_t Address,
                         uint32_t Size) {
  return Text ? copyStrings(*Text, Address, Size) : Text.getError();
}

HostResult Host::getEntropy(uint32_t Address, uint32_t Size) {
  auto Buffer = getBuffer(Access::Store, Address, Size);
  if (!Buffer)
    return Buffer.getError();
  if (Size > MaxEntropy)
    return std::errc::invalid_argument;
  if (!Options.FixedTime)
    return fromSystem(getentropy(Buffer->data(), Size));
  std::mt19937 Repeatable(*Options.FixedTime + Counts.getCycles());
  std::generate(Buffer->begin(), Buffer->end(), Repeatable);
  return 0;
}

R0HostMoment Host::getTime() const {
  timespec Now;
  if (Options.FixedTime)
    Now = {time_t(*Options.FixedTime + Counts.getCycles() / std::nano::den),
           long(Counts.getCycles() % std::nano::den)};
  else
    timespec_get(&Now, TIME_UTC);
  return toMoment(Now);
}

HostResult Host::dispatch(uint32_t Number, Arguments Args) {
  auto [A, B, C, D] = Args;
  switch (Number) {
  case R0HostExit:
    ExitStatus = A;
    return 0;
  case R0HostArguments:
    return copyStrings(Options.Arguments, A, B);
  case R0HostEnvironment:
    return copyStrings(Options.Environment, A, B);
  case R0HostMoveBreak:
    if (std::optional<uint32_t> Old = Mem.moveBreak(int32_t(A)))
      return *Old;
    return std::errc::not_enough_memory;
  case R0HostTime:
    return copyOut<R0HostMoment>(getTime(), A);
  case R0HostEntropy:
    return getEntropy(A, B);

  case R0HostClose:
    return OpenFiles.close(A);
  case R0HostRead: {
    auto Buffer = getBuffer(Access::Store, B, C);
    return Buffer ? OpenFiles.read(A, *Buffer) : Buffer.getError();
  }
  case R0HostWrite: {
    auto Buffer = getBuffer(Access::Load, B, C);
    return Buffer ? OpenFiles.write(A, *Buffer) : Buffer.getError();
  }
  case R0HostSeek:
    return OpenFiles.seek(A, int64_t(Make_64(C, B)), D);
  case R0HostFileStatus:
    return copyOut(OpenFiles.getStatus(A), B);
  case R0HostResize:
    return OpenFiles.resize(A, int64_t(Make_64(C, B)));
  case R0HostSync:
    return OpenFiles.sync(A);
  case R0HostSetPermissions:
    return OpenFiles.setPermissions(A, B);
  case R0HostDuplicate:
    return OpenFiles.duplicate(A, B);
  case R0HostMakePipe:
    return OpenFiles.makePipe();
  case R0HostLock:
    return OpenFiles.lock(A, B);
  case R0HostReadFolder:
    return copyOut(OpenFiles.readFolder(A), B);
  }
  if (Number != R0HostOpen &&
      (Number < R0HostPathStatus || Number > R0HostSpace))
    return std::errc::function_not_supported;
  ErrorOr<StringRef> Path = getPath(A);
  return Path ? dispatchOnPath(Number, *Path, B, C) : Path.getError();
}

HostResult Host::dispatchOnPath(uint32_t Number, StringRef Path, uint32_t B,
                                uint32_t C) {
  auto WithSecondPath = [&](auto Call) -> HostResult {
    ErrorOr<StringRef> Second = getPath(B);
    return Second ? (Names.*Call)(Path, *Second) : Second.getError();
  };
  switch (Number) {
  case R0HostOpen:
    return OpenFiles.open(Path, B, C);
  case R0HostPathStatus:
    return copyOut(Names.getStatus(Path, C), B);
  case R0HostRemove:
  case R0HostRemoveFolder:
    return Names.remove(Path, Number == R0HostRemoveFolder);
  case R0HostRename:
    return WithSecondPath(&Paths::rename);
  case R0HostMakeFolder:
    return Names.makeFolder(Path, B);
  case R0HostSetTimes: {
    auto Buffer = getBuffer(Access::Load, B, sizeof(R0HostTimes));
    if (!Buffer)
      return Buffer.getError();
    R0HostTimes Times;
    std::memcpy(&Times, Buffer->data(), sizeof(Times));
    return Names.setTimes(Path, Times);
  }
  case R0HostRealPath:
    return copyOut(Names.getRealPath(Path), B, C);
  case R0HostChangeFolder:
    return Names.changeFolder(Path);
  case R0HostReadLink:
    return copyOut(Names.readLink(Path), B, C);
  case R0HostMakeSymbolicLink:
    return WithSecondPath(&Paths::makeSymbolicLink);
  case R0HostMakeHardLink:
    return WithSecondPath(&Paths::makeHardLink);
  case R0HostSetPathPermissions:
    return Names.setPermissions(Path, B);
  case R0HostSpace:
    return copyOut(Names.getSpace(Path), B);
  }
  llvm_unreachable("not a call on a path");
}

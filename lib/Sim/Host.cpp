//===- Host.cpp - The hostcall instruction --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Host.h"
#include <ratio>

using namespace llvm;
using namespace r0::sim;

static_assert(sizeof(R0HostStatus) == 80 && sizeof(R0HostTimes) == 32,
              "the program's structures are copied as the host's");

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

  case R0HostOpen: {
    ErrorOr<StringRef> Path = getPath(A);
    return Path ? OpenFiles.open(*Path, B, C) : Path.getError();
  }
  case R0HostPathStatus: {
    ErrorOr<StringRef> Path = getPath(A);
    return Path ? copyOut(OpenFiles.getStatus(*Path, C), B) : Path.getError();
  }
  case R0HostRemove:
  case R0HostRemoveFolder: {
    ErrorOr<StringRef> Path = getPath(A);
    return Path ? OpenFiles.remove(*Path, Number == R0HostRemoveFolder)
                : Path.getError();
  }
  case R0HostRename: {
    ErrorOr<StringRef> From = getPath(A), To = getPath(B);
    if (!From)
      return From.getError();
    return To ? OpenFiles.rename(*From, *To) : To.getError();
  }
  case R0HostMakeFolder: {
    ErrorOr<StringRef> Path = getPath(A);
    return Path ? OpenFiles.makeFolder(*Path, B) : Path.getError();
  }
  case R0HostSetTimes: {
    ErrorOr<StringRef> Path = getPath(A);
    auto Buffer = getBuffer(Access::Load, B, sizeof(R0HostTimes));
    if (!Buffer)
      return Buffer.getError();
    R0HostTimes Times;
    std::memcpy(&Times, Buffer->data(), sizeof(Times));
    return Path ? OpenFiles.setTimes(*Path, Times) : Path.getError();
  }
  default:
    return std::errc::function_not_supported;
  }
}

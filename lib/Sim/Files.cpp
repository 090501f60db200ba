//===- Files.cpp - The host calls on files --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Files.h"
#include <fcntl.h>
#include <ratio>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace r0::sim;

using Use = Sandbox::Use;

/// Never set-user-ID and the like.
static constexpr uint32_t PermissionBits = 0777;

static HostResult fromSystem(int64_t Result) {
  return Result < 0 ? HostResult(errnoAsErrorCode()) : Result;
}

Files::Files(const Sandbox &Folders) : Folders(Folders) {
  for (int Stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    Table[Stream] = {Descriptor(fcntl(Stream, F_DUPFD, STDERR_FILENO + 1)),
                     /*IsInherited=*/true};
}

int Files::lookUp(uint32_t Handle) const {
  return Handle < MaxOpen ? Table[Handle].Host.get() : -1;
}

bool Files::isInherited(uint32_t Handle) const {
  return Handle < MaxOpen && Table[Handle].IsInherited;
}

static std::optional<int> translateOpenFlags(uint32_t Flags) {
  constexpr uint32_t Both = R0HostForReading | R0HostForWriting;
  if (!(Flags & Both))
    return std::nullopt;
  int Result = (Flags & Both) == Both     ? O_RDWR
               : Flags & R0HostForWriting ? O_WRONLY
                                          : O_RDONLY;
  Flags &= ~Both;
#define TRANSLATE(Bit, Name)                                                   \
  Result |= Flags & (Bit) ? (Name) : 0;                                        \
  Flags &= ~(Bit);
  R0_HOST_OPEN_OPTIONS(TRANSLATE)
#undef TRANSLATE
  return Flags ? std::nullopt : std::optional(Result);
}

HostResult Files::open(StringRef Path, uint32_t Flags, uint32_t Permissions) {
  std::optional<int> HostFlags = translateOpenFlags(Flags);
  if (!HostFlags)
    return std::errc::invalid_argument;
  auto *Free = find_if(Table, [](const OpenFile &F) { return !F.Host; });
  if (Free == Table.end())
    return std::errc::too_many_files_open;

  ErrorOr<Place> P = Folders.resolve(
      Path, *HostFlags & (O_NOFOLLOW | O_EXCL) ? Use::Link : Use::Target);
  if (!P)
    return P.getError();
  if (*HostFlags != O_RDONLY && Folders.isProtected(*P))
    return std::errc::device_or_resource_busy;
  Descriptor File(openat(P->Folder.get(), P->Name.c_str(),
                         *HostFlags | O_NOFOLLOW | O_NOCTTY,
                         Permissions & PermissionBits));
  if (!File)
    return errnoAsErrorCode();
  *Free = {std::move(File)};
  return Free - Table.begin();
}

HostResult Files::close(uint32_t Handle) {
  if (lookUp(Handle) < 0)
    return std::errc::bad_file_descriptor;
  Table[Handle] = OpenFile();
  return 0;
}

HostResult Files::read(uint32_t Handle, MutableArrayRef<uint8_t> Buffer) {
  return fromSystem(::read(lookUp(Handle), Buffer.data(), Buffer.size()));
}

HostResult Files::write(uint32_t Handle, ArrayRef<uint8_t> Buffer) {
  return fromSystem(::write(lookUp(Handle), Buffer.data(), Buffer.size()));
}

HostResult Files::seek(uint32_t Handle, int64_t Offset, uint32_t Origin) {
  static constexpr int Origins[] = {SEEK_SET, SEEK_CUR, SEEK_END};
  if (Origin > R0HostFromEnd)
    return std::errc::invalid_argument;
  return fromSystem(lseek(lookUp(Handle), Offset, Origins[Origin]));
}

HostResult Files::resize(uint32_t Handle, int64_t Size) {
  if (isInherited(Handle))
    return std::errc::operation_not_permitted;
  return fromSystem(ftruncate(lookUp(Handle), Size));
}

HostResult Files::sync(uint32_t Handle) {
  return fromSystem(fsync(lookUp(Handle)));
}

HostResult Files::setPermissions(uint32_t Handle, uint32_t Permissions) {
  if (isInherited(Handle))
    return std::errc::operation_not_permitted;
  return fromSystem(fchmod(lookUp(Handle), Permissions & PermissionBits));
}

R0HostMoment r0::sim::toMoment(timespec Time) {
  return {Time.tv_sec, uint32_t(Time.tv_nsec), /*Reserved=*/0};
}

static R0HostStatus translateStatus(const struct stat &Host) {
  R0HostStatus Status = {};
  Status.Type = S_ISREG(Host.st_mode)    ? R0HostRegularFile
                : S_ISDIR(Host.st_mode)  ? R0HostFolder
                : S_ISLNK(Host.st_mode)  ? R0HostLink
                : S_ISFIFO(Host.st_mode) ? R0HostPipe
                                         : R0HostOtherFile;
  Status.Permissions = Host.st_mode & PermissionBits;
  Status.Size = Host.st_size;
  Status.Times = {toMoment(Host.st_atim), toMoment(Host.st_mtim)};
  Status.Device = Host.st_dev;
  Status.Serial = Host.st_ino;
  Status.Links = Host.st_nlink;
  return Status;
}

ErrorOr<R0HostStatus> Files::getStatus(uint32_t Handle) {
  struct stat Host;
  if (fstat(lookUp(Handle), &Host))
    return errnoAsErrorCode();
  R0HostStatus Status = translateStatus(Host);
  if (isatty(lookUp(Handle)))
    Status.Type = R0HostTerminal;
  return Status;
}

ErrorOr<R0HostStatus> Files::getStatus(StringRef Path, uint32_t Flags) {
  if (Flags & ~R0HostOfLink)
    return std::errc::invalid_argument;
  ErrorOr<Place> P = Folders.resolve(Path, Flags ? Use::Link : Use::Target);
  if (!P)
    return P.getError();
  struct stat Host;
  if (fstatat(P->Folder.get(), P->Name.c_str(), &Host, AT_SYMLINK_NOFOLLOW))
    return errnoAsErrorCode();
  return translateStatus(Host);
}

HostResult Files::remove(StringRef Path, bool IsFolder) {
  ErrorOr<Place> P = Folders.resolve(Path, Use::Entry);
  if (!P)
    return P.getError();
  return fromSystem(
      unlinkat(P->Folder.get(), P->Name.c_str(), IsFolder ? AT_REMOVEDIR : 0));
}

HostResult Files::rename(StringRef From, StringRef To) {
  ErrorOr<Place> Old = Folders.resolve(From, Use::Entry);
  if (!Old)
    return Old.getError();
  ErrorOr<Place> New = Folders.resolve(To, Use::Entry);
  if (!New)
    return New.getError();
  return fromSystem(renameat(Old->Folder.get(), Old->Name.c_str(),
                             New->Folder.get(), New->Name.c_str()));
}

HostResult Files::makeFolder(StringRef Path, uint32_t Permissions) {
  ErrorOr<Place> P = Folders.resolve(Path, Use::Entry);
  if (!P)
    return P.getError();
  return fromSystem(
      mkdirat(P->Folder.get(), P->Name.c_str(), Permissions & PermissionBits));
}

HostResult Files::setTimes(StringRef Path, R0HostTimes Times) {
  auto [Accessed, Modified] = Times;
  // Larger values have special meanings to the host.
  if (std::max(Accessed.Nanoseconds, Modified.Nanoseconds) >= std::nano::den)
    return std::errc::invalid_argument;
  ErrorOr<Place> P = Folders.resolve(Path, Use::Target);
  if (!P)
    return P.getError();
  timespec Host[] = {{Accessed.Seconds, Accessed.Nanoseconds},
                     {Modified.Seconds, Modified.Nanoseconds}};
  return fromSystem(
      utimensat(P->Folder.get(), P->Name.c_str(), Host, AT_SYMLINK_NOFOLLOW));
}

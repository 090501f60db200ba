//===- Paths.cpp - The host calls that name a path ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Paths.h"
#include <climits>
#include <fcntl.h>
#include <ratio>
#include <sys/statvfs.h>
#include <unistd.h>

using namespace llvm;
using namespace r0::sim;

using Use = Sandbox::Use;

R0HostMoment r0::sim::toMoment(timespec Time) {
  return {Time.tv_sec, uint32_t(Time.tv_nsec), /*Reserved=*/0};
}

R0HostStatus r0::sim::translateStatus(const struct stat &Host) {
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

ErrorOr<Place> Paths::resolve(StringRef Path, Use Purpose) const {
  bool IsRelative = !Path.empty() && Path.front() != '/';
  return Folders.resolve((IsRelative ? Current : "") + Path.str(), Purpose);
}

ErrorOr<R0HostStatus> Paths::getStatus(StringRef Path, uint32_t Flags) {
  if (Flags & ~R0HostOfLink)
    return std::errc::invalid_argument;
  ErrorOr<Place> P = resolve(Path, Flags ? Use::Link : Use::Target);
  if (!P)
    return P.getError();
  struct stat Host;
  if (fstatat(P->Folder.get(), P->Name.c_str(), &Host, AT_SYMLINK_NOFOLLOW))
    return errnoAsErrorCode();
  return translateStatus(Host);
}

HostResult Paths::remove(StringRef Path, bool IsFolder) {
  ErrorOr<Place> P = resolve(Path, Use::Entry);
  if (!P)
    return P.getError();
  return fromSystem(
      unlinkat(P->Folder.get(), P->Name.c_str(), IsFolder ? AT_REMOVEDIR : 0));
}

HostResult Paths::rename(StringRef From, StringRef To) {
  ErrorOr<Place> Old = resolve(From, Use::Entry);
  if (!Old)
    return Old.getError();
  ErrorOr<Place> New = resolve(To, Use::Entry);
  if (!New)
    return New.getError();
  return fromSystem(renameat(Old->Folder.get(), Old->Name.c_str(),
                             New->Folder.get(), New->Name.c_str()));
}

HostResult Paths::makeFolder(StringRef Path, uint32_t Permissions) {
  ErrorOr<Place> P = resolve(Path, Use::Entry);
  if (!P)
    return P.getError();
  return fromSystem(
      mkdirat(P->Folder.get(), P->Name.c_str(), Permissions & PermissionBits));
}

HostResult Paths::setTimes(StringRef Path, R0HostTimes Times) {
  auto [Accessed, Modified] = Times;
  // Larger values have special meanings to the host.
  if (std::max(Accessed.Nanoseconds, Modified.Nanoseconds) >= std::nano::den)
    return std::errc::invalid_argument;
  ErrorOr<Place> P = resolve(Path, Use::Target);
  if (!P)
    return P.getError();
  timespec Host[] = {{Accessed.Seconds, Accessed.Nanoseconds},
                     {Modified.Seconds, Modified.Nanoseconds}};
  return fromSystem(
      utimensat(P->Folder.get(), P->Name.c_str(), Host, AT_SYMLINK_NOFOLLOW));
}

ErrorOr<R0HostRoom> Paths::getSpace(StringRef Path) {
  ErrorOr<Place> P = resolve(Path, Use::Target);
  if (!P)
    return P.getError();
  Descriptor File(
      openat(P->Folder.get(), P->Name.c_str(), O_PATH | O_NOFOLLOW));
  struct statvfs Host;
  if (!File || fstatvfs(File.get(), &Host))
    return errnoAsErrorCode();
  return R0HostRoom{Host.f_blocks * Host.f_frsize, Host.f_bfree * Host.f_frsize,
                    Host.f_bavail * Host.f_frsize};
}

ErrorOr<std::string> Paths::getRealPath(StringRef Path) {
  ErrorOr<Place> P = resolve(Path, Use::Target);
  if (!P)
    return P.getError();
  if (faccessat(P->Folder.get(), P->Name.c_str(), F_OK, AT_SYMLINK_NOFOLLOW))
    return errnoAsErrorCode();
  return P->RealPath;
}

ErrorOr<std::string> Paths::readLink(StringRef Path) {
  ErrorOr<Place> P = resolve(Path, Use::Link);
  if (!P)
    return P.getError();
  char Target[PATH_MAX];
  ssize_t Size = readlinkat(P->Folder.get(), P->Name.c_str(), Target, PATH_MAX);
  if (Size < 0)
    return errnoAsErrorCode();
  return std::string(Target, Size);
}

HostResult Paths::changeFolder(StringRef Path) {
  if (Path.empty())
    return std::errc::no_such_file_or_directory;
  // With the slash, anything but a folder is an error.
  ErrorOr<std::string> Real = getRealPath(Path.str() + "/");
  if (!Real)
    return Real.getError();
  Current = *Real + "/";
  return 0;
}

HostResult Paths::makeSymbolicLink(StringRef Target, StringRef Path) {
  if (!Folders.staysInside(Target))
    return std::errc::operation_not_permitted;
  ErrorOr<Place> P = resolve(Path, Use::Entry);
  if (!P)
    return P.getError();
  return fromSystem(
      symlinkat(Target.str().c_str(), P->Folder.get(), P->Name.c_str()));
}

HostResult Paths::makeHardLink(StringRef From, StringRef To) {
  ErrorOr<Place> Old = resolve(From, Use::Link);
  if (!Old)
    return Old.getError();
  ErrorOr<Place> New = resolve(To, Use::Entry);
  if (!New)
    return New.getError();
  return fromSystem(linkat(Old->Folder.get(), Old->Name.c_str(),
                           New->Folder.get(), New->Name.c_str(), 0));
}

HostResult Paths::setPermissions(StringRef Path, uint32_t Permissions) {
  ErrorOr<Place> P = resolve(Path, Use::Target);
  if (!P)
    return P.getError();
  return fromSystem(fchmodat(P->Folder.get(), P->Name.c_str(),
                             Permissions & PermissionBits,
                             AT_SYMLINK_NOFOLLOW));
}

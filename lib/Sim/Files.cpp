//===- Files.cpp - The host calls on files --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Files.h"
#include "llvm/Support/MathExtras.h"
#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace r0::sim;

using Use = Sandbox::Use;

Files::Files(const Paths &Names) : Names(Names) {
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

uint32_t Files::findFree(uint32_t From) const {
  while (From < MaxOpen && Table[From].Host)
    ++From;
  return std::min<uint32_t>(From, MaxOpen);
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
  uint32_t Free = findFree();
  if (Free == MaxOpen)
    return std::errc::too_many_files_open;

  ErrorOr<Place> P = Names.resolve(
      Path, *HostFlags & (O_NOFOLLOW | O_EXCL) ? Use::Link : Use::Target);
  if (!P)
    return P.getError();
  if (*HostFlags != O_RDONLY && Names.isProtected(*P))
    return std::errc::device_or_resource_busy;
  Descriptor File(openat(P->Folder.get(), P->Name.c_str(),
                         *HostFlags | O_NOFOLLOW | O_NOCTTY,
                         Permissions & PermissionBits));
  if (!File)
    return errnoAsErrorCode();
  Table[Free] = {std::move(File)};
  return Free;
}

HostResult Files::duplicate(uint32_t Handle, uint32_t Copy) {
  if (Copy == UINT32_MAX && (Copy = findFree()) == MaxOpen)
    return std::errc::too_many_files_open;
  if (Copy >= MaxOpen)
    return std::errc::bad_file_descriptor;
  Descriptor File(dup(lookUp(Handle)));
  if (!File)
    return errnoAsErrorCode();
  Table[Copy] = {std::move(File), isInherited(Handle)};
  return Copy;
}

HostResult Files::makePipe() {
  uint32_t Reader = findFree(), Writer = findFree(Reader + 1);
  if (Writer == MaxOpen)
    return std::errc::too_many_files_open;
  // Both ends are this program's, so a wait for the other would never end.
  int Ends[2];
  if (pipe2(Ends, O_NONBLOCK))
    return errnoAsErrorCode();
  Table[Reader] = {Descriptor(Ends[0])};
  Table[Writer] = {Descriptor(Ends[1])};
  return Make_64(Writer, Reader);
}

HostResult Files::lock(uint32_t Handle, uint32_t Flags) {
  static_assert(R0HostShared == LOCK_SH && R0HostExclusive == LOCK_EX &&
                R0HostWithoutWaiting == LOCK_NB && R0HostUnlock == LOCK_UN);
  if (Flags > (LOCK_UN | LOCK_NB))
    return std::errc::invalid_argument;
  return fromSystem(flock(lookUp(Handle), Flags));
}

ErrorOr<R0HostEntry> Files::readFolder(uint32_t Handle) {
  if (isInherited(Handle))
    return std::errc::not_a_directory;
  // The host gives as many as fit, so go back to the end of the first.
  dirent64 Host;
  ssize_t Size = getdents64(lookUp(Handle), &Host, sizeof(Host));
  if (Size < 0 || (Size && lseek(lookUp(Handle), Host.d_off, SEEK_SET) < 0))
    return errnoAsErrorCode();
  R0HostEntry Entry = {};
  if (Size) {
    Entry.Serial = Host.d_ino;
    struct stat Kind = {};
    Kind.st_mode = DTTOIF(Host.d_type);
    Entry.Type = translateStatus(Kind).Type;
    copy(StringRef(Host.d_name), Entry.Name);
  }
  return Entry;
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

ErrorOr<R0HostStatus> Files::getStatus(uint32_t Handle) {
  struct stat Host;
  if (fstat(lookUp(Handle), &Host))
    return errnoAsErrorCode();
  R0HostStatus Status = translateStatus(Host);
  if (isatty(lookUp(Handle)))
    Status.Type = R0HostTerminal;
  return Status;
}

//===- folders.c - Reading folders ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#define _GNU_SOURCE
#include "hostcall.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int _open(const char *Path, int Flags, int Mode);
int _close(int File);

struct __r0_folder {
  int File;
  long Position;
  struct dirent Entry;
};

WEAK DIR *fdopendir(int File) {
  struct R0HostStatus Host;
  if (CHECKED_HOSTCALL(R0HostFileStatus, File, &Host) < 0)
    return NULL;
  if (Host.Type != R0HostFolder) {
    __r0_fail(ENOTDIR);
    return NULL;
  }
  DIR *Folder = malloc(sizeof(DIR));
  if (Folder)
    *Folder = (DIR){.File = File};
  return Folder;
}

WEAK DIR *opendir(const char *Path) {
  int File = _open(Path, O_RDONLY | O_DIRECTORY, 0);
  DIR *Folder = File < 0 ? NULL : fdopendir(File);
  if (File >= 0 && !Folder)
    _close(File);
  return Folder;
}

WEAK int dirfd(DIR *Folder) { return Folder->File; }

WEAK int fdclosedir(DIR *Folder) {
  int File = Folder->File;
  free(Folder);
  return File;
}

WEAK int closedir(DIR *Folder) { return _close(fdclosedir(Folder)); }

WEAK struct dirent *readdir(DIR *Folder) {
  struct R0HostEntry Host;
  if (CHECKED_HOSTCALL(R0HostReadFolder, Folder->File, &Host) < 0 ||
      !Host.Name[0])
    return NULL;
  ++Folder->Position;
  Folder->Entry.d_ino = Host.Serial;
  Folder->Entry.d_type = Host.Type == R0HostRegularFile ? DT_REG
                         : Host.Type == R0HostFolder    ? DT_DIR
                         : Host.Type == R0HostLink      ? DT_LNK
                                                        : DT_UNKNOWN;
  strcpy(Folder->Entry.d_name, Host.Name);
  return &Folder->Entry;
}

WEAK int readdir_r(DIR *restrict Folder, struct dirent *restrict Entry,
                   struct dirent **restrict Result) {
  int Old = errno;
  errno = 0;
  struct dirent *Next = readdir(Folder);
  *Result = Next ? memcpy(Entry, Next, sizeof *Entry) : NULL;
  int Error = errno;
  errno = Old;
  return Error;
}

WEAK long telldir(DIR *Folder) { return Folder->Position; }

WEAK void seekdir(DIR *Folder, long Position) {
  (void)HOSTCALL(R0HostSeek, Folder->File, 0, 0, R0HostFromStart);
  for (Folder->Position = 0; Folder->Position < Position && readdir(Folder);)
    continue;
}

WEAK void rewinddir(DIR *Folder) { seekdir(Folder, 0); }

WEAK int alphasort(const struct dirent **A, const struct dirent **B) {
  return strcoll((*A)->d_name, (*B)->d_name);
}

WEAK int versionsort(const struct dirent **A, const struct dirent **B) {
  return strverscmp((*A)->d_name, (*B)->d_name);
}

WEAK int scandir(const char *Path, struct dirent ***Result,
                 int (*Keeps)(const struct dirent *),
                 int (*Compare)(const struct dirent **,
                                const struct dirent **)) {
  DIR *Folder = opendir(Path);
  if (!Folder)
    return -1;
  struct dirent **List = NULL, *Next;
  int Count = 0;
  while ((Next = readdir(Folder))) {
    if (Keeps && !Keeps(Next))
      continue;
    struct dirent **Longer = reallocarray(List, Count + 1, sizeof *List);
    List = Longer ? Longer : List;
    if (!Longer || !(List[Count] = malloc(sizeof *Next)))
      break;
    *List[Count++] = *Next;
  }
  closedir(Folder);
  if (Next) {
    while (Count)
      free(List[--Count]);
    free(List);
    return __r0_fail(ENOMEM);
  }
  if (Compare)
    qsort(List, Count, sizeof *List,
          (int (*)(const void *, const void *))Compare);
  *Result = List;
  return Count;
}

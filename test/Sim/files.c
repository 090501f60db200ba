// RUN: %r0cc -O2 -I %S/Inputs %s -o %t
// RUN: rm -rf %t.dir && mkdir %t.dir && cd %t.dir && r0-sim %t
// RUN: FileCheck %s < "%t.dir/é b/kept"
// CHECK: {{^}}one two{{$}}

#include "expect.h"
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

int main(void) {
  FILE *Stream = fopen("made", "w");
  EXPECT(Stream && fputs("one", Stream) >= 0 && !fclose(Stream));
  Stream = fopen("made", "a");
  EXPECT(Stream && fputs(" two three", Stream) >= 0 && !fclose(Stream));

  char Text[16] = "";
  int File = open("made", O_RDWR);
  EXPECT(File == 3);
  EXPECT(lseek(File, -5, SEEK_END) == 8 && lseek(File, -4, SEEK_CUR) == 4);
  EXPECT(read(File, Text, sizeof(Text)) == 9 && !strcmp(Text, "two three"));
  EXPECT(!ftruncate(File, 7) && !fsync(File) && !fchmod(File, 04640));
  FAILS(lseek(File, -1, SEEK_SET), EINVAL);
  EXPECT(!close(File));
  FAILS(close(File), EBADF);
  FAILS(read(-1, Text, 1), EBADF);

  struct stat Status;
  EXPECT(!utime("made", &(struct utimbuf){-5, 4102444800}));
  EXPECT(!stat("made", &Status) && Status.st_size == 7);
  EXPECT(Status.st_mode == (S_IFREG | 0640));
  EXPECT(Status.st_atime == -5 && Status.st_mtime == 4102444800);
  EXPECT(!access("made", R_OK | W_OK));
  FAILS(access("made", X_OK), EACCES);

  FAILS(open("made", O_WRONLY | O_CREAT | O_EXCL, 0600), EEXIST);
  FAILS(open("absent", O_RDONLY), ENOENT);
  FAILS(open("", O_RDONLY), ENOENT);
  FAILS(open("made/", O_RDONLY), ENOTDIR);
  FAILS(unlink("made/"), ENOTDIR);
  FAILS(open(".", O_WRONLY), EISDIR);

  EXPECT(!mkdir("é b/", 0755) && !rename("made", "é b/../é b//kept"));
  EXPECT(!stat("é b", &Status) && S_ISDIR(Status.st_mode));
  FAILS(rmdir("é b"), ENOTEMPTY);
  EXPECT(!mkdir("gone", 0755) && !rmdir("gone"));
  EXPECT(!close(open("gone", O_WRONLY | O_CREAT, 0600)) && !remove("gone"));
  FAILS(stat("gone", &Status), ENOENT);

  // The limits: 4,095 bytes of path, and 256 open files.
  static char Path[4097] = ".";
  memset(Path + 1, '/', 4094);
  EXPECT(!stat(Path, &Status));
  Path[4095] = '/';
  FAILS(stat(Path, &Status), ENAMETOOLONG);
  for (int Next = 3; Next != 256; ++Next)
    EXPECT(open("é b/kept", O_RDONLY) == Next);
  FAILS(open("é b/kept", O_RDONLY), EMFILE);
}

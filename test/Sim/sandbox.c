// The program runs in %t.dir/inside, beside `extra`, which it is given, and
// `inside2`, which it is not.

// RUN: %r0cc -O2 -I %S/Inputs %s -o %t
// RUN: rm -rf %t.dir && mkdir -p %t.dir/inside/sub %t.dir/inside2 %t.dir/extra
// RUN: cd %t.dir/inside && echo secret > ../inside2/secret && touch own ../extra/lent
// RUN: ln -s ../inside2 folder-link && ln -s ../inside2/secret file-link
// RUN: ln -s %t.dir/inside2/secret absolute-link && ln -s ../inside2/new dangling-link
// RUN: ln -s file-link chain && ln -s loop loop && ln -s .. sub/up
// RUN: ln -s %t.dir/extra/lent good-link && ln -s extra ../extra-link
// RUN: r0-sim --dir=../extra-link %t %t.dir/inside/own %t.dir/inside2/secret 2> %t.err
// RUN: FileCheck %s < %t.err
// RUN: ls ../inside2 | count 1
// RUN: grep secret ../inside2/secret

// CHECK:      r0-sim: denied '../inside2/secret', which is outside the program's folders; add one with --dir
// CHECK-NEXT: r0-sim: denied '../new\x0aline', which
// CHECK-NEXT: r0-sim: denied

#include "expect.h"
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

static int opens(const char *Path) { return !close(open(Path, O_RDWR)); }

static void expectDenied(const char *Path) {
  struct stat Status;
  puts(Path);
  FAILS(open(Path, O_RDONLY), EACCES);
  FAILS(open(Path, O_WRONLY | O_CREAT | O_TRUNC, 0600), EACCES);
  FAILS(stat(Path, &Status), EACCES);
  FAILS(utime(Path, NULL), EACCES);
}

static void expectEntryDenied(const char *Path) {
  puts(Path);
  FAILS(unlink(Path), EACCES);
  FAILS(rmdir(Path), EACCES);
  FAILS(mkdir(Path, 0700), EACCES);
  FAILS(rename(Path, "taken"), EACCES);
  FAILS(rename("own", Path), EACCES);
}

int main(int argc, char **argv) {
  FAILS(open("../inside2/secret", O_RDONLY), EACCES);
  FAILS(open("../new\nline", O_RDONLY), EACCES);

  // What is missing outside looks the same as what is there.
  const char *Outside[] = {argv[2],
                           "..",
                           "../inside2/secret",
                           "../inside2/new",
                           "../absent/absent",
                           "../inside2/secret/below",
                           "sub/../../inside2/secret",
                           "sub/up/../inside2/secret",
                           "../extra/../inside2/secret",
                           "folder-link/secret",
                           "folder-link/."};
  for (unsigned I = 0; I != sizeof(Outside) / sizeof(*Outside); ++I) {
    expectDenied(Outside[I]);
    expectEntryDenied(Outside[I]);
  }
  expectDenied("file-link");
  expectDenied("absolute-link");
  expectDenied("dangling-link");
  expectDenied("chain");
  expectDenied("folder-link/");
  expectEntryDenied("../extra");
  expectEntryDenied("../inside/");

  EXPECT(opens(argv[1]) && opens("../inside/own") && opens("sub/up/own"));
  EXPECT(opens("../extra/lent") && opens("good-link"));
  FAILS(open("loop", O_RDONLY), ELOOP);
  FAILS(open("good-link", O_RDONLY | O_NOFOLLOW), ELOOP);

  // A link itself is inside, wherever it leads.
  struct stat Status;
  EXPECT(!stat("../extra", &Status) && S_ISDIR(Status.st_mode));
  EXPECT(!lstat("file-link", &Status) && S_ISLNK(Status.st_mode));
  FAILS(lstat("folder-link/", &Status), EACCES);
  FAILS(rmdir("folder-link/"), ENOTDIR);
  FAILS(rename("folder-link/", "taken"), ENOTDIR);
  EXPECT(!unlink("file-link"));

  // Moving a harmless link makes it lead out.
  EXPECT(!rename("sub/up", "up"));
  expectDenied("up/inside2/secret");
}

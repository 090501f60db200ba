// Folders, links, handles and the rest of POSIX agree with the host's.
//
// RUN: rm -rf %t && mkdir -p %t/r0 %t/host
// RUN: %r0cc -O2 %s -o %t/r0.elf && cd %t/r0 && r0-sim ../r0.elf > ../r0.txt
// RUN: clang -O2 %s -lm -o %t/host.elf && cd %t/host && ../host.elf | diff - ../r0.txt

#define _GNU_SOURCE
#include <regex.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <fnmatch.h>
#include <libgen.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <uchar.h>
#include <unistd.h>

#define SHOW(Value) printf("%s: %ld\n", #Value, (long)(Value))
#define FAILS(Call, Error)                                                     \
  printf("%s: %d\n", #Call, (errno = 0, Call) && errno == (Error))

static void tryFolders(void) {
  char *Start = getcwd(NULL, 0), Text[4096] = "";
  SHOW(mkdir("a", 0700) || mkdir("a/b10", 0700) || mkdir("a/b9", 0700));
  SHOW(symlink("b9", "a/link") || chdir("a/link"));
  puts(getcwd(Text, sizeof Text) + strlen(Start));
  FAILS(!getcwd(Text, 3), ERANGE);
  SHOW(close(creat("../file", 0600)) || link("../file", "../twin"));
  FAILS(chdir("../file"), ENOTDIR);
  FAILS(!opendir("../file"), ENOTDIR);
  FAILS(!realpath("none", Text), ENOENT);
  SHOW(chdir(".."));
  puts(realpath("link/../link/.", NULL) + strlen(Start));
  SHOW(readlink("link", Text, 1));
  FAILS(readlink("file", Text, 9) < 0, EINVAL);

  struct stat Status;
  struct timespec Times[] = {{0, UTIME_OMIT}, {1234, 56}};
  SHOW(truncate("file", 9) || chmod("file", 0) || chmod("file", 0640) ||
       utimensat(AT_FDCWD, "file", Times, 0) || stat("twin", &Status));
  printf("%o %d %d %d\n", Status.st_mode & 0777, (int)Status.st_size,
         (int)Status.st_mtim.tv_nsec, Status.st_atime > 1234);

  struct dirent **List;
  for (int I = 0, Count = scandir(".", &List, NULL, versionsort); I < Count;
       ++I)
    printf("%s %d\n", List[I]->d_name, List[I]->d_type);
  DIR *Folder = opendir(".");
  readdir(Folder);
  long Second = telldir(Folder);
  strcpy(Text, readdir(Folder)->d_name);
  while (readdir(Folder))
    continue;
  seekdir(Folder, Second);
  SHOW(strcmp(Text, readdir(Folder)->d_name) || closedir(Folder));
}

static void tryHandles(void) {
  int Ends[2], Saved = dup(1);
  fflush(stdout);
  pipe(Ends);
  dup2(Ends[1], 1);
  write(1, "one\ntwo", 7);
  dup2(Saved, 1);
  close(Ends[1]);
  char *Line = NULL;
  size_t Size = 0;
  for (FILE *In = fdopen(Ends[0], "r"); getline(&Line, &Size, In) > 0;)
    printf("[%s]\n", Line);
  FAILS(dup(200) < 0, EBADF);
  SHOW(flock(open("file", O_RDONLY), LOCK_EX));
  FAILS(flock(open("twin", O_RDONLY), LOCK_SH | LOCK_NB), EWOULDBLOCK);
  long long Random[2];
  SHOW(getentropy(Random, sizeof Random) || Random[0] == Random[1]);
}

static void tryText(void) {
  regex_t Pattern;
  regmatch_t Parts[2];
  SHOW(regcomp(&Pattern, "([a-f]+)[0-9]{2}$", REG_EXTENDED) ||
       regexec(&Pattern, "xyzBbeef42", 2, Parts, 0));
  SHOW(Parts[1].rm_so * 100 + Parts[1].rm_eo);
  SHOW(fnmatch("*.[ch]", "a/b.c", 0) * 10 + fnmatch("*", "a/b", FNM_PATHNAME));
  puts(basename((char[]){"/usr/lib/"}));

  setlocale(LC_ALL, "C.UTF-8");
  mbstate_t In = {0}, Out = {0};
  char16_t Unit;
  char Again[8];
  for (const char *Next = "a\u00e9\U0001F600z"; *Next;) {
    int Used = mbrtoc16(&Unit, Next, 1, &In);
    Next += Used != -3;
    if (Used != -2)
      printf("%x %d %d\n", Unit, Used, (int)c16rtomb(Again, Unit, &Out));
  }
  FAILS(c16rtomb(Again, 0xdc00, &Out) == (size_t)-1, EILSEQ);

  fenv_t Environment;
  SHOW(feholdexcept(&Environment) || feclearexcept(FE_ALL_EXCEPT) ||
       fesetenv(FE_DFL_ENV) || feupdateenv(&Environment) ||
       fegetround() != FE_TONEAREST);
}

int main(void) {
  tryFolders();
  tryHandles();
  tryText();
#ifdef __R0__
  // A link could lead the user's other programs out of the folders.
  return !symlink("/etc", "out") || !symlink("b9/../..", "out") ||
         !chdir("../..");
#endif
}

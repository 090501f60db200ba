// What the C library's headers build into an object: layouts, constants, and
// macros that reach into the library.

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void files(void) {
  int file = open("made", O_WRONLY | O_CREAT | O_TRUNC, 0600);
  assert(write(file, "text", 4) == 4 && lseek(file, -1, SEEK_END) == 3);

  struct {
    struct stat status;
    int after;
  } s = {.after = 42};
  assert(!fstat(file, &s.status) && s.status.st_size == 4 && s.after == 42);
  assert(!stat("made", &s.status) && s.status.st_mode == (S_IFREG | 0600));
  assert(!lstat("made", &s.status) && s.status.st_nlink == 1 && s.after == 42);

  FILE *stream = fopen("made", "r");
  assert(getc_unlocked(stream) == 't' && !feof(stream) && !fclose(stream));
  assert(open("absent", O_RDONLY) < 0 && errno == ENOENT);
}

void old_library(void) {
  files();

  volatile int tab = '\t';
  assert(isspace(tab) && isblank(tab) && !isprint(tab) && isxdigit(tab + 'X'));
  assert(log2(tab - 1) == 3 && isnan(sqrt(-tab)));

  struct tm *date = gmtime(&(time_t){1ll << 32});
  assert(date->tm_year == 206 && date->tm_yday == 37);
  struct timespec now;
  assert(!clock_gettime(CLOCK_MONOTONIC, &now) && now.tv_nsec);

  jmp_buf back;
  if (!setjmp(back))
    longjmp(back, 1);
  fprintf(stdout, "%s %lld\n", "library", 1ll << 40);
}

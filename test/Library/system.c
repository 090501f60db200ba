// What cannot be compared with the host: the limits of ABI 1, and the clocks.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: %r0cc -O2 -I%root/test/Sim/Inputs %s -o program && r0-sim program

#include "expect.h"
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <search.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static void offsets(void) {
  int file = creat("file", 0600);
  EXPECT(write(file, "abc", 3) == 3 && lseek(file, 1, SEEK_SET) == 1);
  FAILS(lseek(file, INT_MAX, SEEK_END), EOVERFLOW);
  FAILS(lseek(file, INT_MAX, SEEK_CUR), EOVERFLOW);
  EXPECT(lseek(file, 0, SEEK_CUR) == 1);
}

static void clocks(void) {
  struct timespec moment;
  EXPECT(!clock_getres(CLOCK_MONOTONIC, &moment) && moment.tv_nsec == 1);
  FAILS(clock_getres(99, &moment), EINVAL);
  EXPECT(timespec_get(&moment, TIME_UTC) == TIME_UTC && moment.tv_sec > 1e9);
  FAILS(nanosleep(&(struct timespec){0, -1}, 0), EINVAL);
  FAILS(nanosleep(&(struct timespec){-1, 0}, 0), EINVAL);

  // These count the machine's cycles, so the host's speed has no part in it.
  clock_t start = clock();
  EXPECT(!nanosleep(&(struct timespec){0, 200000}, 0) && !usleep(100) &&
         !sleep(0));
  EXPECT(clock() - start >= 300 && clock() - start < 305);
}

int main(void) {
  offsets();
  clocks();
  EXPECT(hcreate(8) && hsearch((ENTRY){"key", "value"}, ENTER));
  EXPECT(!strcmp(hsearch((ENTRY){"key"}, FIND)->data, "value"));
  EXPECT(!hsearch((ENTRY){"other"}, FIND));
  EXPECT(!strcmp(basename((char[]){"a/b/"}), "b"));
  EXPECT(!strcmp(dirname((char[]){"a/b/"}), "a"));
}

// The headers of C17 compile, and POSIX's declare the system calls that real
// programs use. There is no <threads.h> or <uchar.h>.

// RUN: %r0cc -std=c17 -pedantic -Werror -fsyntax-only %s

#include <utime.h> // First, since it must stand alone.

#include <assert.h>
#include <complex.h>
#include <ctype.h>
#include <errno.h>
#include <fenv.h>
#include <float.h>
#include <inttypes.h>
#include <iso646.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <stdnoreturn.h>
#include <string.h>
#include <sys/stat.h>
#include <tgmath.h>
#include <time.h>
#include <wchar.h>
#include <wctype.h>

_Static_assert(CLOCKS_PER_SEC == 1000000 && sizeof(time_t) == 8, "");

int touch(const char *path, struct stat *status) {
  return lstat(path, status) || utime(path, &(struct utimbuf){0, 0});
}

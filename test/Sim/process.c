// Arguments, the environment, the standard streams, time, the heap and exit.

// RUN: %r0cc -O2 %s -o %t
// RUN: echo typed | env PASSED=yes SECRET=no %status 3 r0-sim --env=PASSED --env=UNSET \
// RUN:   --env=SET=old --env=SET=a=b --fixed-time=4102444800 --heap-size=1M \
// RUN:   %t "" "two words" @%s --help é | FileCheck --match-full-lines %s

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

__attribute__((constructor(200))) static void second(void) { puts("second"); }
__attribute__((constructor(101))) static void first(void) { puts("first"); }
__attribute__((destructor)) static void last(void) { puts("destructor"); }
static void handler(void) { puts("atexit"); }

int main(int argc, char **argv, char **envp) {
  // CHECK:      first
  // CHECK-NEXT: second
  atexit(handler);

  // RUN: %status 143 r0-sim %t raise
  if (argc == 2)
    raise(SIGTERM);

  // RUN: r0-sim %t > %t.time
  // RUN: %python -c "import time; \
  // RUN:   assert 0 <= time.time() - int(open(r'%t.time').readlines()[2]) < 3600"
  if (argc == 1)
    return printf("%lld\n", (long long)time(NULL)) < 0;

  // CHECK-NEXT: 6 <> <two words> <@{{.*}}process.c> <--help> <é>
  printf("%d", argc);
  while (*++argv)
    printf(" <%s>", *argv);
  // CHECK-NEXT: PASSED=yes
  // CHECK-NEXT: SET=a=b
  // CHECK-NEXT: getenv a=b
  while (*envp)
    printf("\n%s", *envp++);
  printf("\ngetenv %s\n", getenv("SET"));

  // CHECK-NEXT: typed
  // CHECK-NEXT: terminal 0
  for (int C; (C = getchar()) != EOF;)
    putchar(C);
  printf("terminal %d\n", isatty(0));

  // CHECK-NEXT: Fri Jan 1 00:00:00 2100
  time_t Now = time(NULL);
  fputs(asctime(gmtime(&Now)), stdout);

  // Four million cycles are four milliseconds.
  // CHECK-NEXT: clock 4, monotonic 4
  unsigned Count = 2000000;
  __asm__ volatile("1: subi %0, %0, 1; bne %0, r0, 1b" : "+r"(Count));
  struct timespec Steady;
  clock_gettime(CLOCK_MONOTONIC, &Steady);
  printf("clock %lu, monotonic %ld\n", clock() * 1000 / CLOCKS_PER_SEC,
         Steady.tv_nsec / 1000000);

  // CHECK-NEXT: heap 1 0 Not enough space
  char *volatile Fits = memset(malloc(900 << 10), 1, 900 << 10);
  char *volatile TooLarge = malloc(200 << 10);
  printf("heap %d %d %s\n", Fits[(900 << 10) - 1], !!TooLarge,
         strerror(*(volatile int *)&errno));

  // CHECK-NEXT: atexit
  // CHECK-NEXT: destructor
  return 3;
}

/* Ways of using SRegs that must work under every layout, granule, allocator and
 * machine. Each checks its own answer. */

#include "scenarios.h"
#include <stdio.h>
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))
#define INLINE __attribute__((always_inline)) static inline
#define EXPECT(found, wanted) expect(__LINE__, found, wanted)

static void expect(int line, unsigned found, unsigned wanted) {
  if (found != wanted) {
    fprintf(stderr, "line %d: %u is not %u\n", line, found, wanted);
    exit(1);
  }
}

/* Zero, which the optimiser does not know. */
static volatile int zero;

static unsigned descend(unsigned levels) {
  if (levels == 0)
    return 0;
  SReg r;
  start(r, levels % 7);
  unsigned below = descend(levels - 1);
  EXPECT(sreg_wait(r), levels % 7);
  return below + 1;
}

static void recursion(void) { EXPECT(descend(10000), 10000); }

static unsigned twice(unsigned char value) { return echo(value) + echo(value); }

static void indirect_calls(void) {
  static unsigned (*const callees[])(unsigned char) = {echo, twice};
  SReg r;
  start(r, 1);
  EXPECT(callees[zero](20) + callees[zero + 1](100), 220);
  EXPECT(sreg_wait(r), 1);
}

INLINE unsigned around(unsigned char value, SRegRef outer) {
  SReg r;
  start(r, value);
  start(outer, value);
  return echo(1) + sreg_wait(r);
}

static void inlining(void) {
  SReg r;
  for (int i = zero; i < 3; i++)
    EXPECT(around(10, r) + around(20, r), 32);
  EXPECT(sreg_wait(r), 90);
}

static void arrays(void) {
  SReg pair[2], grid[3][5], huge[5000];
  for (int i = 0; i < 9; i++)
    start(pair[i & 1], i);
  for (int i = 0; i < 15; i++)
    start(grid[i % 3][i % 5], i);
  start(huge[0], 1);
  start(huge[4998], 2);
  start(huge[4999], 3);
  EXPECT(echo(5), 5);
  EXPECT(sreg_wait(pair[zero]) * 100 + sreg_wait(pair[1]), 2016);
  EXPECT(sreg_wait(grid[1][2]), 7);
  EXPECT(sreg_wait(huge[0]) * 10 + sreg_wait(huge[4999]), 13);
}

NOINLINE static void start_here(SRegRef r, unsigned char *to) {
  sreg_request(r, to, byte(9), 1);
}

/* The optimiser proves that start_here does not capture, yet r is not idle. */
static void left_in_flight(void) {
  unsigned char landed = 0;
  SReg r;
  start_here(r, &landed);
  EXPECT(echo(4), 4);
  EXPECT(sreg_wait(r), 9);
  EXPECT(landed, 9);
}

static void escaped_handle(void) {
  for (int i = zero; i < 3; i++) {
    SReg r;
    keep(r);
    EXPECT(sreg_wait(r), 0);
    start_kept(6);
    EXPECT(echo(1), 1);
    EXPECT(wait_kept(), 6);
    start_kept(7);
  }
}

static void abandoned_request(void) {
  unsigned char landed[3] = {0};
  SReg outer;
  start(outer, 50);
  for (int i = zero; i < 3; i++) {
    {
      SReg r;
      EXPECT(sreg_wait(r), 0);
      sreg_request(r, &landed[i], byte(i + 1), 1);
    }
    EXPECT(landed[i], i + 1);
  }
  EXPECT(sreg_wait(outer), 50);
}

static void either_handle(void) {
  SReg a, b;
  start(a, 1);
  start(b, 2);
  EXPECT(sreg_wait(zero ? a : b), 2);
  EXPECT(echo(3), 3);
  EXPECT(sreg_wait(zero ? b : a), 1);
}

static unsigned char marks[8];

/* As a loop, this would have one SReg in place of a chain of them. */
static void tail_recursion_from(unsigned level, unsigned depth) {
  SReg r;
  start_here(r, &marks[level]);
  EXPECT(sreg_depth() > depth, 1);
  if (level < 7)
    tail_recursion_from(level + 1, sreg_depth());
}

static void tail_recursion(void) { tail_recursion_from(zero, 0); }

NOINLINE static unsigned sibling_call_from(void) {
  SReg r;
  start_here(r, marks);
  return echo(8);
}

static void sibling_call(void) { EXPECT(sibling_call_from(), 8); }

static void load_after_wait(void) {
  unsigned char landed = 1;
  SReg r;
  sreg_request(r, &landed, byte(2), 1);
  sreg_wait(r);
  EXPECT(landed, 2);
}

static void overwrite(int *unused) {
  volatile unsigned char scratch[64];
  for (int i = 0; i < 64; i++)
    scratch[i] = 0;
}

/* The cleanup runs after the buffer's scope has ended, and before the drain. */
static void buffer_dies_first(void) {
  SReg r;
  int between __attribute__((cleanup(overwrite)));
  unsigned char buffer[64];
  start_here(r, buffer);
}

static void bypassed_declaration(void) {
  switch (zero) {
    SReg r;
  case 0:
    start(r, 1);
  default:
    start(r, 2);
    EXPECT(echo(5) + sreg_wait(r), 8);
  }
}

static void computed_goto(void) {
  static void *const steps[] = {&&begin, &&call, &&begin, &&finish, &&done};
  int step = zero;
  SReg r;
  goto *steps[step++];
begin:
  start(r, 2);
  goto *steps[step++];
call:
  EXPECT(echo(1), 1);
  goto *steps[step++];
finish:
  EXPECT(sreg_wait(r), 4);
  goto *steps[step++];
done:;
}

static void assembly_goto(void) {
  SReg r;
  __asm__ goto("beq %0, r0, %l1" ::"r"(zero)::join);
  start(r, 3);
join:
  start(r, 4);
  __asm__ goto("beq %0, r0, %l1" ::"r"(zero)::finish);
  sreg_wait(r);
  return;
finish:
  EXPECT(echo(1) + sreg_wait(r), 5);
}

static void long_jump(void) {
  static unsigned char landed[21];
  jmp_buf target;
  SReg before, after;
  start(before, 1);
  if (!setjmp(target)) {
    start(after, 2);
    jump_from(21, landed, target);
  }
  EXPECT(landed[0] * 100 + landed[20], 2101);
  EXPECT(echo(3), 3);
  EXPECT(sreg_wait(before) * 10 + sreg_wait(after), 12);
}

INLINE void jump_inline(unsigned char *to, jmp_buf target) {
  SReg r;
  start_here(r, to);
  longjmp(target, 1);
}

/* Inlining moves the SReg below the ssp that longjmp drains down to. */
static void long_jump_inlined(void) {
  static unsigned char landed;
  jmp_buf target;
  if (!setjmp(target))
    jump_inline(&landed, target);
  EXPECT(landed, 9);
}

static void memory_words(void) {
  static SReg global;
  struct job {
    int id;
    SReg done;
  } *job = malloc(sizeof *job);
  sreg_init(job->done);
  start(global, 1);
  start(job->done, 2);
  while (sreg_poll(job->done))
    ;
  EXPECT(sreg_wait(global) * 10 + sreg_wait(job->done), 12);
  free(job);
}

static void (*const volatile scenarios[])(void) = {recursion,
                                                   indirect_calls,
                                                   inlining,
                                                   arrays,
                                                   left_in_flight,
                                                   escaped_handle,
                                                   abandoned_request,
                                                   either_handle,
                                                   tail_recursion,
                                                   sibling_call,
                                                   load_after_wait,
                                                   buffer_dies_first,
                                                   bypassed_declaration,
                                                   computed_goto,
                                                   assembly_goto,
                                                   long_jump,
                                                   long_jump_inlined,
                                                   memory_words};

int main(void) {
  for (unsigned i = 0; i < sizeof scenarios / sizeof *scenarios; i++) {
    scenarios[i]();
    EXPECT(sreg_depth(), 0);
  }
}

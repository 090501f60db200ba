/* What the random programs are written in. Built with MEMORY_WORDS, they have
 * no SReg frames: each reply goes to a word in the CPU's stack, which an
 * ordinary cleanup drains. */

#include <r0/sreg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARRAY = 12, MAX_BYTES = 4 };

#ifdef MEMORY_WORDS
struct words {
  unsigned count;
  SReg word[MAX_ARRAY];
};

static void drain(struct words *words) {
  for (unsigned i = 0; i < words->count; i++)
    sreg_wait(words->word[i]);
}

#define MANY(r, n) struct words r __attribute__((cleanup(drain))) = {n}
#define AT(r, i) r.word[i]
#define ONE(r) MANY(r, 1)
#define THE(r) AT(r, 0)
#define LITERAL(r) ONE(r)
#else
#define MANY(r, n) SReg r[n]
#define AT(r, i) r[i]
#define ONE(r) SReg r
#define THE(r) r
#define LITERAL(r) SRegRef r = (SReg){0}
#endif

/* No byte of the arena is written twice, so no order of completion shows. */
static unsigned char table[256 + MAX_BYTES], arena[1 << 16];
static unsigned used, hash, dice, fuel;

/* Macros, so that a loop that uses them can still be free of calls. */
#define ROLL(n) (((dice = dice * 1103515245 + 12345) >> 16) % (n))
#define MIX(value) (last = (value), hash = hash * 31 + last + 1)
#define SPEND() (fuel && fuel--)
#define REQUEST(r, from, n)                                                    \
  do {                                                                         \
    if (used + (n) > sizeof arena)                                             \
      break;                                                                   \
    used += (n);                                                               \
    sreg_request(r, arena + used - (n), table + (from), n);                    \
  } while (0)

static SReg nowhere;
static SRegRef escaped = nowhere;

static void restore(SRegRef *saved) { escaped = *saved; }

/* Until the end of the block, anyone can reach r through `escaped`. */
#define ESCAPE(r)                                                              \
  SRegRef saved __attribute__((cleanup(restore))) = escaped;                   \
  escaped = (r)

__attribute__((noinline)) static void poke(void) { REQUEST(escaped, 7, 2); }

/* The block that calls this is worth splitting off. */
__attribute__((cold, noinline)) static void seldom(void) { hash++; }

/* Its caller's SReg is left to be drained. */
static void abandon(SRegRef r, unsigned char *byte) {
  sreg_request(r, byte, table + 1, 1);
}

static void run(void program(void), unsigned seed) {
  unsigned last;
  memset(arena, 0, used);
  used = hash = 0;
  dice = seed;
  fuel = 150;
  program();
  MIX(sreg_wait(nowhere));
  MIX(sreg_depth());
  for (unsigned i = 0; i < used; i++)
    MIX(arena[i]);
  printf("%u %u\n", seed, hash);
}

extern void (*const programs[])(void);
extern const unsigned first_seed, program_count;

/* Runs the program whose seed is the argument, or else all of them. */
int main(int argc, char **argv) {
  for (unsigned i = 0; i < sizeof table; i++)
    table[i] = 1 + i * 37 % 255;
  for (unsigned i = 0; i < program_count; i++)
    if (argc < 2 || atoi(argv[1]) == first_seed + i)
      run(programs[i], first_seed + i);
}

/* What the workloads are written in. One macro chooses the method:
 *
 *   (none)       SRegs, under whichever layout the compiler is given
 *   INLINED      SRegs, with every function inlined into kernel()
 *   MALLOC       SRegs from a bitmap, with malloc and free placed by hand
 *   WORDS        reply words in memory
 *   SYNCHRONOUS  each copy is waited for at once
 *   IN_PLACE     no copies: the CPU works in far memory
 */

#ifndef REPLIES_H
#define REPLIES_H

#include <r0/sreg.h>

#define FAR __attribute__((section(".far")))

/* Each workload defines these. Only kernel() is measured. */
void prepare(void);
void kernel(void);
unsigned checksum(void);

/* Code that is written to allocate gets a symbol, so that it can be counted. */
#define ALLOCATOR(code)                                                        \
  "allocator%=:" code "\n.size allocator%=, . - allocator%="

/* Bit n + 2 of `free` is set while slot n is. Modulo 4 * 37, each such bit is
 * a different multiple of 4, and so indexes `handles` with no shift. */
enum { POOL_SLOTS = 16, POOL_HASH = 148 };
extern struct pool {
  unsigned free, ever_used;
  SRegRef handles[POOL_HASH / 4];
} pool;

/* Nine instructions and three. Their constants are not counted. */
static inline SRegRef pool_malloc(unsigned *bit) {
  SRegRef handle;
  __asm__ volatile(ALLOCATOR("load %0, 0(%2); neg %1, %0; and %1, %1, %0;"
                             "beq %1, r0, abort; xor %0, %0, %1;"
                             "store %0, 0(%2); remu %0, %1, %3;"
                             "add %0, %0, %2; load %0, 8(%0)")
                   : "=&r"(handle), "=&r"(*bit)
                   : "r"(&pool), "r"(POOL_HASH));
#ifdef COUNT_PEAK
  pool.ever_used |= *bit;
#endif
  return handle;
}

static inline void pool_free(unsigned bit) {
  unsigned bits;
  __asm__ volatile(ALLOCATOR("load %0, 0(%1); or %0, %0, %2; store %0, 0(%1)")
                   : "=&r"(bits)
                   : "r"(&pool), "r"(bit));
}

/* REPLIES(r, n) declares r[0] to r[n - 1]. Each is used only between its
 * ACQUIRE and its RELEASE, where it must be idle. */
#if defined(MALLOC)
#define REPLIES(r, n)                                                          \
  SRegRef r[n];                                                                \
  unsigned r##_bits[n]
#define ACQUIRE(r, i) (r[i] = pool_malloc(&r##_bits[i]))
#define RELEASE(r, i) pool_free(r##_bits[i])
#elif defined(WORDS)
#define REPLIES(r, n)                                                          \
  struct {                                                                     \
    SReg word[n];                                                              \
  } r##_memory;                                                                \
  SReg *r = r##_memory.word
#define ACQUIRE(r, i)                                                          \
  __asm__ volatile(ALLOCATOR("store r0, 0(%0); store r0, 4(%0)")::"r"(r[i]))
#elif defined(SYNCHRONOUS) || defined(IN_PLACE)
#define REPLIES(r, n) SRegRef r[n] = {0}
#else
#define REPLIES(r, n) SReg r[n]
#endif

#ifndef ACQUIRE
#define ACQUIRE(r, i)
#endif
#ifndef RELEASE
#define RELEASE(r, i)
#endif

/* FETCH starts a copy of `far` into `near`, and STORE a copy back. VIEW is
 * where the CPU finds the data in between. */
#if defined(IN_PLACE)
#define FETCH(r, near, far, n) ((void)0)
#define WAIT(r) ((void)0)
#define VIEW(near, far) (far)
#elif defined(SYNCHRONOUS)
/* The first SReg, which main() holds. */
#define ONLY_SREG ((SRegRef)0xF0000000)
#define FETCH(r, near, far, n)                                                 \
  (sreg_request(ONLY_SREG, near, far, n), sreg_wait(ONLY_SREG))
#define WAIT(r) ((void)0)
#define VIEW(near, far) (near)
#else
#define FETCH(r, near, far, n) sreg_request(r, near, far, n)
#define WAIT(r) sreg_wait(r)
#define VIEW(near, far) (near)
#endif
#define STORE(r, near, far, n) FETCH(r, far, near, n)

static inline void fill(unsigned *words, unsigned count, unsigned seed) {
  while (count--)
    *words++ = (seed = seed * 1103515245 + 12345) >> 16;
}

static inline unsigned digest(const unsigned *words, unsigned count) {
  unsigned hash = 0;
  while (count--)
    hash = hash * 31 + *words++;
  return hash;
}

#endif

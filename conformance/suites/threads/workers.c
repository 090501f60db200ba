/* Eight workers, which are threads with -pthread and otherwise run in turn.
 * Each keeps requests in flight across everything that threads could get wrong.
 */

#include <errno.h>
#include <r0/sreg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORKERS = 8, ROUNDS = 6, SIZE = 96 };

#ifdef _REENTRANT
#include <r0/threads.h>
#include <threads.h>

static mtx_t mutex;
const struct r0_thread_options r0_main_thread = {.sregs = 4, .in_registers = 1};
#define LOCK() mtx_lock(&mutex)
#define UNLOCK() mtx_unlock(&mutex)
#else
#define LOCK()
#define UNLOCK()
#endif

static unsigned char source[WORKERS][SIZE], gifts[WORKERS][SIZE];
static _Thread_local unsigned own = 5;
static _Atomic unsigned long long wide;
struct triple {
  unsigned a, b, c;
};
static _Atomic struct triple triple;
static volatile unsigned guarded;
static SRegRef borrowed; /* one of main's */
static FILE *log_file;

static unsigned descend(int id, int levels) {
  unsigned char waited[SIZE], abandoned[SIZE];
  SReg one, other;
  sreg_request(one, waited, source[id], SIZE - levels);
  sreg_request(other, abandoned, source[id], SIZE);
  unsigned below = levels ? descend(id, levels - 1) : sreg_depth() > 64;
  return 31 * below + sreg_wait(one) + waited[levels];
}

static void add_everywhere(unsigned amount) {
  wide += 0xffffffffull * amount;
  struct triple old = triple, new;
  do {
    new = old;
    new.a += amount, new.b += 1, new.c ^= amount;
  } while (!atomic_compare_exchange_weak(&triple, &old, new));
  LOCK();
  for (unsigned i = 0; i != amount % 16; ++i)
    guarded = guarded + 1;
  UNLOCK();
}

static int work(void *argument) {
  int id = (int)argument;
  own = own * 100 + id;
  sreg_request(borrowed, gifts[id], source[id], SIZE);
  for (int round = 0; round != ROUNDS; ++round) {
    unsigned char *copy = malloc(SIZE + 8 * round);
    SReg arrived;
    sreg_request(arrived, copy, source[id], SIZE);
    errno = 100 + id;
    own += descend(id, round);
    own += errno;
    add_everywhere(own);
    fprintf(log_file, "%d%d%d%d", id, id, id, id);
    char text[32];
    snprintf(text, sizeof(text), "%.3f", own / 7.0);
    own += strtod(text, NULL) > 1e6;
    own = 3 * own + sreg_wait(arrived) + copy[round];
    free(copy);
  }
  int result = own;
  own = 5;
  return result;
}

int main(void) {
  static char log_text[4 * WORKERS * ROUNDS + 1];
  log_file = fmemopen(log_text, sizeof(log_text), "w");
  for (int id = 0; id != WORKERS; ++id)
    for (int i = 0; i != SIZE; ++i)
      source[id][i] = id * 37 + i * i;
  SReg shared;
  borrowed = shared;

  int results[WORKERS];
#ifdef _REENTRANT
  thrd_t threads[WORKERS];
  for (int id = 0; id != WORKERS; ++id) {
    r0_set_thread_options((struct r0_thread_options){.in_registers = id == 0});
    if (thrd_create(&threads[id], work, (void *)id) != thrd_success)
      return 1;
  }
  for (int id = 0; id != WORKERS; ++id)
    thrd_join(threads[id], &results[id]);
#else
  for (int id = 0; id != WORKERS; ++id)
    results[id] = work((void *)id);
#endif

  for (int id = 0; id != WORKERS; ++id)
    printf("%d\n", results[id]);
  struct triple last = triple;
  printf("%u %llu %u %u %u %u\n", sreg_wait(shared), wide, last.a, last.b,
         last.c, guarded);
  fclose(log_file);
  /* Each call's four digits are together. */
  for (size_t i = 0; i != sizeof(log_text) - 1; ++i)
    if (!log_text[i] || log_text[i] != log_text[i & ~3])
      return 1;
  return memcmp(gifts, source, sizeof(source)) != 0;
}

/* A walk of a tree whose lifetimes do not nest. `first` is in flight across the
 * left subtree and `second` across the right, and the two overlap in between.
 * Whichever lies lower, a stack holds a dead slot across one of the calls. */

#include "replies.h"

enum { LEVELS = 7, NODES = 1 << LEVELS, WORDS_EACH = 64 };
typedef unsigned Payload[WORDS_EACH];

static FAR Payload payloads[NODES][2];
static unsigned total;

static void walk(unsigned node) {
  Payload near[2];
  REPLIES(first, 1);
  REPLIES(second, 1);
  ACQUIRE(first, 0);
  FETCH(first[0], near[0], payloads[node][0], sizeof(Payload));
  if (node < NODES / 2)
    walk(2 * node);
  ACQUIRE(second, 0);
  FETCH(second[0], near[1], payloads[node][1], sizeof(Payload));
  WAIT(first[0]);
  RELEASE(first, 0);
  total = total * 3 + digest(VIEW(near[0], payloads[node][0]), WORDS_EACH);
  if (node < NODES / 2)
    walk(2 * node + 1);
  WAIT(second[0]);
  RELEASE(second, 0);
  total = total * 3 + digest(VIEW(near[1], payloads[node][1]), WORDS_EACH);
}

void kernel(void) { walk(1); }

void prepare(void) { fill((unsigned *)payloads, sizeof payloads / 4, 1); }

unsigned checksum(void) { return total; }

// Printing what a call did, in words that are the same on every system.

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define EACH(item, array)                                                      \
  for (__typeof__(&*(array)) item = (array); item != (array) + COUNT(array);   \
       ++item)

static inline const char *error_name(int error) {
#define NAME(name) error == name ? #name:
  return NAME(0) NAME(EDOM) NAME(ERANGE) NAME(EINVAL) NAME(EILSEQ) NAME(ENOENT)
      NAME(EEXIST) NAME(EBADF) NAME(ENOTDIR) NAME(EISDIR) NAME(ENOTEMPTY)
          NAME(EOVERFLOW) NAME(ENOMEM) NAME(ESRCH) "another error";
}

// Prints an integer expression and its value, with the error if it is negative.
#define SHOW(expression)                                                       \
  ({                                                                           \
    errno = 0;                                                                 \
    long long value = (expression);                                            \
    printf("%s = %lld %s\n", #expression, value,                               \
           value < 0 ? error_name(errno) : "");                                \
  })

// The same sequence on every system.
static inline uint64_t next_random(void) {
  static uint64_t state = 1;
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

static inline unsigned long long double_bits(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof x);
  return bits;
}

static inline unsigned float_bits(float x) {
  uint32_t bits;
  memcpy(&bits, &x, sizeof x);
  return bits;
}

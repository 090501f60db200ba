#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define EXPECT(Condition)                                                      \
  ((Condition) ? (void)0                                                       \
               : (printf("line %d: not %s; errno is %d\n", __LINE__,           \
                         #Condition, errno),                                   \
                  exit(1)))

#define FAILS(Call, Error) EXPECT((errno = 0, Call) == -1 && errno == (Error))

// Steps two programs side by side, and reports where their registers first
// differ. It runs on the host:
//
//   cc -I PREFIX/include two-simulators.c -L PREFIX/lib -lr0sim -o compare
//   LD_LIBRARY_PATH=PREFIX/lib ./compare one other

#include <inttypes.h>
#include <r0/Simulator.h>
#include <stdio.h>
#include <stdlib.h>

static struct R0Simulator *load(const char *program) {
  char error[256];
  const char *words[] = {"--fixed-time=0", "--", program, NULL};
  struct R0Simulator *sim = R0SimOpen(words, error, sizeof(error));
  if (!sim) {
    fprintf(stderr, "%s\n", error);
    exit(2);
  }
  return sim;
}

static int compare(struct R0Simulator *one, struct R0Simulator *other) {
  for (enum R0Stop stop = R0Paused; stop == R0Paused;) {
    struct R0State before, a, b;
    R0SimGetState(one, &before);
    stop = R0SimStep(one);
    if (R0SimStep(other) != stop) {
      printf("only one stops at 0x%" PRIx32 "\n", before.PC);
      return 1;
    }
    R0SimGetState(one, &a);
    R0SimGetState(other, &b);
    for (int r = 0; r != 32; ++r)
      if (a.Regs[r] != b.Regs[r]) {
        printf("after 0x%" PRIx32 ", r%d is %" PRIu32 " and %" PRIu32 "\n",
               before.PC, r, a.Regs[r], b.Regs[r]);
        return 1;
      }
  }
  printf("the same for %" PRIu64 " instructions\n", R0SimGetInstructions(one));
  return 0;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fprintf(stderr, "Usage: %s PROGRAM PROGRAM\n", argv[0]);
    return 2;
  }
  struct R0Simulator *one = load(argv[1]), *other = load(argv[2]);
  int status = compare(one, other);
  R0SimClose(one);
  R0SimClose(other);
  return status;
}

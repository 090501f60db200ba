// Gives a program on the board its ARGUMENTS, and the file "input" as standard
// input. The wait for each byte from the UART would swamp its cycles.

#include <string.h>

static const unsigned char Input[] = {
#embed "input"
};

int __real_main(int argc, char **argv);

int __wrap_main(void) {
  static char *Arguments[] = {ARGUMENTS, NULL};
  return __real_main(sizeof(Arguments) / sizeof(*Arguments) - 1, Arguments);
}

int __wrap__read(int Descriptor, void *Buffer, size_t Size) {
  static size_t Taken;
  if (Size > sizeof(Input) - Taken)
    Size = sizeof(Input) - Taken;
  memcpy(Buffer, Input + Taken, Size);
  Taken += Size;
  return Size;
}

int __wrap_isatty(int Descriptor) { return 0; }

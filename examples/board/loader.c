// A boot loader. It takes from the UART a size in decimal, a newline, and a raw
// image of that size. It puts the image in the upper half of the RAM, and runs
// it. docs/board.md shows how to link both programs.

#include <r0/board.h>
#include <string.h>
#include <unistd.h>

enum { Room = R0_RAM_SIZE / 2 };
#define IMAGE ((unsigned char *)R0_RAM_START + Room)

static _Noreturn void fail(const char *Message) {
  write(STDERR_FILENO, Message, strlen(Message));
  _exit(1);
}

static unsigned char receive(void) {
  unsigned char Byte;
  if (read(STDIN_FILENO, &Byte, 1) != 1)
    fail("loader: the input ended early\n");
  return Byte;
}

int main(void) {
  unsigned Size = 0;
  for (unsigned char Digit; (Digit = receive()) != '\n';) {
    Size = 10 * Size + (Digit - '0');
    if (Digit < '0' || Digit > '9' || Size > Room)
      fail("loader: expected a size that fits half the RAM\n");
  }
  for (unsigned I = 0; I != Size; ++I)
    IMAGE[I] = receive();
  __builtin___clear_cache((char *)IMAGE, (char *)IMAGE + Size);
  ((void (*)(void))IMAGE)();
}

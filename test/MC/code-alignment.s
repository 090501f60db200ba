## Code that follows an odd number of bytes in another section still runs.

# RUN: %r0cc %s -o %t
# RUN: r0-sim %t

  .section .text.name, "ax"
name:
  .asciz "r0"
  .section .text.words, "ax"
words:
  .word 0x04000000
  ret
  .section .text.main, "ax"
  .globl main
main:
  li r1, name
  mov r1, 0
  jump words

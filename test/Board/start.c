// Start-up copies and zeroes every section, and code runs from RAM.
// RUN: %board -O2 %s -o %t && r0-sim --board %t | FileCheck %s
// RUN: llvm-objcopy -O binary %t %t.bin && r0-sim --board %t.bin | FileCheck %s
// RUN: r0-objdump -d %t | FileCheck %s --check-prefix=THUNK
// RUN: %board -O2 -flto -pthread %s -o %t && r0-sim --board %t | FileCheck %s

// Other memories, which the simulator reads from an executable.
// RUN: %board -O2 %s -o %t -Wl,--defsym=__rom_start=0,--defsym=__rom_size=100K \
// RUN:   -Wl,--defsym=__ram_start=0x80000100,--defsym=__ram_size=50000
// RUN: r0-sim --board %t | FileCheck %s
// RUN: llvm-objcopy -O binary %t %t.bin
// RUN: r0-sim --board --rom=0:100K --ram=0x80000100:50000 %t.bin | FileCheck %s

// CHECK: 1 2 3 0 0 6 42
// CHECK-NEXT: rewritten: 10 20 30
// THUNK: <__r0_thunk_in_ram>:
// THUNK-NEXT: lui r14, 0x2000
// THUNK-NEXT: jalr r0, {{.*}}(r14)

#include <r0/board.h>
#include <r0/sreg.h>
#include <stdio.h>

volatile int initial = 1, zeroed, constructed;
__attribute__((section("mine"))) volatile int own = 2;
__attribute__((section(".far"))) volatile int far = 3;
__attribute__((section(".bss.own"))) volatile int own_zeroed;

__attribute__((constructor)) static void construct(void) { constructed = 6; }

__attribute__((noinline)) static int in_rom(int x) { return x * constructed; }
R0_IN_RAM static int in_ram(int x) { return in_rom(x + initial); }

int main(void) {
  printf("%d %d %d %d %d %d %d\n", initial, own, far, zeroed, own_zeroed,
         constructed, in_ram(constructed));

  // nop; mov r1, N; ret. The simulator runs the first two as a pair.
  enum { MOV = 0x20200000 };
  static volatile unsigned code[] = {0x04000000, MOV | 10, 0x1c1f0000};
  int (*run)(void) = (int (*)(void))code;
  int first = (run(), run());
  code[1] = MOV | 20;
  int second = (run(), run());
  SReg copied;
  sreg_request(copied, (void *)&code[1], &(unsigned){MOV | 30}, 4);
  sreg_wait(copied);
  printf("rewritten: %d %d %d\n", first, second, run());
}

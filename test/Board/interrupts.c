// Handlers in C, raw and naked, with host calls and on the board.
// RUN: %r0cc -O2 -matomics %s -o %t && r0-sim %t
// RUN: r0-sim --async-order=latest %t && r0-sim --async-order=random:3 %t
// RUN: %board -O0 %s -o %t && r0-sim --board %t
// RUN: %board -O2 -flto %s -o %t && r0-sim --board %t

#include <assert.h>
#include <r0/board.h>
#include <r0/sreg.h>
#include <stdatomic.h>

static volatile unsigned Calls;
static _Atomic unsigned long long Wide;

__attribute__((noinline)) static void count(void) {
  ++Calls;
  Wide += 0xffffffff;
}

static unsigned now(void) { return __builtin_readcyclecounter(); }

static void sections_nest(void) {
  unsigned Outer = r0_interrupts_off(), Inner = r0_interrupts_off();
  assert(Outer && !Inner);
  Calls = 0;
  unsigned Start = now();
  r0_timer_every(1000000);
  r0_wait_for_interrupt();
  assert(now() - Start - 1000000 < 500);
  r0_interrupts_restore(Inner);
  assert(Calls == 0);
  r0_interrupts_restore(Outer);
  assert(Calls == 1);
  r0_timer_every(0);
}

static void atomics_are_whole(void) {
  Wide = Calls = 0;
  r0_timer_every(397);
  for (int I = 0; I != 20000; ++I) {
    Wide += 0xffffffff;
    assert(Wide % 0xffffffff == 0);
  }
  r0_timer_every(0);
  assert(Calls > 100 && Wide == (20000ull + Calls) * 0xffffffff);
}

static char From[40000] = {3, 4}, To[40000];

static void waits_restart(void) {
  SReg Done;
  Calls = 0;
  r0_timer_every(1000);
  sreg_request(Done, To, From, sizeof(To));
  assert(sreg_wait(Done) == 7 && Calls >= 4);
  r0_timer_every(0);
}

static void replies_interrupt(void) {
  R0_REGISTER(R0_LINES_PENDING) = 1 << R0_REPLY;
  Calls = 0;
  SReg Done;
  sreg_request(Done, To, From, sizeof(To));
  r0_on_interrupt(R0_REPLY, count);
  while (!Calls)
    continue;
  assert(sreg_poll(Done) == 0 && sreg_wait(Done) == 7);
  r0_on_interrupt(R0_REPLY, 0);
}

static struct r0_fault Last;

static void skip(struct r0_fault *Fault) {
  Last = *Fault;
  Fault->pc += 4;
}

// The instruction changes neither its result nor the stack pointers.
#define FAULTS(Code, Operand, Cause, Address)                                  \
  do {                                                                         \
    unsigned Result = 77, Place;                                               \
    __asm__ volatile("li %1, 1f\n1: " Code                                     \
                     : "+r"(Result), "=&r"(Place)                              \
                     : "r"(Operand)                                            \
                     : "memory");                                              \
    assert(Result == 77 && Last.pc == Place && Last.cause == R0Cause##Cause && \
           Last.address == (unsigned)(Address));                               \
  } while (0)

static void faults_are_precise(void) {
  r0_on_fault(skip);
  FAULTS(".word 0xffffffff", 0, IllegalInstruction, -1);
  FAULTS("jalr %0, 0(%2)", 2, MisalignedJump, 2);
  FAULTS("load %0, 1(%2)", &Last, MisalignedLoad, (char *)&Last + 1);
  FAULTS("load %0, 0(%2)", 8, BadLoad, 8);
  FAULTS("storeh %0, 1(%2)", &Last, MisalignedStore, (char *)&Last + 1);
  FAULTS("store %0, 0(%2)", R0_DEVICES_START, BadStore, R0_DEVICES_START);
  FAULTS("div %0, %0, %2", 0, DivisionByZero, 0);
  FAULTS("trap 9", 0, TrapInstruction, 9);
  FAULTS("swait %0, 0(%2)", 8, BadHandle, 8);
  FAULTS("sreq (%2), r0, r0, r0, 5", To, NoEngine, 5);
  r0_write_control(R0ControlSRegLimit, R0_SREGS_START + 64);
  FAULTS("mov ssp, %2", R0_SREGS_START + 72, SRegLimit, R0_SREGS_START + 72);
  r0_write_control(R0ControlStackLimit, 4096);
  FAULTS("addi sp, %2, 8", 0, StackLimit, 8);
  r0_on_fault(0);
}

__attribute__((r0_interrupt)) static void raw(void) {
  (void)R0_REGISTER(R0_LINES_CLAIM);
  count();
}

__attribute__((naked)) static void naked(void) {
  __asm__("swapctl r1, r1, scratch\n"
          "rdctl r1, epc\n"
          "addi r1, r1, 4\n"
          "wrctl r1, epc\n"
          "swapctl r1, r1, scratch\n"
          "rett");
}

static unsigned mix(void) {
  static volatile unsigned Seed = 1;
  unsigned A = Seed, B = 2, C = 3, D = 4;
  for (int I = 0; I != 3000; ++I)
    A += D >> 3, B ^= A * 5, C += B + I, D -= C * A;
  return D;
}

static void own_vectors(void) {
  unsigned Wanted = mix();
  r0_write_control(R0ControlInterruptVector, raw);
  Calls = 0;
  r0_timer_every(251);
  assert(mix() == Wanted && Calls > 50);
  r0_timer_every(0);
  r0_write_control(R0ControlFaultVector, naked);
  __builtin_debugtrap();
  r0_write_control(R0ControlFaultVector, 0);
  assert(r0_read_control(R0ControlCause) == R0CauseTrapInstruction);
}

int main(void) {
  r0_on_interrupt(R0_TIMER, count);
  sections_nest();
  atomics_are_whole();
  waits_restart();
  replies_interrupt();
  faults_are_precise();
  own_vectors();
}

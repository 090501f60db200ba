// A memory-mapped device, which runs on the host. Writing N to its one register
// raises an interrupt N cycles later, and reading it gives the alarms so far.
// Its argument is the line.
//
//   cc -shared -fPIC -I include examples/board/alarm.c -o alarm.so
//   r0-sim --device=0xE0000000:alarm.so --device-arg=8 PROGRAM

#include <r0/Device.h>
#include <stdlib.h>

struct alarm {
  uint32_t line, count;
};

static void open_alarm(struct R0Port *port) {
  if (port->ArgumentCount != 1) {
    port->Trap(port, "expected one argument, its interrupt line");
    return;
  }
  struct alarm *alarm = port->Context = malloc(sizeof(*alarm));
  *alarm = (struct alarm){.line = atoi(port->Arguments[0])};
}

static void close_alarm(struct R0Port *port) { free(port->Context); }

static uint32_t read_count(struct R0Port *port, uint32_t offset,
                           uint32_t size) {
  return ((struct alarm *)port->Context)->count;
}

static void set(struct R0Port *port, uint32_t offset, uint32_t size,
                uint32_t cycles) {
  port->Busy(port, cycles);
  port->WakeAfter(port, cycles);
}

static void ring(struct R0Port *port) {
  struct alarm *alarm = port->Context;
  ++alarm->count;
  port->Interrupt(port, alarm->line);
}

const struct R0Peripheral R0MappedDevice = {.Version = R0_DEVICE_VERSION,
                                            .Name = "alarm",
                                            .Size = 4,
                                            .Read = read_count,
                                            .Write = set,
                                            .Open = open_alarm,
                                            .Close = close_alarm,
                                            .Wake = ring};

# All that ties a program to the simulator. docs/linking.md says what to replace
# for other hardware.

r0_add_runtime_files(lib r0.ld)
r0_add_runtime_object(crt0.S)
r0_add_runtime_library(r0sys
  clock.c files.c hostcall.c posix.c process.c setjmp.S start.c)

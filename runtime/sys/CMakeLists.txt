# All that ties a program to the simulator or to the board. docs/linking.md says
# what to replace for other hardware.

set(common clock.c entry.S files.c hostcall.c interrupts.c posix.c process.c
  setjmp.S)

r0_add_linker_script(r0.ld.in)
r0_add_runtime_object(crt0.S)
r0_add_runtime_library(r0sys ${common} start.c)

r0_add_linker_script(../board/r0-board.ld.in)
r0_add_runtime_object(../board/crt0-board.S)
r0_add_runtime_library(r0board ${common} ../board/calls.c ../board/start.c
  VARIANT board FLAGS -DR0_BOARD)

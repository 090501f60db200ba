# All that ties a program to the simulator or to the board. docs/linking.md says
# what to replace for other hardware.

set(common clock.c entry.S files.c hostcall.c interrupts.c posix.c process.c
  setjmp.S)

r0_add_linker_script(r0.ld.in)
r0_add_runtime_object(crt0.S)
set(objects)
r0_compile(objects ${common} start.c)
# The linker takes this one only where r0-machine has had to drop the first.
r0_compile(objects start.c VARIANT fixed FLAGS -DR0_FIXED_FRAME)
r0_add_archive("${R0_SYSROOT}/lib/libr0sys.a" ${objects})

r0_add_linker_script(../board/r0-board.ld.in)
r0_add_runtime_object(../board/crt0-board.S)
r0_add_runtime_library(r0board ${common} ../board/calls.c ../board/start.c
  VARIANT board FLAGS -DR0_BOARD)

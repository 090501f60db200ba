# All that ties a program to the simulator or to the board. docs/linking.md says
# what to replace for other hardware.

set(common clock.c entry.S files.c folders.c handles.c hostcall.c interrupts.c
  paths.c posix.c process.c setjmp.S)

r0_add_linker_script(r0.ld.in)
r0_add_runtime_object(crt0.S)
r0_add_linker_script(../board/r0-board.ld.in)
r0_add_runtime_object(../board/crt0-board.S)

# add_systems(<ending of their names> <flag>...)
function(add_systems ending)
  r0_compile(objects ${common} start.c VARIANT host${ending} FLAGS ${ARGN})
  # The linker takes this one only where r0-machine has had to drop the first.
  r0_compile(objects start.c VARIANT fixed${ending} FLAGS -DR0_FIXED_FRAME ${ARGN})
  r0_add_archive("${R0_SYSROOT}/lib/libr0sys${ending}.a" ${objects})
  r0_add_runtime_library(r0board${ending} ${common} ../board/calls.c
    ../board/start.c VARIANT board${ending} FLAGS -DR0_BOARD ${ARGN})
endfunction()

set(objects)
add_systems("")
add_systems(-small -Oz -DR0_SMALL)

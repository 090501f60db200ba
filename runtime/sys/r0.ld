/* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
 * Lays a program out in the memory map of docs/host-calls.md. Code, constants
 * and variables start on pages of their own, because a store to a page that
 * also holds something read-only is slow to simulate.
 */

ENTRY(_start)

MEMORY {
  near (rwx) : ORIGIN = 0x00010000, LENGTH = 0x80000000 - 0x00010000
  far : ORIGIN = 0x80000000, LENGTH = 0x40000000
}

__stack_top = 0xE0000000;

SECTIONS {
  .text : { *(.text .text.*) } > near

  .rodata : ALIGN(4096) { *(.rodata .rodata.*) } > near
  .eh_frame : { KEEP(*(.eh_frame)) } > near
  .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) } > near

  .data : ALIGN(4096) {
    *(.data .data.*)

    . = ALIGN(4);
    __preinit_array_start = .;
    KEEP(*(.preinit_array))
    __preinit_array_end = .;

    __init_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
    KEEP(*(.init_array))
    __init_array_end = .;

    __fini_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*)))
    KEEP(*(.fini_array))
    __fini_array_end = .;
  } > near
  .bss : { *(.bss .bss.*) *(COMMON) } > near

  .far : { *(.far .far.*) } > far
}

/* Packs the seed tightly, so that few mutations land in padding. */
SECTIONS {
  .text 0x10000 : { *(.text) }
  .bss : { *(.bss) }
  .far 0x80000000 : { *(.far) }
}

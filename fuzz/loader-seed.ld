/* Packs the seed tightly, so that few mutations land in padding. */
MEMORY {
  near : ORIGIN = 0x00010000, LENGTH = 4K
  far : ORIGIN = 0x80000000, LENGTH = 4K
}

SECTIONS {
  .text : { *(.text) } > near
  .bss : { *(.bss) } > near
  .far : { *(.far) } > far
}

/* The R0 architecture, as BFD names it.

   SPDX-License-Identifier: GPL-3.0-or-later  */
/* clang-format off */

#include "sysdep.h"
#include "bfd.h"
#include "libbfd.h"

const bfd_arch_info_type bfd_r0_arch =
{
  .arch = bfd_arch_r0,
  .arch_name = "r0",
  .printable_name = "r0",
  .the_default = true,
  .bits_per_byte = 8,
  .bits_per_word = 32,
  .bits_per_address = 32,
  .section_align_power = 2,
  .compatible = bfd_default_compatible,
  .scan = bfd_default_scan,
  .fill = bfd_arch_default_fill,
};

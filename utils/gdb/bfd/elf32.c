/* R0's executables.  GDB reads no others, so there are no relocations.

   SPDX-License-Identifier: GPL-3.0-or-later  */
/* clang-format off */

#include "sysdep.h"
#include "bfd.h"
#include "libbfd.h"
#include "elf-bfd.h"

#define TARGET_LITTLE_SYM r0_elf32_vec
#define TARGET_LITTLE_NAME "elf32-r0"
#define ELF_ARCH bfd_arch_r0
#define ELF_MACHINE_CODE 0x5230
#define ELF_MAXPAGESIZE 4096

#define bfd_elf32_bfd_reloc_type_lookup _bfd_norelocs_bfd_reloc_type_lookup
#define bfd_elf32_bfd_reloc_name_lookup _bfd_norelocs_bfd_reloc_name_lookup

#include "elf32-target.h"

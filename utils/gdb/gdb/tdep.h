/* What the files of the R0 port share.

   SPDX-License-Identifier: GPL-3.0-or-later  */
/* clang-format off */

#ifndef R0_TDEP_H
#define R0_TDEP_H

struct gdbarch;

/* GDB's numbers, DWARF's and the stub's are all the same.  */
enum r0_regnum
{
  R0_FIRST_ARGUMENT_REGNUM = 1,
  R0_LAST_ARGUMENT_REGNUM = 8,
  R0_LAST_TEMPORARY_REGNUM = 15,
  R0_FP_REGNUM = 28,
  R0_SSP_REGNUM,
  R0_SP_REGNUM,
  R0_RA_REGNUM,
  R0_PC_REGNUM,
  R0_NUM_CPU_REGS
};

/* The size of a register, and of an instruction.  */
constexpr int r0_word_size = 4;

/* Each of these sets the methods that its file defines.  */
extern void r0_init_calls (gdbarch *arch);
extern void r0_init_frames (gdbarch *arch);
extern void r0_init_stub (gdbarch *arch);

#endif /* R0_TDEP_H */

/* R0's stack frames.  Every compiled function has CFI, so no prologue is
   analysed.

   SPDX-License-Identifier: GPL-3.0-or-later  */
/* clang-format off */

#include "defs.h"
#include "arch-utils.h"
#include "dwarf2/frame.h"
#include "frame-unwind.h"
#include "gdbcore.h"
#include "minsyms.h"
#include "objfiles.h"
#include "r0-tdep.h"
#include "regcache.h"
#include "symtab.h"
#include "user-regs.h"
#include "value.h"

static const char *
r0_function_name (CORE_ADDR pc)
{
  minimal_symbol *symbol = lookup_minimal_symbol_by_pc (pc).minsym;
  return symbol != nullptr ? symbol->linkage_name () : "";
}

/* The library's way into a handler, which is shown as a signal's frame.  */

static int
r0_is_trap_entry (gdbarch *, frame_info_ptr frame)
{
  return streq (r0_function_name (get_frame_address_in_block (frame)),
		"__r0_trap_entry");
}

/* Whether a vector points straight at the function of FRAME.  The frame above
   it was then interrupted at epc, though the CFI does not say so.  */

bool r0_is_handler (frame_info_ptr frame);
bool
r0_is_handler (frame_info_ptr frame)
{
  if (get_frame_type (frame) != NORMAL_FRAME)
    return false;
  regcache *regs = get_current_regcache ();
  for (const char *name : { "ivec", "fvec" })
    {
      int regnum = user_reg_map_name_to_regnum (regs->arch (), name, -1);
      ULONGEST vector;
      if (regnum >= 0 && regs->raw_read (regnum, &vector) == REG_VALID
	  && vector != 0 && vector == get_frame_func (frame))
	return true;
    }
  return false;
}

/* The rule for REGNUM where the CFI has none.  */

static void
r0_init_reg (gdbarch *arch, int regnum, dwarf2_frame_state_reg *rule,
	     frame_info_ptr frame)
{
  bool is_temporary = regnum != 0 && regnum <= R0_LAST_TEMPORARY_REGNUM;
  if (regnum == R0_PC_REGNUM && r0_is_handler (frame))
    {
      rule->how = DWARF2_FRAME_REG_SAVED_REG;
      rule->loc.reg = user_reg_map_name_to_regnum (arch, "epc", -1);
    }
  else if (regnum == R0_PC_REGNUM)
    rule->how = DWARF2_FRAME_REG_RA;
  else if (regnum == R0_SP_REGNUM)
    rule->how = DWARF2_FRAME_REG_CFA;
  else if (is_temporary && !r0_is_handler (frame))
    rule->how = DWARF2_FRAME_REG_UNDEFINED;
  else
    rule->how = DWARF2_FRAME_REG_SAME_VALUE;
}

/* Code without CFI is a linker's thunk, a leaf in assembly, or wherever a bad
   pointer led.  Such code has no frame, and ra says where it came from,
   unless it has made a call itself.  */

static unwind_stop_reason
r0_leaf_stop_reason (frame_info_ptr frame, void **)
{
  frame_info_ptr callee = get_next_frame (frame);
  bool has_called = callee != nullptr && get_frame_type (callee) != DUMMY_FRAME
		    && get_frame_type (callee) != SIGTRAMP_FRAME;
  return has_called ? UNWIND_OUTERMOST : UNWIND_NO_REASON;
}

static void
r0_leaf_id (frame_info_ptr frame, void **, frame_id *id)
{
  *id = frame_id_build (get_frame_register_unsigned (frame, R0_SP_REGNUM),
			get_frame_func (frame));
}

static value *
r0_leaf_register (frame_info_ptr frame, void **, int regnum)
{
  return frame_unwind_got_register
    (frame, regnum, regnum == R0_PC_REGNUM ? R0_RA_REGNUM : regnum);
}

static const frame_unwind r0_leaf_unwinder =
{
  "r0 leaf", NORMAL_FRAME, r0_leaf_stop_reason, r0_leaf_id, r0_leaf_register,
  nullptr, default_frame_sniffer
};

static CORE_ADDR
r0_skip_prologue (gdbarch *arch, CORE_ADDR start)
{
  return std::max (start, skip_prologue_using_sal (arch, start));
}

/* Stepping goes straight through a linker's thunk.  */

static bool
r0_in_thunk (gdbarch *, CORE_ADDR pc)
{
  return startswith (r0_function_name (pc), "__r0_thunk_");
}

/* A jmp_buf holds r16 to r31.  */

static int
r0_longjmp_target (frame_info_ptr frame, CORE_ADDR *pc)
{
  CORE_ADDR slot
    = (get_frame_register_unsigned (frame, R0_FIRST_ARGUMENT_REGNUM)
       + (R0_RA_REGNUM - R0_LAST_TEMPORARY_REGNUM - 1) * r0_word_size);
  ULONGEST ra;
  if (!safe_read_memory_unsigned_integer (slot, r0_word_size,
					  BFD_ENDIAN_LITTLE, &ra))
    return 0;
  *pc = ra;
  return 1;
}

void
r0_init_frames (gdbarch *arch)
{
  set_gdbarch_inner_than (arch, core_addr_lessthan);
  set_gdbarch_skip_prologue (arch, r0_skip_prologue);
  set_gdbarch_in_indirect_branch_thunk (arch, r0_in_thunk);
  set_gdbarch_get_longjmp_target (arch, r0_longjmp_target);
  dwarf2_frame_set_init_reg (arch, r0_init_reg);
  dwarf2_frame_set_signal_frame_p (arch, r0_is_trap_entry);
  dwarf2_append_unwinders (arch);
  frame_unwind_append_unwinder (arch, &r0_leaf_unwinder);
}

void _initialize_r0_frame ();
void
_initialize_r0_frame ()
{
  /* The compiler records no argument's value at a call, so looking for one
     could only print an error.  */
  user_frame_print_options.print_entry_values = print_entry_values_no;
}

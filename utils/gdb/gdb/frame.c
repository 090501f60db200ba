/* R0's stack frames.  Every compiled function has CFI, so no prologue is
   analysed.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "defs.h"
#include "arch-utils.h"
#include "dwarf2/frame.h"
#include "frame-unwind.h"
#include "gdbcore.h"
#include "minsyms.h"
#include "objfiles.h"
#include "r0-tdep.h"
#include "symtab.h"

static const char *
r0_function_name (CORE_ADDR pc)
{
  minimal_symbol *symbol = lookup_minimal_symbol_by_pc (pc).minsym;
  return symbol != nullptr ? symbol->linkage_name () : "";
}

/* The rule for REGNUM where the CFI has none.  */

static void
r0_init_reg (gdbarch *, int regnum, dwarf2_frame_state_reg *rule,
	     frame_info_ptr)
{
  if (regnum == R0_PC_REGNUM)
    rule->how = DWARF2_FRAME_REG_RA;
  else if (regnum == R0_SP_REGNUM)
    rule->how = DWARF2_FRAME_REG_CFA;
  else if (regnum != 0 && regnum <= R0_LAST_TEMPORARY_REGNUM)
    rule->how = DWARF2_FRAME_REG_UNDEFINED;
  else
    rule->how = DWARF2_FRAME_REG_SAME_VALUE;
}

/* Whether the frame above FRAME was interrupted, and so made no call.  */

static int
r0_is_trap_frame (gdbarch *, frame_info_ptr frame)
{
  return streq (r0_function_name (get_frame_address_in_block (frame)),
		"__r0_trap_entry");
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

/* Where the linker's thunk at PC leads, or zero if there is none.  */

static CORE_ADDR
r0_skip_thunk (frame_info_ptr, CORE_ADDR pc)
{
  static const char prefix[] = "__r0_thunk_";
  const char *name = r0_function_name (pc);
  if (!startswith (name, prefix))
    return 0;
  bound_minimal_symbol callee
    = lookup_bound_minimal_symbol (name + strlen (prefix));
  return callee.minsym != nullptr ? callee.value_address () : 0;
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
  set_gdbarch_skip_trampoline_code (arch, r0_skip_thunk);
  set_gdbarch_get_longjmp_target (arch, r0_longjmp_target);
  dwarf2_frame_set_init_reg (arch, r0_init_reg);
  dwarf2_frame_set_signal_frame_p (arch, r0_is_trap_frame);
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

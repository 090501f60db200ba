/* R0's registers and types.

   SPDX-License-Identifier: GPL-3.0-or-later  */
/* clang-format off */

#include "defs.h"
#include "arch-utils.h"
#include "r0-tdep.h"
#include "regcache.h"
#include "target-descriptions.h"
#include "user-regs.h"

static const char *const r0_register_names[R0_NUM_CPU_REGS] =
{
  "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7",
  "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15",
  "r16", "r17", "r18", "r19", "r20", "r21", "r22", "r23",
  "r24", "r25", "r26", "r27", "fp", "ssp", "sp", "ra",
  "pc"
};

static const struct
{
  const char *name;
  int regnum;
} r0_aliases[] =
{
  { "r28", R0_FP_REGNUM },
  { "r29", R0_SSP_REGNUM },
  { "r30", R0_SP_REGNUM },
  { "r31", R0_RA_REGNUM }
};

/* "trap 1", for a stub that has no breakpoints of its own.  */
constexpr gdb_byte r0_break_insn[] = { 0x01, 0x00, 0x00, 0x10 };
typedef BP_MANIPULATION (r0_break_insn) r0_breakpoint;

/* The next two serve until a stub has described the registers.  */

static const char *
r0_register_name (gdbarch *, int regnum)
{
  return r0_register_names[regnum];
}

static type *
r0_register_type (gdbarch *arch, int regnum)
{
  if (regnum >= R0_RA_REGNUM)
    return builtin_type (arch)->builtin_func_ptr;
  if (regnum >= R0_FP_REGNUM)
    return builtin_type (arch)->builtin_data_ptr;
  return builtin_type (arch)->builtin_int32;
}

static value *
r0_read_alias (frame_info_ptr frame, const void *regnum)
{
  return value_of_register (*static_cast<const int *> (regnum), frame);
}

/* Linking is static, so there is one block of thread-locals, at tp.  */

static CORE_ADDR
r0_thread_local_address (gdbarch *arch, ptid_t, CORE_ADDR, CORE_ADDR offset)
{
  int regnum = user_reg_map_name_to_regnum (arch, "tp", -1);
  if (regnum < 0)
    throw_error (TLS_GENERIC_ERROR, _("The register tp is not known"));
  return regcache_raw_get_unsigned (get_current_regcache (), regnum) + offset;
}

/* Returns null if DESCRIPTION lacks one of the CPU's registers.  */

static tdesc_arch_data_up
r0_number_registers (const target_desc *description)
{
  const tdesc_feature *cpu
    = tdesc_find_feature (description, "org.gnu.gdb.r0.cpu");
  tdesc_arch_data_up numbers = tdesc_data_alloc ();
  for (int regnum = 0; regnum < R0_NUM_CPU_REGS; ++regnum)
    if (cpu == nullptr
	|| !tdesc_numbered_register (cpu, numbers.get (), regnum,
				     r0_register_names[regnum]))
      return nullptr;
  return numbers;
}

struct r0_gdbarch_tdep : gdbarch_tdep_base
{
};

static gdbarch *
r0_gdbarch_init (gdbarch_info info, gdbarch_list *known)
{
  if (gdbarch_list *found = gdbarch_list_lookup_by_info (known, &info))
    return found->gdbarch;

  tdesc_arch_data_up numbers;
  if (tdesc_has_registers (info.target_desc))
    {
      numbers = r0_number_registers (info.target_desc);
      if (numbers == nullptr)
	return nullptr;
    }

  gdbarch *arch = gdbarch_alloc (&info, new r0_gdbarch_tdep);
  set_gdbarch_char_signed (arch, 0);
  set_gdbarch_wchar_signed (arch, 1);

  set_gdbarch_num_regs (arch, R0_NUM_CPU_REGS);
  set_gdbarch_sp_regnum (arch, R0_SP_REGNUM);
  set_gdbarch_pc_regnum (arch, R0_PC_REGNUM);
  set_gdbarch_register_name (arch, r0_register_name);
  set_gdbarch_register_type (arch, r0_register_type);
  if (numbers != nullptr)
    tdesc_use_registers (arch, info.target_desc, std::move (numbers));
  for (const auto &alias : r0_aliases)
    user_reg_add (arch, alias.name, r0_read_alias, &alias.regnum);

  set_gdbarch_breakpoint_kind_from_pc (arch, r0_breakpoint::kind_from_pc);
  set_gdbarch_sw_breakpoint_from_kind (arch, r0_breakpoint::bp_from_kind);
  set_gdbarch_fetch_tls_load_module_address
    (arch, [] (objfile *) -> CORE_ADDR { return 0; });
  set_gdbarch_get_thread_local_address (arch, r0_thread_local_address);

  r0_init_calls (arch);
  r0_init_frames (arch);
  r0_init_stub (arch);
  return arch;
}

void _initialize_r0_tdep ();
void
_initialize_r0_tdep ()
{
  gdbarch_register (bfd_arch_r0, r0_gdbarch_init);
}

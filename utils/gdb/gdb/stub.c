/* What GDB asks the simulator: the SRegs, the reason for a trap, and the text
   of an instruction.  So no encoding is stated here, and a user's own
   instructions are shown too.

   SPDX-License-Identifier: GPL-3.0-or-later  */
/* clang-format off */

#include "defs.h"
#include "command.h"
#include "dis-asm.h"
#include "gdbarch.h"
#include "r0-tdep.h"
#include "regcache.h"
#include "target.h"
#include "ui-out.h"

/* The reply to "monitor COMMAND", or nothing if there is no one to ask.  */

static std::string
r0_ask (const std::string &command)
{
  string_file reply;
  try
    {
      target_rcmd (command.c_str (), &reply);
    }
  catch (const gdb_exception_error &failure)
    {
      /* The frames and threads of a closed target are gone.  */
      if (failure.error == TARGET_CLOSE_ERROR)
	throw;
      return "";
    }
  std::string text = reply.release ();
  text.erase (text.find_last_not_of ('\n') + 1);
  return text;
}

static int
r0_print_insn (bfd_vma address, disassemble_info *info)
{
  gdb_byte bytes[r0_word_size];
  if (int status = info->read_memory_func (address, bytes, r0_word_size, info))
    {
      info->memory_error_func (status, address, info);
      return -1;
    }
  unsigned word = bfd_getl32 (bytes);
  std::string text
    = r0_ask (string_printf ("disassemble %x,%x", unsigned (address), word));
  if (text.empty ())
    text = string_printf (".word 0x%08x", word);

  /* Only a label is in hexadecimal, and it comes last.  */
  size_t label = text[0] == '.' ? std::string::npos : text.rfind (" 0x");
  if (label == std::string::npos)
    info->fprintf_func (info->stream, "%s", text.c_str ());
  else
    {
      info->fprintf_func (info->stream, "%s ", text.substr (0, label).c_str ());
      info->print_address_func (strtoul (&text[label], nullptr, 16), info);
    }
  return r0_word_size;
}

static void
r0_report_trap (gdbarch *, ui_out *out, gdb_signal)
{
  std::string reason = r0_ask ("trap");
  if (reason.empty ())
    return;
  out->text ("\nTrap: ");
  out->field_string ("trap", reason);
}

static void
r0_info_sregs (const char *, int)
{
  if (!target_has_execution ())
    error (_("The program is not being run."));
  /* Asking about a register makes the stub select this thread.  */
  target_fetch_registers (get_current_regcache (), R0_SSP_REGNUM);
  target_rcmd ("sregs", gdb_stdout);
}

void
r0_init_stub (gdbarch *arch)
{
  set_gdbarch_print_insn (arch, r0_print_insn);
  set_gdbarch_report_signal_info (arch, r0_report_trap);
}

void _initialize_r0_stub ();
void
_initialize_r0_stub ()
{
  add_info ("sregs", r0_info_sregs,
	    _("The thread's SRegs, and every request in flight."));
}

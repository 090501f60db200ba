/* The command "run", which starts the simulator and connects to it.  The
   program gets GDB's standard streams and a shell reads its arguments, as
   with a program of the host's.

   SPDX-License-Identifier: GPL-3.0-or-later  */
/* clang-format off */

#include "defs.h"
#include "gdbcmd.h"
#include "gdbsupport/filestuff.h"
#include "gdbsupport/scope-exit.h"
#include "inferior.h"
#include "minsyms.h"
#include "process-stratum-target.h"

/* While this is set, "target remote" does not report the first stop.  */
bool r0_is_starting_run;

static std::string r0_simulator = "r0-sim";

static std::string
r0_quote (const std::string &word)
{
  std::string quoted = "'";
  for (char c : word)
    quoted += c == '\'' ? "'\\''" : std::string (1, c);
  return quoted + "'";
}

/* It is never pushed: the remote target takes its place.  */

struct r0_launcher final : process_stratum_target
{
  const target_info &info () const override
  {
    static const target_info about =
      { "r0-sim", N_("R0 simulator"), N_("Run the program in r0-sim.") };
    return about;
  }

  bool can_run () override
  { return true; }

  bool can_async_p () override
  { return true; }

  bool can_create_inferior () override
  { return true; }

  void create_inferior (const char *program, const std::string &arguments,
			char **, int) override;

  /* A watchpoint may be set before the first run.  */
  int can_use_hw_breakpoint (bptype, int, int) override
  { return 1; }
};

void
r0_launcher::create_inferior (const char *program,
			      const std::string &arguments, char **, int)
{
  if (program == nullptr)
    program = get_exec_file (1);

  /* The shell starts with the connection as its standard input.  It moves
     that aside, and takes these instead.  */
  scoped_fd streams[3];
  std::string script = "exec {gdb}<&0";
  const std::string &terminal = current_inferior ()->tty ();
  for (int number = 0; number < 3; ++number)
    {
      streams[number]
	= scoped_fd (terminal.empty ()
		     ? dup (number)
		     : open (terminal.c_str (), O_RDWR | O_NOCTTY));
      if (streams[number].get () < 0)
	perror_with_name (terminal.empty () ? "dup" : terminal.c_str ());
      script += string_printf (" %d>&%d-", number, streams[number].get ());
    }
  for (const scoped_fd &stream : streams)
    mark_fd_no_cloexec (stream.get ());
  SCOPE_EXIT
    {
      for (const scoped_fd &stream : streams)
	unmark_fd_no_cloexec (stream.get ());
    };

  bool is_for_board = lookup_bound_minimal_symbol ("__rom_size").minsym;
  script += ("; exec " + r0_simulator + (is_for_board ? " --board" : "")
	     + " --gdb=fd:$gdb " + r0_quote (program) + " " + arguments);

  scoped_restore starting = make_scoped_restore (&r0_is_starting_run, true);
  std::string command = "target remote | exec bash -c " + r0_quote (script);
  execute_command (command.c_str (), 0);
  clear_proceed_status (0);
}

static r0_launcher the_r0_launcher;

void _initialize_r0_run ();
void
_initialize_r0_run ()
{
  set_native_target (&the_r0_launcher);
  add_setshow_string_noescape_cmd
    ("simulator", class_run, &r0_simulator,
     _("Set the command, with its options, that \"run\" starts."),
     _("Show the command, with its options, that \"run\" starts."),
     _("A shell reads it.  The default is r0-sim."),
     nullptr, nullptr, &setlist, &showlist);
}

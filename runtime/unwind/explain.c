//===- explain.c - Says where the search for a handler ended --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include <libunwind.h>
#include <stdio.h>

__attribute__((weak)) int main(int argc, char **argv);

/// For std::terminate. Every search ends at a frame without tables, but that is
/// no news if it is main's caller.
void __r0_explain_unwinding(void) {
  unw_context_t Context;
  unw_cursor_t Cursor;
  unw_proc_info_t Last = {0};
  unw_getcontext(&Context);
  unw_init_local(&Cursor, &Context);
  do
    unw_get_proc_info(&Cursor, &Last);
  while (unw_step(&Cursor) > 0);
  unw_word_t Place;
  unw_get_reg(&Cursor, UNW_REG_IP, &Place);
  if (Last.start_ip != (unw_word_t)main)
    fprintf(stderr,
            "libc++abi: no exception can pass the call at 0x%08x, which has no "
            "unwind tables; -fexceptions gives it some\n",
            (unsigned)Place - 4);
}

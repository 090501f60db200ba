/* R0's calling convention, which docs/abi.md specifies.

   SPDX-License-Identifier: GPL-3.0-or-later  */
/* clang-format off */

#include "defs.h"
#include "gdbarch.h"
#include "gdbcore.h"
#include "language.h"
#include "r0-tdep.h"
#include "regcache.h"
#include "value.h"

/* A value of more bytes travels as its address.  */
constexpr ULONGEST r0_largest_in_words = 2 * r0_word_size;

static CORE_ADDR
r0_frame_align (gdbarch *, CORE_ADDR sp)
{
  return align_down (sp, 8);
}

/* The whole words that carry BYTES, a value of VALUE_TYPE.  */

static gdb::byte_vector
r0_widen (type *value_type, const gdb_byte *bytes)
{
  ULONGEST size = value_type->length ();
  gdb::byte_vector words (align_up (size, r0_word_size), 0);
  if (size < r0_word_size && is_integral_type (value_type))
    store_signed_integer (words.data (), r0_word_size, BFD_ENDIAN_LITTLE,
			  unpack_long (value_type, bytes));
  else
    std::copy_n (bytes, size, words.begin ());
  return words;
}

/* Fills the argument registers from WORDS, and returns the bytes taken.  */

static size_t
r0_fill_registers (regcache *regs, const gdb::byte_vector &words)
{
  size_t taken = 0;
  for (int regnum = R0_FIRST_ARGUMENT_REGNUM;
       regnum <= R0_LAST_ARGUMENT_REGNUM && taken < words.size ();
       ++regnum, taken += r0_word_size)
    regs->cooked_write (regnum, &words[taken]);
  return taken;
}

static CORE_ADDR
r0_push_dummy_call (gdbarch *arch, value *, regcache *regs,
		    CORE_ADDR return_address, int count, value **arguments,
		    CORE_ADDR sp, function_call_return_method method,
		    CORE_ADDR result_address)
{
  gdb::byte_vector words;
  auto add_address = [&] (CORE_ADDR address)
    {
      words.resize (words.size () + r0_word_size);
      store_unsigned_integer (&words[words.size () - r0_word_size],
			      r0_word_size, BFD_ENDIAN_LITTLE, address);
    };

  /* GDB has already added the hidden argument of a C++ object, and has made
     an address of each object that is not trivially copied.  */
  if (method == return_method_struct)
    add_address (result_address);
  for (value *argument : gdb::make_array_view (arguments, count))
    {
      type *argument_type = check_typedef (value_type (argument));
      gdb::array_view<const gdb_byte> bytes = value_contents (argument);
      if (bytes.size () > r0_largest_in_words)
	{
	  ULONGEST alignment = std::max (type_align (argument_type), 8u);
	  sp = align_down (sp - bytes.size (), alignment);
	  write_memory (sp, bytes.data (), bytes.size ());
	  add_address (sp);
	}
      else
	for (gdb_byte byte : r0_widen (argument_type, bytes.data ()))
	  words.push_back (byte);
    }

  size_t taken = r0_fill_registers (regs, words);
  sp = r0_frame_align (arch, sp - (words.size () - taken));
  write_memory (sp, words.data () + taken, words.size () - taken);
  regcache_cooked_write_unsigned (regs, R0_RA_REGNUM, return_address);
  regcache_cooked_write_unsigned (regs, R0_SP_REGNUM, sp);
  return sp;
}

static return_value_convention
r0_return_value (gdbarch *, value *, type *result_type, regcache *regs,
		 gdb_byte *to_read, const gdb_byte *to_write)
{
  result_type = check_typedef (result_type);
  /* The callee need not give the address back.  */
  if (result_type->length () > r0_largest_in_words
      || !language_pass_by_reference (result_type).trivially_copyable)
    return RETURN_VALUE_STRUCT_CONVENTION;

  if (to_read != nullptr)
    {
      gdb_byte words[r0_largest_in_words];
      regs->cooked_read (R0_FIRST_ARGUMENT_REGNUM, words);
      regs->cooked_read (R0_FIRST_ARGUMENT_REGNUM + 1, words + r0_word_size);
      std::copy_n (words, result_type->length (), to_read);
    }
  if (to_write != nullptr)
    r0_fill_registers (regs, r0_widen (result_type, to_write));
  return RETURN_VALUE_REGISTER_CONVENTION;
}

void
r0_init_calls (gdbarch *arch)
{
  set_gdbarch_frame_align (arch, r0_frame_align);
  set_gdbarch_push_dummy_call (arch, r0_push_dummy_call);
  set_gdbarch_return_value (arch, r0_return_value);
}

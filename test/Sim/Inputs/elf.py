"""Builds R0 executables from docs/isa.md and docs/abi.md, with none of our tools."""

import struct

CODE, DATA = 0x10000, 0x400000
EXECUTE, WRITE, READ = 1, 2, 4


def format_r(function, a, b, c, opcode=0x01):
    return opcode << 26 | a << 21 | b << 16 | c << 11 | function


def format_i(opcode, a, b, immediate):
    return opcode << 26 | a << 21 | b << 16 | immediate & 0xFFFF


def words(values):
    return struct.pack(f"<{len(values)}I", *values)


def executable(segments, entry=CODE, machine=0x5230, flags=1, kind=2):
    """Each segment is (address, permissions, contents, size in memory)."""
    fields = (kind, machine, 1, entry, 52, 0, flags, 52, 32, len(segments), 40, 0, 0)
    image = b"\x7fELF\1\1\1".ljust(16, b"\0") + struct.pack("<HH5I6H", *fields)
    offset = len(image) + 32 * len(segments)
    for address, permissions, contents, size in segments:
        image += words([1, offset, address, address, len(contents), size])
        image += words([permissions, 4])
        offset += len(contents)
    return image + b"".join(segment[2] for segment in segments)

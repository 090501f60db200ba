"""Prints what the simulator says of each bad executable."""

import subprocess
import sys
from pathlib import Path

from elf import CODE, DATA, EXECUTE, READ, WRITE, executable, words

EXIT = (CODE, EXECUTE, words([0x03 << 26]), 4)
GOOD = executable([EXIT])
PATH = Path(sys.argv[1])


def with_zeros(address, size, permissions=WRITE):
    return executable([EXIT, (address, permissions, b"", size)])


def with_segments(count):
    return executable([EXIT] + [(DATA + i, READ, b"", 1) for i in range(count - 1)])


def simulate():
    done = subprocess.run(["r0-sim", PATH], capture_output=True, text=True)
    assert len(done.stderr.splitlines()) == (done.returncode != 0), done.stderr
    message = done.stderr.strip().removeprefix(f"r0-sim: error: '{PATH}': ")
    return f"{done.returncode} {message}"


for name, image in {
    "good": GOOD,
    "empty": b"",
    "script": b"#!/bin/sh\n" * 10,
    "RISC-V": executable([EXIT], machine=243),
    "ELF64": GOOD[:4] + b"\2" + GOOD[5:],
    "object": executable([EXIT], kind=1),
    "version": executable([EXIT], flags=2),
    "flags": executable([EXIT], flags=0x10001),
    "entry": executable([EXIT], entry=CODE + 4),
    "odd entry": executable([EXIT], entry=CODE + 2),
    "contents": executable([(CODE, EXECUTE, bytes(8), 4)]),
    "overlap": with_zeros(CODE + 3, 1),
    "below stacks": with_zeros(0xBFFFFFFF, 1),
    "in stacks": with_zeros(0xBFFFFFFF, 2),
    "wraps": with_zeros(0xFFFFFFFF, 2),
    "most data": with_zeros(DATA, (1 << 30) - 4),
    "more data": with_zeros(DATA, (1 << 30) - 3),
    "most code": with_zeros(DATA, (64 << 20) - 4, EXECUTE),
    "more code": with_zeros(DATA, (64 << 20) - 3, EXECUTE),
    "most segments": with_segments(64),
    "more segments": with_segments(65),
}.items():
    PATH.write_bytes(image)
    print(f"{name}: {simulate()}")

for size in range(4, len(GOOD)):
    PATH.write_bytes(GOOD[:size])
    assert simulate().startswith("125 truncated"), size

with PATH.open("wb") as sparse:
    sparse.truncate((1 << 30) + 1)
print(f"huge: {simulate()}")
PATH.unlink()

"""Runs a program that has handler.c, with interrupts forced on it."""

import json
import zlib
from pathlib import Path

from conformance.case import Failure
from conformance.toolchain import Toolchain

HANDLER = Path(__file__).with_name("handler.c")
# A longer run is interrupted at a regular sample of its instructions.
MOST_INTERRUPTS = 300_000
# An interrupt takes fewer than this, with the handler's wait.
CYCLES_EACH = 1000


def check(toolchain: Toolchain, program: Path, cycles: int, *options: str) -> None:
    """Fails unless the program exits with 0, and always with the same output."""
    stats = program.with_suffix(".json")

    def simulate(*more: str) -> tuple[bytes, dict[str, int]]:
        limit = 2 * cycles + CYCLES_EACH * MOST_INTERRUPTS
        output = toolchain.simulate(program, limit, f"--stats={stats}", *options, *more)
        return output, json.loads(stats.read_text())

    wanted, undisturbed = simulate()
    # Odd, so that it visits every instruction of a loop of 2, 4 or 8.
    distance = undisturbed["instructions"] // MOST_INTERRUPTS + 1 | 1
    for every in (distance, f"random:{zlib.crc32(program.stem.encode())}"):
        output, counts = simulate(f"--interrupt-every={every}")
        if output != wanted:
            raise Failure(f"--interrupt-every={every} changes the output")
        if every == distance and not counts["interrupts"]:
            raise Failure("the handler never ran")

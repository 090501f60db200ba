"""scenarios.c passes however it is built, on every machine."""

import functools
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from conformance import interrupts
from conformance.case import Case
from conformance.toolchain import ALLOCATORS, Toolchain, mllvm
from utils.harness.process import run

SOURCES = [Path(__file__).with_name(name) for name in ("scenarios.c", "library.c")]
LEVELS = {
    "O0": ["-O0"],
    "O2": ["-O2", "-ftrivial-auto-var-init=pattern"],
    "lto": ["-O2", "-flto"],
    "thinlto": ["-Os", "-flto=thin"],
}
LAYOUTS = ("frame", "early", "packed")
GRANULES = (1, 2, 4)
IPRA_ALLOCATORS = ("coloring", "greedy")
SREGS = (0, 4, 16, 64)
ORDERS = ("eager", "latest", "random:1")
MAX_CYCLES = 10**8


def _check(toolchain: Toolchain, flags: list[str], folder: Path) -> None:
    program = folder / "scenarios"
    run([*toolchain.clang(), "-w", *flags, *SOURCES, "-o", program])
    for sregs, order in product(SREGS, ORDERS):
        machine = f"--sregs={sregs}", f"--async-order={order}"
        toolchain.simulate(program, MAX_CYCLES, *machine)


def _check_interrupted(toolchain: Toolchain, flags: list[str], folder: Path) -> None:
    program = folder / "scenarios"
    run([*toolchain.clang(), "-w", *flags, *SOURCES, interrupts.HANDLER, "-o", program])
    for sregs, order in zip(SREGS, ORDERS * 2):
        machine = f"--sregs={sregs}", f"--async-order={order}"
        interrupts.check(toolchain, program, MAX_CYCLES, *machine)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for level, layout, y in product(LEVELS, LAYOUTS, GRANULES):
        flags = LEVELS[level] + mllvm(
            f"-r0-sreg-layout={layout}", f"-r0-sreg-granule={y}"
        )
        name = f"interrupts-{level}/{layout}-y{y}"
        yield Case(name, functools.partial(_check_interrupted, toolchain, flags))
    for level, layout, y, allocator in product(LEVELS, LAYOUTS, GRANULES, ALLOCATORS):
        flags = LEVELS[level] + mllvm(
            f"-r0-sreg-layout={layout}",
            f"-r0-sreg-granule={y}",
            f"-regalloc={allocator}",
        )
        name = f"scenarios-{level}/{layout}-y{y}-{allocator}"
        yield Case(name, functools.partial(_check, toolchain, flags))
    for level, layout, allocator in product(LEVELS, LAYOUTS, IPRA_ALLOCATORS):
        flags = LEVELS[level] + mllvm(
            "-enable-ipra", f"-r0-sreg-layout={layout}", f"-regalloc={allocator}"
        )
        name = f"scenarios-{level}/{layout}-ipra-{allocator}"
        yield Case(name, functools.partial(_check, toolchain, flags))

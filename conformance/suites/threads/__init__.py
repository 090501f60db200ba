"""Eight threads with requests in flight give the sequential result, 2,016 times

A test is one build on one machine, under a series of seeds. A seed chooses each
time slice, and the random completion order.
"""

import functools
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from conformance.case import Case, Failure
from conformance.toolchain import Toolchain, mllvm
from utils.harness.process import run

SOURCE = Path(__file__).with_name("workers.c")
BOARD = "--config=r0-board.cfg"
BUILDS = {
    "O0": ["-O0"],
    "O2": ["-O2"],
    "lto-y4": ["-O2", "-flto", *mllvm("-r0-sreg-granule=4")],
    "board": ["-O2", BOARD],
}
SREGS = (0, 4, 16)
ORDERS = ("eager", "latest", "random")
SEEDS = 56
MAX_CYCLES = 10**8


def _check(
    toolchain: Toolchain, flags: list[str], sregs: int, first: int, folder: Path
) -> Counter[str]:
    board = ["--board"] * (BOARD in flags)
    sequential, threaded = folder / "sequential", folder / "threaded"
    run([*toolchain.clang(), "-w", *flags, SOURCE, "-o", sequential])
    run([*toolchain.clang(), "-w", *flags, "-pthread", SOURCE, "-o", threaded])
    wanted = toolchain.simulate(sequential, MAX_CYCLES, *board)
    runs = list(enumerate(ORDERS * SEEDS, first))
    for seed, order in runs:
        options = [
            *board,
            f"--sregs={sregs}",
            f"--async-order={order}" + f":{seed}" * (order == "random"),
            f"--interrupt-every=random:{seed}",
        ]
        if toolchain.simulate(threaded, MAX_CYCLES, *options) != wanted:
            raise Failure(f"the output differs under {' '.join(options)}")
    return Counter(runs=len(runs))


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for number, (build, sregs) in enumerate(product(BUILDS, SREGS)):
        first = number * SEEDS * len(ORDERS)
        test = functools.partial(_check, toolchain, BUILDS[build], sregs, first)
        yield Case(f"{build}/x{sregs}", test)

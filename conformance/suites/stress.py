"""2,000 llvm-stress modules compile to objects"""

import functools
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case
from conformance.toolchain import COLORING, COMPILE_TIMEOUT, Toolchain
from utils.harness.process import LLVM_MAJOR, run

COUNT = 2000
CONFIGURATIONS = {
    "O0": ["-O0"],
    "O2": ["-O2", COLORING],
    "O3": ["-O3", COLORING],
    "regs6": ["-O2", COLORING, "-r0-allocatable-regs=6"],
}


def _compile(toolchain: Toolchain, seed: int, flags: list[str], folder: Path) -> None:
    module = folder / "module.ll"
    run([f"llvm-stress-{LLVM_MAJOR}", f"-seed={seed}", "-size=100", "-o", module])
    run([*toolchain.llc(), *flags, "-filetype=obj", module], timeout=COMPILE_TIMEOUT)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for first, (name, flags) in enumerate(CONFIGURATIONS.items()):
        for seed in range(first, COUNT, len(CONFIGURATIONS)):
            test = functools.partial(_compile, toolchain, seed, flags)
            yield Case(f"{name}/{seed}", test)

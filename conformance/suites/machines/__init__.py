"""200 random machines give the host's output

Each runs Csmith programs, and a program that computes its operations in plain C. The
example machines are configurations of the suites `torture` and `programs`.
"""

import functools
from collections.abc import Iterator
from pathlib import Path

from conformance import host
from conformance.case import Case, Failure
from conformance.suites import csmith
from conformance.suites.machines.generator import RandomMachine
from conformance.toolchain import Toolchain, mllvm
from utils.harness.process import install_packages, run

RANDOM_MACHINES = 200
CSMITH_PROGRAMS_EACH = 2
HERE = Path(__file__).parent


def _run_random(default: Toolchain, number: int, folder: Path) -> None:
    machine = RandomMachine(number)
    toolchain = default.for_machine(machine.description())
    flags = [machine.level, *mllvm(f"-r0-tiling={machine.tiling}")]

    source = folder / "operations.c"
    source.write_text(machine.program())
    run(["gcc", f"-I{HERE}", source, "-o", folder / "host"])
    program = toolchain.link([toolchain.compile(source, [*flags, f"-I{HERE}"], folder)])
    if toolchain.simulate(program, csmith.MAX_CYCLES) != run([folder / "host"]):
        raise Failure(f"{source} prints other sums than on the host")

    for each in range(CSMITH_PROGRAMS_EACH):
        csmith.compare(toolchain, number * CSMITH_PROGRAMS_EACH + each, flags, folder)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    install_packages("csmith", "gcc", "libcsmith-dev")
    host.install_i386()
    for number in range(RANDOM_MACHINES):
        yield Case(str(number), functools.partial(_run_random, toolchain, number))

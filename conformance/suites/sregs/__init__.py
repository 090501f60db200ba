"""SRegs: fixed scenarios, and 5,000 random programs"""

from collections.abc import Iterator

from conformance.case import Case
from conformance.suites.sregs import random_programs, scenarios
from conformance.toolchain import Toolchain


def cases(toolchain: Toolchain) -> Iterator[Case]:
    yield from scenarios.cases(toolchain)
    yield from random_programs.cases(toolchain)

"""GCC 12's gcc.c-torture/execute/ieee, for the soft float"""

from collections.abc import Iterator

from conformance.case import Case
from conformance.suites import torture
from conformance.toolchain import Toolchain


def cases(toolchain: Toolchain) -> Iterator[Case]:
    levels = {"O0": ["-O0"], "O2": ["-O2"]}
    return torture.cases_for(toolchain, "execute/ieee/*.c", levels)

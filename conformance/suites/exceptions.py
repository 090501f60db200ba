"""GCC 12's tests of C++ exceptions that run, judged as `torture` is"""

import functools
import re
from collections.abc import Iterator

from conformance import gcc_tests, host
from conformance.case import Case
from conformance.suites.torture import run_test
from conformance.toolchain import Toolchain, mllvm
from utils.harness.machines import EXAMPLES
from utils.harness.process import install_packages

FOLDERS = {"dg": "g++.dg/eh", "old": "g++.old-deja/g++.eh"}
CONFIGURATIONS = {
    "O0": ["-O0"],
    "O2": ["-O2"],
    "regs6": ["-O2", *mllvm("-r0-allocatable-regs=6")],
    "lto": ["-O2", "-flto"],
    "smallest": ["-O2"],
}


def cases(toolchain: Toolchain) -> Iterator[Case]:
    host.install_i386()
    install_packages("lib32stdc++-12-dev")
    sources = {
        f"{prefix}.{source.stem}": source
        for prefix, folder in FOLDERS.items()
        for source in gcc_tests.sources("*.C", folder=f"gcc/testsuite/{folder}")
        if re.search(rb"dg-do +run", source.read_bytes())
    }
    for name, flags in CONFIGURATIONS.items():
        tools = toolchain.for_machine(EXAMPLES[name]) if name in EXAMPLES else toolchain
        for test, source in sources.items():
            run = functools.partial(run_test, tools, source, [*flags, "-fexceptions"])
            yield Case(f"{name}/{test}", run)

"""Lua, bzip2, SQLite and others give the host's output"""

import functools
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case
from conformance.toolchain import COLORING, IPRA_CONFIGURATIONS, Toolchain, mllvm
from utils.harness.catalog import PROGRAMS
from utils.harness.programs import Program


def _check(
    toolchain: Toolchain, program: Program, configuration: list[str], folder: Path
) -> None:
    flags = [*configuration, *program.flags()]
    # A library and its driver may have one name, so each gets a folder.
    objects = []
    for number, source in enumerate(program.sources()):
        (folder / str(number)).mkdir()
        objects.append(toolchain.compile(source, flags, folder / str(number)))
    mode = ["--driver-mode=g++"] if program.is_cxx() else []
    linked = toolchain.link(objects, [*mode, *configuration])
    program.check([toolchain.tool("r0-sim"), linked], folder)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    configurations = {"": ["-O2", *mllvm(COLORING)]}
    configurations |= {f"{name}/": flags for name, flags in IPRA_CONFIGURATIONS.items()}
    for prefix, flags in configurations.items():
        for name, program in PROGRAMS.items():
            test = functools.partial(_check, toolchain, program, flags)
            yield Case(prefix + name, test)

"""Lua, bzip2, SQLite and others give the host's output"""

import functools
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case
from conformance.toolchain import COLORING, Toolchain, mllvm
from utils.harness.programs import PROGRAMS, Program


def _check(toolchain: Toolchain, program: Program, folder: Path) -> None:
    flags = ["-O2", *mllvm(COLORING), *program.flags()]
    # A library and its driver may have one name, so each gets a folder.
    objects = []
    for number, source in enumerate(program.sources()):
        (folder / str(number)).mkdir()
        objects.append(toolchain.compile(source, flags, folder / str(number)))
    program.check([toolchain.tool("r0-sim"), toolchain.link(objects)], folder)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for name, program in PROGRAMS.items():
        yield Case(name, functools.partial(_check, toolchain, program))

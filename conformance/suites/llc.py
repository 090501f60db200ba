"""Lua and bzip2, through the stock llc and each allocator"""

import functools
import itertools
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case
from conformance.toolchain import ALLOCATORS, COMPILE_TIMEOUT, Toolchain
from utils.harness import cache
from utils.harness.catalog import PROGRAMS
from utils.harness.process import LLVM_MAJOR, run
from utils.harness.programs import Program


def _bitcode(toolchain: Toolchain, program: Program, level: str) -> Path:
    """The whole program as one module, which the five allocators share."""

    def make(folder: Path) -> None:
        flags = [level, "-emit-llvm", *program.flags()]
        parts = [toolchain.compile(path, flags, folder) for path in program.sources()]
        run([f"llvm-link-{LLVM_MAJOR}", *parts, "-o", folder / "whole.bc"])

    ingredients = [*program.ingredients(), level]
    ingredients += [toolchain.tool("r0-unknown-elf-clang"), *toolchain.plugins]
    return cache.entry(f"{program.name}-llc", ingredients, make) / "whole.bc"


def _check(
    toolchain: Toolchain, program: Program, level: str, allocator: str, folder: Path
) -> None:
    output = folder / f"{program.name}.o"
    flags = [level, f"-regalloc={allocator}", "-filetype=obj"]
    module = _bitcode(toolchain, program, level)
    run([*toolchain.llc(), *flags, module, "-o", output], timeout=COMPILE_TIMEOUT)
    program.check([toolchain.tool("r0-sim"), toolchain.link([output])], folder)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for name, level, allocator in itertools.product(
        ("lua", "bzip2"), ("O0", "O2"), ALLOCATORS
    ):
        test = functools.partial(
            _check, toolchain, PROGRAMS[name], f"-{level}", allocator
        )
        yield Case(f"{name}/{level}-{allocator}", test)

"""Lua, bzip2, SQLite and others give the host's output"""

import functools
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case, Failure
from conformance.toolchain import COLORING, IPRA_CONFIGURATIONS, Toolchain, mllvm
from utils.harness.catalog import PROGRAMS
from utils.harness.machines import EXAMPLES
from utils.harness.process import LLVM_MAJOR, run
from utils.harness.programs import WORKLOADS, Program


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


def _check_on_machine(
    toolchain: Toolchain, machine: str, program: Program, folder: Path
) -> None:
    _check(toolchain.for_machine(EXAMPLES[machine]), program, ["-O2"], folder)


def _check_lua_on_board(toolchain: Toolchain, folder: Path) -> None:
    """The board has no arguments, so Lua's prompt reads the rest as a script."""
    lua, program, image = PROGRAMS["lua"], folder / "lua", folder / "lua.bin"
    flags = ["-O2", "--config=r0-board.cfg", *lua.flags()]
    run([*toolchain.clang(), *flags, *lua.sources(), "-o", program])
    run([f"llvm-objcopy-{LLVM_MAJOR}", "-O", "binary", program, image])
    typed = b'load(io.read("a"), "=stdin")()\n' + (WORKLOADS / "mix.lua").read_bytes()
    output = run([toolchain.tool("r0-sim"), "--board", image], stdin=typed)
    if lua.expected(lua.runs[0]) not in output:
        raise Failure("the output differs from the host's")


def cases(toolchain: Toolchain) -> Iterator[Case]:
    yield Case("board/lua", functools.partial(_check_lua_on_board, toolchain))
    configurations = {"": ["-O2", *mllvm(COLORING)]}
    configurations |= {f"{name}/": flags for name, flags in IPRA_CONFIGURATIONS.items()}
    for prefix, flags in configurations.items():
        for name, program in PROGRAMS.items():
            test = functools.partial(_check, toolchain, program, flags)
            yield Case(prefix + name, test)
    for machine in EXAMPLES:
        for name, program in PROGRAMS.items():
            test = functools.partial(_check_on_machine, toolchain, machine, program)
            yield Case(f"{machine}/{name}", test)

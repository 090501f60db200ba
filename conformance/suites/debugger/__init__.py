"""Scripted runs of GDB, on Lua and on small programs; it builds GDB first"""

import functools
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance.case import Case, Failure
from conformance.toolchain import Toolchain
from utils.harness.catalog import PROGRAMS
from utils.harness.process import ROOT, Command, run

_HERE = Path(__file__).parent
_PROMPT = "(gdb) "
# Only a debugger that hangs takes this many seconds, however busy the machine.
_TIMEOUT = 600

_BOARD = "--config=r0-board.cfg"
# The flags of each small program, which has a session of the same name.
_SMALL: dict[str, list[str]] = {
    "board.c": [_BOARD],
    "calls.cpp": ["--driver-mode=g++"],
    "machine.c": [],
    "threads.c": ["-pthread"],
}


@functools.cache
def _gdb() -> str:
    return run([ROOT / "utils" / "build-gdb"]).decode().rstrip("\n")


def _read_session(name: str) -> list[tuple[str, list[str]]]:
    """Each command, with patterns that lines of its output must match in order."""
    lines = (_HERE / f"{name}.session").read_text().splitlines()
    steps: list[tuple[str, list[str]]] = []
    for line in lines:
        if line.startswith(_PROMPT):
            steps.append((line.removeprefix(_PROMPT), []))
        elif line and not line.startswith("//"):
            steps[-1][1].append(line)
    return steps


def _check_output(command: str, patterns: Sequence[str], output: str) -> None:
    unread = iter(output.splitlines())
    for pattern in patterns:
        if not any(re.search(pattern, line) for line in unread):
            raise Failure(f"`{command}` did not print /{pattern}/:\n{output}")


def _start(toolchain: Toolchain, program: Path) -> list[str]:
    simulator = shlex.quote(str(toolchain.tool("r0-sim")))
    return [_gdb(), "-nx", "-iex", f"set simulator {simulator}", str(program)]


def _play(toolchain: Toolchain, program: Path, session: str) -> None:
    steps = _read_session(session)
    command = [*_start(toolchain, program), "-batch"]
    for typed, _ in steps:
        command += ["-ex", f"echo {_PROMPT}\\n", "-ex", typed]
    done = subprocess.run(
        command,
        cwd=program.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        timeout=_TIMEOUT,
    )
    outputs = done.stdout.split(_PROMPT)[1:]
    for (typed, patterns), output in zip(steps, outputs):
        _check_output(typed, patterns, output)
    if done.returncode or len(outputs) != len(steps):
        raise Failure(f"GDB failed:\n{done.stdout[-2000:]}")


def _play_as_editor(toolchain: Toolchain, program: Path) -> None:
    """Each command's output reaches up to the line that its last pattern matches."""
    command = ["timeout", str(_TIMEOUT), *_start(toolchain, program), "-i=mi"]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=program.parent, stdin=pipe, stdout=pipe, text=True
    ) as gdb:
        assert gdb.stdin and gdb.stdout
        for typed, patterns in _read_session("editor"):
            print(typed, file=gdb.stdin, flush=True)
            output = ""
            for line in gdb.stdout:
                output += line
                if re.search(rf"^\^error|^\*stopped|{patterns[-1]}", line):
                    break
            _check_output(typed, patterns, output)
        gdb.communicate("-gdb-exit\n")


def _build(toolchain: Toolchain, arguments: Command, folder: Path) -> Path:
    run([*toolchain.clang(), "-g", *arguments, "-o", folder / "program"])
    return folder / "program"


def _check_lua(toolchain: Toolchain, level: str, folder: Path) -> None:
    lua = PROGRAMS["lua"]
    sources = [*lua.sources(), _HERE / "timer.c"]
    program = _build(toolchain, [level, *lua.flags(), *sources], folder)
    shutil.copy(_HERE / "script.lua", folder)
    _play(toolchain, program, "lua")
    _play_as_editor(toolchain, program)


def _check_small(toolchain: Toolchain, name: str, flags: Command, folder: Path) -> None:
    program = _build(toolchain, [_HERE / name, *flags, *_SMALL[name]], folder)
    _play(toolchain, program, Path(name).stem)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    small = functools.partial(_check_small, toolchain)
    for level in "O0", "O2":
        flag = f"-{level}"
        yield Case(f"{level}/lua", functools.partial(_check_lua, toolchain, flag))
        for name in _SMALL:
            check = functools.partial(small, name, [flag])
            yield Case(f"{level}/{Path(name).stem}", check)
        check = functools.partial(small, "threads.c", [flag, _BOARD])
        yield Case(f"{level}/board-threads", check)

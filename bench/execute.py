"""Running a build, checking its output and counting what it executes."""

import json
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from bench.build import Build
from bench.preload import host_library
from bench.targets import R0_SIM
from utils.harness import cache
from utils.harness.process import install_packages

_COUNTS = "counts"
_SIMULATOR: list[str | Path] = [R0_SIM, "--fixed-time=0", f"--stats={_COUNTS}"]
_CACHEGRIND: list[str | Path] = [
    *("valgrind", "--quiet", "--tool=cachegrind", "--cache-sim=yes"),
    f"--cachegrind-out-file={_COUNTS}",
]


def _read_simulator(text: str) -> Counter[str]:
    stats = json.loads(text)
    return Counter(
        instructions=stats["instructions"],
        memory_accesses=stats["loads"] + stats["stores"],
        cycles=stats["cycles"],
    )


def _read_cachegrind(text: str) -> Counter[str]:
    names, values = re.findall(r"^(?:events|summary): (.*)", text, re.M)
    events = dict(zip(names.split(), map(int, values.split())))
    return Counter(
        instructions=events["Ir"], memory_accesses=events["Dr"] + events["Dw"]
    )


def _run(
    build: Build, runner: list[str | Path], read: Callable[[Path], Counter[str]]
) -> Counter[str]:
    program, executable = build.program, build.executable()

    def make(folder: Path) -> None:
        # The length of the program's path would otherwise move the stack.
        (folder / "program").symlink_to(executable)
        total: Counter[str] = Counter()
        for each in program.runs:
            program.check_run([*runner, "./program"], each, cwd=folder)
            total += read(folder / _COUNTS)
        (folder / "total.json").write_text(json.dumps(total))

    key: list[cache.Ingredient] = [*runner, executable]
    for each in program.runs:
        key += [each.input(), *each.arguments]
    folder = cache.entry(f"{program.name}-run", key, make)
    return Counter(json.loads((folder / "total.json").read_text()))


def check(build: Build) -> None:
    """Raises HarnessError unless the build writes what the host's build does."""
    _run(build, [*build.target.emulator], lambda _: Counter())


def count_under_qemu(build: Build) -> int:
    """Checks the build too. The instructions are those of the whole process."""
    install_packages("qemu-user")
    # In qemu's options, a comma stands for itself only when it is doubled.
    plugin = str(host_library("qemu_count")).replace(",", ",,")
    runner: list[str | Path] = [build.target.qemu, "-plugin", f"file={plugin}"]
    counts = _run(build, runner, lambda file: Counter(all=int(file.read_text())))
    return counts["all"]


def count(build: Build, machine: Path | None = None) -> Counter[str]:
    """Checks the build too. The counts cover the whole process, libraries and all.

    `machine` is an R0 to run on, in place of the build's own.
    """
    if build.target.is_r0():
        runner = [*_SIMULATOR, *([f"--machine={machine}"] if machine else [])]
        return _run(build, runner, lambda file: _read_simulator(file.read_text()))
    return _run(build, _CACHEGRIND, lambda file: _read_cachegrind(file.read_text()))

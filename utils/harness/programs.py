"""How a real program is built and checked. catalog.py lists the programs.

Each is unmodified source from a Debian package. A library gets a small driver from
workloads/. A program reads standard input and opens no file, and what it writes
must equal what it writes when the host's GCC builds it.

To use one: compile `sources()` with `flags()`, link with -lm, and call `check`.
"""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from utils.harness import cache
from utils.harness.process import (
    HarnessError,
    Command,
    fetch_source,
    install_packages,
    run,
)

WORKLOADS = Path(__file__).resolve().parent / "workloads"

FAMILIES = ("large", "kernel", "float", "simd", "c++", "other")

# Only a miscompiled program runs for this many seconds, however busy the machine.
RUN_TIMEOUT = 900


@dataclass(frozen=True)
class Run:
    """One execution of a program."""

    stdin: Callable[[], bytes] = bytes
    arguments: Sequence[str] = ()

    @functools.cache
    def input(self) -> bytes:
        return self.stdin()


@dataclass(frozen=True)
class Program:
    name: str
    kind: str
    package: str | None = None  # Debian's source package
    files: str = ""  # space-separated patterns, within the package
    runs: tuple[Run, ...] = (Run(),)
    driver: str | None = None  # in workloads/
    include: str = "."  # space-separated folders, within the package
    defines: tuple[str, ...] = ()
    generate: Callable[[Path], Path] | None = None  # makes the folder to compile
    held_out: bool = False  # never looked at while tuning
    family: str = "other"  # one of FAMILIES
    # Given the folder, the text of each header that a configure script would write.
    headers: Callable[[Path], Mapping[str, str]] | None = None

    def __post_init__(self) -> None:
        if self.family not in FAMILIES:
            raise ValueError(f"{self.name} has the unknown family '{self.family}'")

    @functools.cache
    def folder(self) -> Path:
        if not self.package:
            return WORKLOADS
        source = fetch_source(self.package)
        return self.generate(source) if self.generate else source

    def sources(self) -> list[Path]:
        found = [
            path
            for pattern in self.files.split()
            for path in sorted(self.folder().glob(pattern))
        ]
        return found + [WORKLOADS / self.driver] if self.driver else found

    def is_cxx(self) -> bool:
        return any(source.suffix == ".cpp" for source in self.sources())

    @functools.cache
    def _header_flags(self) -> list[str]:
        if not self.headers:
            return []
        headers = self.headers(self.folder())

        def write(folder: Path) -> None:
            for name, text in headers.items():
                (folder / name).write_text(text)

        key = [part for header in headers.items() for part in header]
        return [f"-I{cache.entry(f'{self.name}-headers', key, write)}"]

    def language_flags(self) -> list[str]:
        """Those of `flags()` that still matter once the source is preprocessed."""
        return [
            "-w",
            "-ffp-contract=off",  # Fused operations round differently.
            # Each target has its own unwinder, and all should run the same code.
            *(["-fno-exceptions"] if self.family == "c++" else []),
        ]

    def flags(self) -> list[str]:
        return [
            *self.language_flags(),
            *self._header_flags(),
            *(f"-I{self.folder() / each}" for each in self.include.split()),
            *(f"-D{define}" for define in ("NDEBUG", *self.defines)),
        ]

    def ingredients(self) -> list[cache.Ingredient]:
        """What a cached build of the program depends on."""
        return [*self.sources(), *self.flags(), *sorted(WORKLOADS.glob("*.h"))]

    def _output(self, command: Command, each: Run, cwd: Path | None = None) -> bytes:
        # The size of the environment would otherwise move the stack.
        return run(
            [*command, *each.arguments],
            stdin=each.input(),
            cwd=cwd,
            env={"PATH": "/usr/bin:/bin"},
            timeout=RUN_TIMEOUT,
        )

    @functools.cache
    def expected(self, each: Run) -> bytes:
        """What the program writes when a compiler that is not LLVM builds it."""

        def build(folder: Path) -> None:
            gcc = "g++" if self.is_cxx() else "gcc"
            install_packages(gcc)
            run([gcc, *self.flags(), *self.sources(), "-lm", "-o", folder / "host"])

        host = cache.entry(f"{self.name}-host", self.ingredients(), build) / "host"
        return self._output([host], each)

    def check_run(self, command: Command, each: Run, cwd: Path | None = None) -> None:
        """Raises HarnessError unless `command`, a build of this program, is right."""
        if self._output(command, each, cwd) != self.expected(each):
            invocation = " ".join([self.name, *each.arguments])
            raise HarnessError(f"the output of `{invocation}` differs from the host's")

    def check(self, command: Command, cwd: Path | None = None) -> None:
        for each in self.runs:
            self.check_run(command, each, cwd)

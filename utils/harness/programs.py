"""The real programs that the benchmark and the conformance suites build and run.

Each is unmodified source from a Debian package. A library gets a small driver from
workloads/. A program reads standard input and opens no file, and what it writes
must equal what it writes when the host's GCC builds it.

To use one: compile `sources()` with `flags()`, link with -lm, and call `check`.
"""

import bz2
import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from utils.harness import cache, inputs
from utils.harness.process import (
    HarnessError,
    Command,
    fetch_source,
    install_packages,
    run,
)

WORKLOADS = Path(__file__).resolve().parent / "workloads"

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
    include: str = "."
    defines: tuple[str, ...] = ()
    generate: Callable[[Path], Path] | None = None  # makes the folder to compile
    held_out: bool = False  # never looked at while tuning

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

    def flags(self) -> list[str]:
        return [
            "-w",
            "-ffp-contract=off",  # Fused operations round differently.
            f"-I{self.folder() / self.include}",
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


def _amalgamate_sqlite(source: Path) -> Path:
    def make(folder: Path) -> None:
        install_packages("gcc", "make", "tcl")
        # SQLite's makefiles cannot take a path that holds a space.
        (folder / "top").symlink_to(source)
        makefile = "top/Makefile.linux-gcc"
        run(["make", "-f", makefile, "TOP=top", "OPTS=", "sqlite3.c"], cwd=folder)

    return cache.entry("sqlite-source", [source / "manifest.uuid"], make)


def _sqlite_logo() -> bytes:
    return (fetch_source("sqlite3") / "art" / "sqlite370.jpg").read_bytes()


_ALL = [
    Program(
        "lua",
        "interpreter",
        "lua5.4",
        "src/l[!u]*.c src/lua.c src/lundump.c src/lutf8lib.c",
        runs=(Run((WORKLOADS / "mix.lua").read_bytes, ("-",)),),
        include="src",
        # Lua would seed its hashes and its sort from addresses and the clock.
        defines=("luai_makeseed(L)=0", "l_randomizePivot()=0"),
    ),
    Program(
        "bzip2",
        "block-sorting compressor",
        "bzip2",
        "blocksort.c bzip2.c bzlib.c compress.c crctable.c decompress.c huffman.c "
        "randtable.c",
        runs=(
            Run(lambda: inputs.prose(60_000), ("-1",)),
            Run(lambda: bz2.compress(inputs.prose(60_000), 1), ("-d",)),
        ),
    ),
    Program(
        "lz4",
        "dictionary compressor",
        "lz4",
        "lib/lz4.c lib/lz4hc.c",
        runs=(Run(lambda: inputs.prose(200_000)),),
        driver="lz4.c",
        include="lib",
    ),
    Program(
        "xxhash",
        "hash functions",
        "xxhash",
        "xxhash.c",
        runs=(Run(lambda: inputs.prose(60_000)),),
        driver="xxhash.c",
    ),
    Program(
        "sqlite",
        "database",
        "sqlite3",
        "sqlite3.c",
        runs=(Run((WORKLOADS / "orders.sql").read_bytes),),
        driver="sqlite.c",
        defines=(
            "SQLITE_OS_OTHER",
            "SQLITE_THREADSAFE=0",
            "SQLITE_TEMP_STORE=3",
            "SQLITE_OMIT_LOAD_EXTENSION",
            "SQLITE_OMIT_WAL",
        ),
        generate=_amalgamate_sqlite,
    ),
    Program(
        "jpeg",
        "image decoder",
        "libstb",
        runs=(Run(_sqlite_logo),),
        driver="jpeg.c",
    ),
    Program(
        "gsm",
        "speech codec",
        "libgsm",
        "src/[acdlprs]*.c src/gsm_*.c src/table.c",
        driver="gsm.c",
        include="inc",
        defines=("SASR", "NeedFunctionPrototypes=1"),
    ),
    Program(
        "picosat",
        "SAT solver",
        "picosat",
        "picosat.c",
        driver="picosat.c",
        defines=("NGETRUSAGE",),
    ),
    Program(
        "yaml",
        "parser and printer",
        "libyaml",
        "src/*.c tests/example-reformatter-alt.c",
        runs=(Run(lambda: inputs.yaml_records(250)),),
        include="include",
        defines=(
            'YAML_VERSION_STRING="0.2.5"',
            "YAML_VERSION_MAJOR=0",
            "YAML_VERSION_MINOR=2",
            "YAML_VERSION_PATCH=5",
        ),
        held_out=True,
    ),
    Program(
        "tommath",
        "big integers",
        "libtommath",
        "pre_gen/mpi.c",
        driver="tommath.c",
        held_out=True,
    ),
]

PROGRAMS = {program.name: program for program in _ALL}

# Not a benchmark, and not for R0, which has no unwinder.
EXCEPTIONS = Program("exceptions", "C++ that throws", driver="exceptions.cpp")

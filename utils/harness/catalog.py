"""The real programs that the benchmark and the conformance suites build and run."""

import bz2
from pathlib import Path

from utils.harness import cache, inputs
from utils.harness.process import fetch_source, install_packages, run
from utils.harness.programs import WORKLOADS, Program, Run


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

"""The files of GCC 12's torture suite, and the flags that each one needs."""

import functools
import re
from pathlib import Path

from utils.harness.process import fetch_source, install_packages

TARBALL = "/usr/src/gcc-12/gcc-12.2.0-dfsg.tar.xz"
SUITE = "gcc/testsuite/gcc.c-torture"
CXX = ["--driver-mode=g++"]

# Much of the suite is older than C99, whose rules clang enforces as errors.
_LENIENT = [
    "-w",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-int-conversion",
    "-Wno-return-mismatch",
]

# Of a test's DejaGnu options, those that change the meaning of its C.
_OPTIONS = re.compile(rb'dg-(?:additional-)?options[ {]*"([^"]*)"(?!\s*\{)')
_MEANINGFUL = re.compile(
    r"-std=.*|-f(gnu89-inline|wrapv|no-strict-.*|no-inline|no-builtin.*|common"
    r"|instrument-functions)"
)


def sources(*patterns: str, folder: str = SUITE) -> list[Path]:
    install_packages("gcc-12-source")
    suite = fetch_source(TARBALL, folder) / folder
    return [path for pattern in patterns for path in sorted(suite.glob(pattern))]


@functools.cache
def flags(source: Path) -> list[str]:
    asked = b" ".join(_OPTIONS.findall(source.read_bytes())).decode().split()
    meaningful = [*filter(_MEANINGFUL.fullmatch, asked)]
    if source.suffix != ".C":
        return [*_LENIENT, *meaningful]
    # Most use exception specifications, which C++17 dropped.
    is_newer = re.search(rb"dg-do.*target c\+\+(17|20)\b", source.read_bytes())
    return [*CXX, "-w", f"-std=gnu++{20 if is_newer else 14}", *meaningful]

"""The tests of libc++abi and libunwind, and a seeded sample of libc++'s

Each test's own comments say what it needs. One that R0's features rule out, or that
expects to fail with them, is no case.
"""

import functools
import os
import random
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from conformance.case import Case
from conformance.toolchain import COMPILE_TIMEOUT, Toolchain
from utils.harness import cache
from utils.harness.process import LLVM_MAJOR, Command, HarnessError, fetch_source, run

SAMPLE = int(os.environ.get("R0_LIBCXX_TESTS", 2000))
MAX_CYCLES = 4 * 10**9
# Some tests expect to be refused a file, as root never is.
UNPRIVILEGED = ["setpriv", "--bounding-set=-all"] * (os.geteuid() == 0)
FEATURES = """
    c++23 clang clang-19 target=r0-unknown-elf stdlib=libc++ libcpp-abi-version=1
    libcpp-hardening-mode=none can-create-symlinks has-64-bit-atomics
    has-fconstexpr-steps gcc-style-warnings no-tzdb libcpp-has-no-experimental-tzdb
    libcpp-has-no-experimental-stop_token libcpp-has-no-experimental-syncstream
    libcpp-has-no-incomplete-pstl
""".split()
# Parsing these is most of the cost of a test.
PRECOMPILED = """
    algorithm array atomic chrono complex deque filesystem format forward_list fstream
    functional iomanip iostream list map memory numeric optional queue random ranges
    regex set span sstream string tuple unordered_map unordered_set valarray variant
    vector
""".split()


@functools.cache
def _source() -> Path:
    folders = "libcxx/src libcxx/test libcxxabi libunwind"
    return fetch_source(f"llvm-toolchain-{LLVM_MAJOR}", *folders.split())


def _holds(expression: str) -> bool:
    lit = f"/usr/lib/llvm-{LLVM_MAJOR}/build/utils/lit"
    if lit not in sys.path:
        sys.path.append(lit)
    parser = import_module("lit.BooleanExpression").BooleanExpression
    return expression == "*" or bool(parser.evaluate(expression, FEATURES))


def _directives(text: str, name: str) -> list[str]:
    lines = re.findall(rf"// *{name}:(.*)", text.replace("\\\n", ""))
    return [part.strip() for line in lines for part in line.split(",") if part.strip()]


def _applies(test: Path) -> bool:
    text = test.read_text(errors="replace")
    obstacles = _directives(text, "UNSUPPORTED") + _directives(text, "XFAIL")
    return all(map(_holds, _directives(text, "REQUIRES"))) and not any(
        map(_holds, obstacles)
    )


def _own_flags(text: str) -> list[str]:
    found = re.findall(r"// *ADDITIONAL_COMPILE_FLAGS(?:\((.*)\))?:(.*)", text)
    words = " ".join(flags for needs, flags in found if not needs or _holds(needs))
    return [word for word in words.split() if not re.match("-W|.*_WARNINGS$", word)]


def _precompile(toolchain: Toolchain, flags: list[str]) -> Path:
    def make(folder: Path) -> None:
        text = "".join(f"#include <{name}>\n" for name in PRECOMPILED).encode()
        options: Command = ["-fpch-instantiate-templates", "-xc++-header", "-"]
        run([*toolchain.clang(), *flags, *options, "-o", folder / "pch"], stdin=text)

    library = next(toolchain.prefix.glob("lib/clang-runtimes/*/lib/libc++.a"))
    key: list[cache.Ingredient] = [*toolchain.clang(), library, *flags]
    key.append(f"{library} {library.stat().st_mtime}")
    return cache.entry("libcxx-pch", key, make) / "pch"


def _run_test(toolchain: Toolchain, test: Path, level: str, folder: Path) -> None:
    text = test.read_text(errors="replace")
    flags = ["--driver-mode=g++", level, "-std=c++23", "-w"]
    flags += ["-pthread"] * ("no-threads" in text)
    if level != "-O0":
        flags.append("-funwind-tables")
        flags.append("-D_LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS")
    own = _own_flags(text)
    for name in "libcxx/test/support", "libcxx/src", "libcxxabi/test":
        own.append(f"-idirafter{_source() / name}")
    own.append(f"-idirafter{Path(__file__).parent}")
    for name in " ".join(_directives(text, "FILE_DEPENDENCIES")).split():
        path = test.parent / name
        run(["cp", "-r", path, folder])

    def attempt(*more: str | Path) -> None:
        runs = not test.name.endswith(".compile.pass.cpp")
        output: Command = ["-o", folder / "test"] if runs else ["-fsyntax-only"]
        command = [*toolchain.clang(), *flags, *own, *more, test, *output]
        run(command, timeout=COMPILE_TIMEOUT)
        if runs:
            # A thread's sleep counts as cycles, though it takes no time.
            cycles = MAX_CYCLES * (10 if "sleep_for" in text else 1)
            limits = [f"--max-cycles={cycles}", "--dir=/tmp"]
            run([*UNPRIVILEGED, toolchain.tool("r0-sim"), *limits, "test"], cwd=folder)

    if level == "-O0" and not any(flag.startswith("-D") for flag in own):
        try:
            return attempt("-include-pch", _precompile(toolchain, flags))
        except HarnessError as failure:
            # It may clash with a header that it does not include, or be too slow.
            flags += ["-O2"] * ("stopped at --max-cycles" in str(failure))
    attempt()


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for name in "libunwind/test", "libcxxabi/test", "libcxx/test/std":
        root, library = _source() / name, name.partition("/")[0]
        tests = [*filter(_applies, sorted(root.rglob("*.pass.cpp")))]
        if len(tests) > SAMPLE and library == "libcxx":
            tests = sorted(random.Random(0).sample(tests, SAMPLE))
        level = "-O0" if library == "libcxx" else "-O2"
        for test in tests:
            path = str(test.relative_to(root)).removesuffix(".pass.cpp")
            check = functools.partial(_run_test, toolchain, test, level)
            yield Case(f"{library}/{path.replace('/', ':')}", check)

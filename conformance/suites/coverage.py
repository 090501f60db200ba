"""llvm-cov gives each line of a program the count that it has on i386"""

import functools
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from conformance import host
from conformance.case import Case, Failure
from conformance.toolchain import Toolchain
from utils.harness.catalog import PROGRAMS
from utils.harness.process import LLVM_MAJOR, Command, install_packages, run
from utils.harness.programs import Program

# No count of theirs depends on an address, the clock or the C library.
REPEATABLE = ("gsm", "http", "inflate", "yaml")


def _count_lines(
    program: Program, compiler: Command, runner: Command, folder: Path
) -> list[str]:
    folder.mkdir()
    flags = ["-O2", "-fprofile-instr-generate", "-fcoverage-mapping", *program.flags()]
    built, merged = folder / "program", folder / "merged"
    run([*compiler, *flags, *program.sources(), "-lm", "-o", built])
    program.check([*runner, built], folder)
    raw = folder / "default.profraw"
    run([f"llvm-profdata-{LLVM_MAJOR}", "merge", raw, "-o", merged])
    export = [f"llvm-cov-{LLVM_MAJOR}", "export", "-format=lcov"]
    report = run([*export, f"-instr-profile={merged}", built]).decode()
    return re.findall(r"(?m)^(?:SF|DA):.*", report)


def _compare(toolchain: Toolchain, program: Program, folder: Path) -> Counter[str]:
    host.install_i386()
    install_packages(f"libclang-rt-{LLVM_MAJOR}-dev")
    stock = [f"clang-{LLVM_MAJOR}", *host.I386, "-funsigned-char"]
    wanted = _count_lines(program, stock, [], folder / "i386")
    simulator = [toolchain.tool("r0-sim")]
    found = _count_lines(program, toolchain.clang(), simulator, folder / "r0")
    if found != wanted or not found:
        raise Failure(f"the counts differ: {sorted(set(found) ^ set(wanted))[:10]}")
    return Counter(lines=sum(line.startswith("DA") for line in found))


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for name in REPEATABLE:
        yield Case(name, functools.partial(_compare, toolchain, PROGRAMS[name]))

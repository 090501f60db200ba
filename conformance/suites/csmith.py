"""2,000 Csmith programs print what a 32-bit host build prints

GCC builds the reference, so that it shares no code with the compiler under test.
"""

import functools
import itertools
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path

from conformance import host
from conformance.case import Case, Failure
from conformance.toolchain import COLORING, Toolchain, mllvm
from utils.harness import cache
from utils.harness.process import LLVM_MAJOR, HarnessError, install_packages, run

COUNT = 2000
LEVELS = ("O0", "O1", "O2", "O3", "Os")
REGISTER_LIMITS = (None, 6, 8, 12)

# About 40 KB a program. Csmith also makes nearly empty ones, which are passed over.
SHAPE = ["--concise", "--max-funcs", "5", "--max-block-depth", "4"]
SHAPE += ["--max-array-len-per-dim", "5"]
MIN_BYTES = 5000

INCLUDE = "-I/usr/include/csmith"
FLAGS = ["-w", INCLUDE]
HOST_LIMIT = Path(__file__).with_name("csmith_limit.h")
HOST = ["gcc", *host.I386, "-malign-double", "-funsigned-char", "-pipe", *FLAGS]
# Csmith may use a plain pointer to a packed member. That is undefined, and R0 traps.
ALIGNMENT_CHECK = ["-fsanitize=alignment", "-fsanitize-undefined-trap-on-error"]
MAX_CYCLES = 4 * 10**9  # far more than the host gets through within its limit


def _generate(number: int, scratch: Path, folder: Path) -> None:
    """Writes the first sound, short program of this test's seeds, and its output."""
    (scratch / "platform.info").write_text("integer size = 4\npointer size = 4\n")
    source, built = folder / "program.c", scratch / "host"
    for seed in itertools.count(number, COUNT):
        text = run(["csmith", "--seed", str(seed), *SHAPE], cwd=scratch)
        if len(text) < MIN_BYTES:
            continue
        source.write_bytes(text)
        checks = ALIGNMENT_CHECK if b"#pragma pack" in text else []
        run([*HOST, *checks, "-include", HOST_LIMIT, source, "-o", built])
        done = subprocess.run([built], stdout=subprocess.PIPE, cwd=scratch)
        if done.returncode == 0:
            (folder / "expected").write_bytes(done.stdout)
            return
        if -done.returncode not in (signal.SIGVTALRM, signal.SIGILL):
            raise Failure(f"seed {seed} ends with {done.returncode} on the host")


def _reference(number: int, scratch: Path) -> Path:
    make = functools.partial(_generate, number, scratch)
    return cache.entry("csmith", [str(number), *SHAPE, *HOST], make)


def _points_into_packed(source: Path) -> bool:
    """Asks the stock clang. The host's run overlooks what its layout aligned."""
    # The warning knows the attribute, and not the pragma.
    text = source.read_bytes().replace(
        b"#pragma pack(1)\nstruct", b"struct __attribute__((packed))"
    )
    check = [f"clang-{LLVM_MAJOR}", "-m32", INCLUDE, "-fsyntax-only", "-xc", "-"]
    done = subprocess.run(check, input=text, capture_output=True)
    return b"[-Waddress-of-packed-member]" in done.stderr


def _compare(toolchain: Toolchain, number: int, flags: list[str], folder: Path) -> None:
    made = _reference(number, folder)
    source, expected = made / "program.c", (made / "expected").read_bytes()
    program = toolchain.link([toolchain.compile(source, [*FLAGS, *flags], folder)])
    try:
        printed = toolchain.simulate(program, MAX_CYCLES)
    except HarnessError as trap:
        if "misaligned" not in str(trap) or not _points_into_packed(source):
            raise
        return _compare(toolchain, number + COUNT**2, flags, folder)  # fresh seeds
    if printed != expected:
        raise Failure(f"{source} prints {printed!r}, and on the host {expected!r}")


def cases(toolchain: Toolchain) -> Iterator[Case]:
    install_packages("csmith", "gcc", "libcsmith-dev")
    host.install_i386()
    configurations = itertools.cycle(itertools.product(REGISTER_LIMITS, LEVELS))
    for number, (limit, level) in zip(range(COUNT), configurations):
        name, flags = level, [f"-{level}", *mllvm(COLORING)]
        if limit:
            name += f"-regs{limit}"
            flags += mllvm(f"-r0-allocatable-regs={limit}")
        test = functools.partial(_compare, toolchain, number, flags)
        yield Case(f"{name}/{number}", test)

"""2,000 Csmith programs (or $R0_CSMITH_PROGRAMS) print what the host prints

GCC builds the reference, so that it shares no code with the compiler under test.
"""

import functools
import itertools
import os
import re
import shutil
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path

from conformance import host
from conformance.case import Case, Failure, LeftOut
from conformance.toolchain import COLORING, Toolchain, mllvm
from utils.harness import cache
from utils.harness.process import LLVM_MAJOR, Crash, HarnessError, install_packages, run

DEFAULT_COUNT = 2000
MAX_COUNT = 1_000_000  # also the distance between the seeds that one test tries
LEVELS = ("O0", "O1", "O2", "O3", "Os")
REGISTER_LIMITS = (None, 6, 8, 12)

# About 40 KB a program. Csmith also makes nearly empty ones, which are passed over.
SHAPE = ["--concise", "--max-funcs", "5", "--max-block-depth", "4"]
SHAPE += ["--max-array-len-per-dim", "5"]
MIN_BYTES = 5000

FLAGS = ["-w", "-I/usr/include/csmith"]
HOST_HEADER = Path(__file__).with_name("csmith_host.h")
HOST = ["gcc", *host.I386, "-malign-double", "-funsigned-char", *FLAGS]
HOST += ["-pipe", "-fno-pie", "-no-pie", "-fno-asynchronous-unwind-tables"]
ALIGNMENT_CHECK = ["-fsanitize=alignment", "-fsanitize-undefined-trap-on-error"]
MAX_CYCLES = 4 * 10**9  # far more than the host gets through within its limit


def _host_runtime() -> Path:
    def make(folder: Path) -> None:
        header = shutil.copy(HOST_HEADER, folder)
        run([*HOST, "-xc-header", "-c", header, "-o", f"{header}.gch"])
        run([*HOST, "-DBUILDING_RUNTIME", "-xc", "-c", header], cwd=folder)

    return cache.entry("csmith-host", [HOST_HEADER, *HOST], make) / HOST_HEADER.name


def _run_on_host(
    text: bytes, scratch: Path, *flags: str, compiler: str = HOST[0]
) -> subprocess.CompletedProcess[bytes]:
    header, program = _host_runtime(), scratch / "host"
    # GCC crashes on a header that was precompiled with other flags.
    included = HOST_HEADER if flags else header
    inputs = ["-include", str(included), str(header.with_suffix(".o")), "-xc", "-"]
    command = [compiler, *HOST[1:], *flags, "-fuse-ld=gold", *inputs]
    run([*command, "-o", program], stdin=text)
    return subprocess.run([program], stdout=subprocess.PIPE, cwd=scratch)


def _generate(number: int, scratch: Path, folder: Path) -> None:
    """Writes the first program of this test's seeds that ends soon, and its output."""
    (scratch / "platform.info").write_text("integer size = 4\npointer size = 4\n")
    for seed in itertools.count(number, MAX_COUNT):
        text = run(["csmith", "--seed", str(seed), *SHAPE], cwd=scratch)
        if len(text) < MIN_BYTES:
            continue
        done = _run_on_host(text, scratch)
        if done.returncode == 0:
            (folder / "program.c").write_bytes(text)
            (folder / "expected").write_bytes(done.stdout)
            return
        if done.returncode != -signal.SIGVTALRM:
            raise Failure(f"seed {seed} ends with {done.returncode} on the host")


def _is_misaligned_on_host(text: bytes, scratch: Path) -> bool:
    """Csmith may use a plain pointer to a packed member, which is undefined.

    A packed struct may lie anywhere, and the host may happen to put it where the
    member is aligned. So the second try moves each one's members by a byte. GCC's
    check misses some accesses that clang's finds.
    """
    moved = re.sub(rb"#pragma pack\(1\)\nstruct \w+ \{", rb"\g<0> char : 8;", text)
    return any(
        _run_on_host(each, scratch, *ALIGNMENT_CHECK, compiler=compiler).returncode
        == -signal.SIGILL
        for compiler in ("gcc", f"clang-{LLVM_MAJOR}")
        for each in (text, moved)
    )


def compare(toolchain: Toolchain, number: int, flags: list[str], folder: Path) -> None:
    make = functools.partial(_generate, number, folder)
    made = cache.entry("csmith", [str(number), *SHAPE, *HOST], make)
    source, expected = made / "program.c", (made / "expected").read_bytes()
    program = toolchain.link([toolchain.compile(source, [*FLAGS, *flags], folder)])
    try:
        printed = toolchain.simulate(program, MAX_CYCLES)
    except Crash:
        raise
    except HarnessError as trap:
        text = source.read_bytes()
        if "misaligned" in str(trap) and _is_misaligned_on_host(text, folder):
            raise LeftOut("-fsanitize=alignment stops it on the host") from None
        raise
    if printed != expected:
        raise Failure(f"{source} prints {printed!r}, and on the host {expected!r}")


def _count() -> int:
    text = os.environ.get("R0_CSMITH_PROGRAMS", str(DEFAULT_COUNT))
    if not text.isdecimal() or not 1 <= int(text) <= MAX_COUNT:
        raise HarnessError(f"R0_CSMITH_PROGRAMS must be from 1 to {MAX_COUNT}")
    return int(text)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    install_packages("csmith", "gcc", "libcsmith-dev")
    host.install_i386()
    configurations = itertools.cycle(itertools.product(REGISTER_LIMITS, LEVELS))
    for number, (limit, level) in zip(range(_count()), configurations):
        name, flags = level, [f"-{level}", *mllvm(COLORING)]
        if limit:
            name += f"-regs{limit}"
            flags += mllvm(f"-r0-allocatable-regs={limit}")
        test = functools.partial(compare, toolchain, number, flags)
        yield Case(f"{name}/{number}", test)

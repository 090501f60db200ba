"""libFuzzer with ASan and UBSan, 10 minutes a target (or $R0_FUZZ_SECONDS)"""

import functools
import os
import re
import subprocess
import threading
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case, Failure
from conformance.toolchain import Toolchain
from utils.harness.process import LLVM_MAJOR, ROOT, Command, install_packages, run

SOURCES = ROOT / "fuzz"
BUILD = ROOT / "build" / "sanitized"
FLAGS = "-g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all"

# LLVM's allocators poison memory in their headers, and its libraries, which have no
# sanitiser, would then never unpoison it.
ASAN_OPTIONS = "allow_user_poisoning=0"

# The longest input of each target.
TARGETS = {"host-calls": 256, "loader": 4096, "operands": 256, "packets": 512}

_building = threading.Lock()


def _build(target: str) -> Path:
    with _building:
        install_packages(f"libclang-rt-{LLVM_MAJOR}-dev")
        if not (BUILD / "build.ninja").exists():
            flags = f"-DCMAKE_CXX_FLAGS={FLAGS}"
            run(["cmake", "-S", ROOT, "--preset", "default", "-B", BUILD, flags])
        run(["ninja", "-C", BUILD, "-j1", f"fuzz-{target}"])
    return BUILD / "bin" / f"fuzz-{target}"


def _write_seeds(toolchain: Toolchain, target: str, corpus: Path) -> None:
    if target == "operands":
        lines = (SOURCES / "operands-seed.txt").read_text().splitlines()
        for number, line in enumerate(lines):
            (corpus / str(number)).write_text(line)
    if target == "packets":
        sessions = (SOURCES / "packets-seed.txt").read_text().split("\n\n")
        for number, session in enumerate(sessions):
            (corpus / str(number)).write_text(session)
        link = [*toolchain.clang(), "-nostdlib", SOURCES / "packets-program.s"]
        run([*link, "-Wl,-Tdata=0x20000", "-o", corpus.parent / "program"])
    if target == "loader":
        link = [*toolchain.clang(), "-nostdlib", SOURCES / "loader-seed.s"]
        layout: Command = ["-T", SOURCES / "loader-seed.ld", "-Wl,-z,max-page-size=4"]
        for name, flag in ("plain", "--no-omagic"), ("writable", "--omagic"):
            run([*link, *layout, f"-Wl,{flag}", "-o", corpus / name])
            if (corpus / name).stat().st_size > TARGETS[target]:
                raise Failure("libFuzzer would cut the seed short")


def _fuzz(toolchain: Toolchain, target: str, folder: Path) -> None:
    corpus = folder / "corpus"
    corpus.mkdir()
    _write_seeds(toolchain, target, corpus)
    options = [
        f"-max_total_time={os.environ.get('R0_FUZZ_SECONDS', 600)}",
        f"-max_len={TARGETS[target]}",
        "-len_control=0",
        "-timeout=120",
        "-close_fd_mask=3",
    ]
    done = subprocess.run(
        [_build(target), *options, corpus],
        cwd=folder,
        env={**os.environ, "ASAN_OPTIONS": ASAN_OPTIONS},
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
    )
    (BUILD / f"{target}.log").write_text(done.stderr)
    if done.returncode:
        # The report follows the last line of progress.
        raise Failure(re.split(r"(?m)^#\d+\t.*\n", done.stderr)[-1])


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for target in TARGETS:
        yield Case(target, functools.partial(_fuzz, toolchain, target))

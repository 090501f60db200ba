"""GCC 12's gcc.c-torture/compile builds, if it does for riscv32"""

import functools
from collections.abc import Iterator
from pathlib import Path

from conformance import gcc_tests
from conformance.case import Case, Skip
from conformance.toolchain import Toolchain
from utils.harness.process import LLVM_MAJOR, HarnessError, run


def _compile(toolchain: Toolchain, source: Path, level: str, folder: Path) -> None:
    flags = [level, *gcc_tests.flags(source)]
    try:
        toolchain.compile(source, flags, folder)
    except HarnessError as failure:
        # With R0's C library, so that a missing header excuses nothing.
        sysroot = toolchain.prefix / "lib/clang-runtimes/r0-unknown-elf"
        reference = [f"clang-{LLVM_MAJOR}", "--target=riscv32-unknown-elf"]
        reference += ["-fno-crash-diagnostics", f"--sysroot={sysroot}", *flags, "-c"]
        run([*reference, "-xc", "-"], cwd=folder)  # The reference itself must work.
        try:
            run([*reference, source], cwd=folder)
        except HarnessError:
            raise Skip("clang fails it for riscv32 too", failure) from None
        raise


def cases(toolchain: Toolchain) -> Iterator[Case]:
    sources = gcc_tests.sources("compile/*.c")
    for level in ("O0", "O2"):
        for source in sources:
            test = functools.partial(_compile, toolchain, source, f"-{level}")
            yield Case(f"{level}/{source.stem}", test)

"""GCC 12's gcc.c-torture/execute, in each configuration

A test aborts if it goes wrong. Some need what only GCC has, so a failure counts
only if the stock clang passes the same test on i386.
"""

import functools
import hashlib
from collections.abc import Iterator
from pathlib import Path

from conformance import gcc_tests, host, interrupts
from conformance.case import Case, Skip
from conformance.toolchain import (
    ALLOCATORS,
    COLORING,
    IPRA_CONFIGURATIONS,
    Toolchain,
    mllvm,
)
from utils.harness import cache
from utils.harness.machines import EXAMPLES
from utils.harness.process import LLVM_MAJOR, Command, HarnessError, run

INTERRUPTED = ["-O2", *mllvm(COLORING)]
# The optimisation level comes first.
CONFIGURATIONS = {
    **{level: [f"-{level}", *mllvm(COLORING)] for level in ("O0", "O2", "Os")},
    **{name: ["-O2", *mllvm(f"-regalloc={name}")] for name in ALLOCATORS[1:]},
    "regs6": ["-O2", *mllvm(COLORING, "-r0-allocatable-regs=6")],
    "naive": ["-O2", *mllvm(COLORING, "-r0-tiling=naive")],
    "munch": ["-O2", *mllvm(COLORING, "-r0-tiling=munch")],
    **IPRA_CONFIGURATIONS,
    "interrupts": INTERRUPTED,
}

MAX_CYCLES = 4 * 10**9

# Configurations often give the same object, which need not run again.
_passed_objects: set[bytes] = set()


def _handler(toolchain: Toolchain) -> Path:
    key: list[cache.Ingredient] = [interrupts.HANDLER, *toolchain.plugins]
    make = functools.partial(toolchain.compile, interrupts.HANDLER, INTERRUPTED)
    return cache.entry("handler", key, make) / "handler.o"


def _execute(toolchain: Toolchain, compiled: Path, configuration: list[str]) -> None:
    if configuration is INTERRUPTED:
        program = toolchain.link([compiled, _handler(toolchain)])
        interrupts.check(toolchain, program, MAX_CYCLES, "--dir=/tmp")
        return
    link_flags = configuration if "-flto" in configuration else []
    if "-fexceptions" in configuration:
        link_flags = [*gcc_tests.CXX, *configuration]
    setting = repr((toolchain, link_flags)).encode()
    digest = hashlib.sha1(compiled.read_bytes() + setting).digest()
    if digest not in _passed_objects:
        program = toolchain.link([compiled], link_flags)
        toolchain.simulate(program, MAX_CYCLES, "--dir=/tmp")  # for tmpnam
        _passed_objects.add(digest)


def _run_on_i386(source: Path, flags: Command, folder: Path) -> None:
    program = folder / "i386"
    run([f"clang-{LLVM_MAJOR}", *host.I386, *flags, source, "-lm", "-o", program])
    run(["prlimit", "--cpu=10", "--core=0", program], cwd=folder)


def _passes_on_i386(source: Path, level: str, scratch: Path) -> bool:
    flags = [level, *gcc_tests.flags(source)]

    def make(folder: Path) -> None:
        try:
            _run_on_i386(source, flags, scratch)
            (folder / "passes").touch()
        except HarnessError:
            # A host that can run nothing must not excuse every failure.
            empty = scratch / "empty.c"
            empty.write_text("int main(void) { return 0; }\n")
            _run_on_i386(empty, [], scratch)

    return (cache.entry("torture-i386", [source, *flags], make) / "passes").exists()


def run_test(
    toolchain: Toolchain, source: Path, configuration: list[str], folder: Path
) -> None:
    flags = [*configuration, *gcc_tests.flags(source)]
    try:
        _execute(toolchain, toolchain.compile(source, flags, folder), configuration)
    except HarnessError as failure:
        if not _passes_on_i386(source, configuration[0], folder):
            raise Skip("clang fails it on i386 too", failure) from None
        raise


def cases_for(
    toolchain: Toolchain, pattern: str, configurations: dict[str, list[str]]
) -> Iterator[Case]:
    host.install_i386()
    sources = gcc_tests.sources(pattern)
    for name, flags in configurations.items():
        for source in sources:
            test = functools.partial(run_test, toolchain, source, flags)
            yield Case(f"{name}/{source.stem}", test)


def _run_on_machine(
    toolchain: Toolchain, name: str, source: Path, folder: Path
) -> None:
    described = toolchain.for_machine(EXAMPLES[name])
    run_test(described, source, CONFIGURATIONS["O2"], folder)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    yield from cases_for(toolchain, "execute/*.c", CONFIGURATIONS)
    for name in EXAMPLES:
        for source in gcc_tests.sources("execute/*.c"):
            test = functools.partial(_run_on_machine, toolchain, name, source)
            yield Case(f"{name}/{source.stem}", test)

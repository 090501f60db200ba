"""LLVM's own X86, AArch64 and RISC-V tests, under colouring

Each .ll file is compiled as its first llc command says, but with the
colouring allocator and the verifiers on. What the file expects of the output does
not matter. A file that fails under Basic too is skipped.
"""

import functools
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case, Skip
from conformance.toolchain import COMPILE_TIMEOUT, Toolchain
from utils.harness.process import LLVM_MAJOR, HarnessError, fetch_source, run

# The triple for a file that names none. Generic's are meant for any.
TRIPLES = {
    "X86": "x86_64-linux-gnu",
    "AArch64": "aarch64-linux-gnu",
    "RISCV": "riscv64-linux-gnu",
    "Generic": "x86_64-linux-gnu",
}

_LLC_LINE = re.compile(r"RUN:(.*?)\bllc\s([^|\n]*)")
# Many RISC-V tests choose the width of a register with sed.
_SUBSTITUTION = re.compile(r"s/(\w+)/(\w+)/g")
_REDIRECTION = re.compile(r"\d?>&?\s*\S+|<|%s|\s-o[\s=]*\S+")
# These choose the allocator or the passes, or need more than llc's release build.
_DROPPED = re.compile(
    r"%|^--?(regalloc=|optimize-regalloc|verify-machineinstrs|(start|stop)-|run-pass"
    r"|debug$|debug-only|debug-pass|stats|print-|filetype)"
)
# The symbolic checker cannot follow several folds into one statepoint, nor the
# address of the spill slot that AArch64 makes for ZT0.
_BEYOND_THE_CHECKER = re.compile(rb'gc\.statepoint|"aarch64_\w+_zt0"')
_AMX_REFUSAL = "AMX tiles are configured only"


def _prepare(test: Path, triple: str) -> tuple[bytes, list[str]]:
    """What llc is to read, and its flags."""
    text = test.read_text("latin-1")
    line = _LLC_LINE.search(re.sub(r"\\\n.*?RUN:", " ", text))
    before, words = line.groups() if line else ("", "")
    for old, new in _SUBSTITUTION.findall(before):
        text = text.replace(old, new)
    words = _REDIRECTION.sub(" ", words)
    words = re.sub(r"(-(?:(?:start|stop)-\w+|run-pass|debug-only))\s+", r"\1=", words)
    flags = [word for word in shlex.split(words) if not _DROPPED.search(word)]
    if "-mtriple" not in words and "target triple" not in text:
        flags.append(f"-mtriple={triple}")
    return text.encode("latin-1"), flags


def _compile(toolchain: Toolchain, test: Path, triple: str, folder: Path) -> None:
    plugin = toolchain.prefix / "lib" / "libLLVMRegAllocColoring.so"
    module, flags = _prepare(test, triple)
    flags += ["-optimize-regalloc", "-verify-machineinstrs", "-o", "/dev/null"]

    def llc(*allocator: str) -> None:
        command = [f"llc-{LLVM_MAJOR}", f"-load={plugin}", *flags, *allocator]
        run(command, stdin=module, cwd=folder, timeout=COMPILE_TIMEOUT)

    checker = [] if _BEYOND_THE_CHECKER.search(module) else ["-coloring-verify"]
    try:
        llc("-regalloc=coloring", *checker)
    except HarnessError as error:
        if _AMX_REFUSAL in str(error):
            raise Skip("it uses AMX, which is refused", error) from None
        try:
            llc("-regalloc=basic")
        except HarnessError:
            raise Skip("it fails under Basic too", error) from None
        raise


def cases(toolchain: Toolchain) -> Iterator[Case]:
    folders = [f"llvm/test/CodeGen/{name}" for name in TRIPLES]
    source = fetch_source(f"llvm-toolchain-{LLVM_MAJOR}", *folders)
    for folder, (name, triple) in zip(folders, TRIPLES.items()):
        for test in sorted((source / folder).rglob("*.ll")):
            yield Case(
                f"{name}/{':'.join(test.relative_to(source / folder).parts)[:-3]}",
                functools.partial(_compile, toolchain, test, triple),
            )

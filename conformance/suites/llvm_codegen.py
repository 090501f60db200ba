"""LLVM's own tests of every CPU target, under colouring

Each .ll file is compiled as its first llc command says, but with the colouring
allocator, the checker and the machine verifier on. What the file expects of the
output does not matter. Basic is tried only on a file that fails, which is excused if
it fails there in the same way.
"""

import functools
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case, Skip
from conformance.toolchain import COMPILE_TIMEOUT, Toolchain
from utils.harness.process import LLVM_MAJOR, HarnessError, fetch_source, run

# Each folder, and the triple for a file that names none. The folders left out are
# for GPUs, for targets that allocate no registers, or for those that Debian omits.
TRIPLES = {
    "AArch64": "aarch64-linux-gnu",
    "ARM": "armv7a-linux-gnueabihf",
    "AVR": "avr",
    "BPF": "bpfel",
    "Generic": "x86_64-linux-gnu",
    "Hexagon": "hexagon",
    "Lanai": "lanai",
    "LoongArch": "loongarch64-linux-gnu",
    "M68k": "m68k-linux-gnu",
    "MSP430": "msp430",
    "Mips": "mips-linux-gnu",
    "PowerPC": "powerpc64-linux-gnu",
    "RISCV": "riscv64-linux-gnu",
    "SPARC": "sparc-linux-gnu",
    "SystemZ": "s390x-linux-gnu",
    "Thumb": "thumbv6m-none-eabi",
    "Thumb2": "thumbv7m-none-eabi",
    "VE": "ve",
    "WinCFGuard": "x86_64-pc-windows-msvc",
    "WinEH": "x86_64-pc-windows-msvc",
    "X86": "x86_64-linux-gnu",
    "XCore": "xcore",
    "Xtensa": "xtensa",
}

_LLC_LINE = re.compile(r"RUN:(.*?)\bllc\s((?:(?!&&)[^|;\n])*)")
_EXPECTS_FAILURE = re.compile(r"\bnot\b")
# Many tests choose a type or a convention with sed.
_SUBSTITUTION = re.compile(r"\bs/(\w+)/([^/\\]*)/")
_REDIRECTION = re.compile(r"\d?>&?\s*\S+|<|%s|\s-o[\s=]*\S+")
# These choose the allocator or the passes, or need more than llc's release build.
_DROPPED = re.compile(
    r"%|^--?(regalloc=|optimize-regalloc|verify-machineinstrs|(start|stop)-|run-pass"
    r"|debug$|debug-only|debug-pass|stats|print-|filetype"
    r"|stress-|misched=shuffle|misched-cutoff)"
)
# Those of them whose value may be the next word.
_BEFORE_VALUE = re.compile(
    r"(-(?:(?:start|stop|print)-(?:before|after)|run-pass|debug-only|filetype))\s+"
)
# The first complaint, or else the pass that crashed or that the verifier blames.
_SYMPTOM = re.compile(
    r"(?:error|ERROR): .*|# (?:After|Before) .*|Running pass '(?!Function Pass).*"
)
# Addresses differ between runs, and only colouring says where it ran out of registers.
_INCIDENTAL = re.compile(r"0x\w+|\S+ in function .*\): ")
_AMX_REFUSAL = "AMX tiles are configured only"


def _prepare(test: Path, triple: str) -> tuple[bytes, list[str]]:
    """What llc is to read, and its flags."""
    text = test.read_text("latin-1")
    lines = _LLC_LINE.findall(re.sub(r"\\\n.*?RUN:", " ", text))
    # A command that is meant to succeed comes before any that is meant to fail.
    before, words = min(
        lines, key=lambda line: bool(_EXPECTS_FAILURE.search(line[0])), default=("", "")
    )
    for old, new in _SUBSTITUTION.findall(before):
        text = text.replace(old, new)
    words = _REDIRECTION.sub(" ", words)
    words = _BEFORE_VALUE.sub(r"\1=", words)
    flags = [word for word in shlex.split(words) if not _DROPPED.search(word)]
    if "-mtriple" not in words and "target triple" not in text:
        flags.append(f"-mtriple={triple}")
    return text.encode("latin-1"), flags


def _symptom(failure: HarnessError) -> str:
    found = _SYMPTOM.search(str(failure))
    return _INCIDENTAL.sub("", found[0]) if found else ""


def _compile(toolchain: Toolchain, test: Path, triple: str, folder: Path) -> None:
    plugin = toolchain.prefix / "lib" / "libLLVMRegAllocColoring.so"
    module, flags = _prepare(test, triple)
    flags += ["-optimize-regalloc", "-disable-symbolication", "-o", "/dev/null"]

    def failure_of(*options: str) -> HarnessError | None:
        command = [f"llc-{LLVM_MAJOR}", f"-load={plugin}", *flags, *options]
        try:
            run(command, stdin=module, cwd=folder, timeout=COMPILE_TIMEOUT)
        except HarnessError as failure:
            return failure
        return None

    def shared_failure(*options: str) -> HarnessError | None:
        """Raises any failure of colouring that Basic does not have too."""
        ours = failure_of("-regalloc=coloring", "-coloring-verify", *options)
        if not ours:
            return None
        if _AMX_REFUSAL in str(ours):
            raise Skip("it uses AMX, which is refused", ours)
        basic = failure_of("-regalloc=basic", *options)
        if not basic or _symptom(basic) != _symptom(ours):
            raise ours
        return type(ours)(f"as under Basic: {_symptom(ours)}\n{ours}")

    if failure := shared_failure("-verify-machineinstrs"):
        # The verifier stops at the first function that it dislikes.
        if _symptom(failure).startswith("#"):
            shared_failure()
        raise Skip("it fails under Basic too", failure)


def cases(toolchain: Toolchain) -> Iterator[Case]:
    folders = [f"llvm/test/CodeGen/{name}" for name in TRIPLES]
    source = fetch_source(f"llvm-toolchain-{LLVM_MAJOR}", *folders)
    for folder, (name, triple) in zip(folders, TRIPLES.items()):
        for test in sorted((source / folder).rglob("*.ll")):
            yield Case(
                f"{name}/{':'.join(test.relative_to(source / folder).parts)[:-3]}",
                functools.partial(_compile, toolchain, test, triple),
            )

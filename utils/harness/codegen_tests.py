"""LLVM's own CodeGen tests, as modules that any allocator can be given."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from utils.harness.process import R0_LLVM_MAJOR, fetch_source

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


@dataclass(frozen=True)
class CodeGenTest:
    folder: str
    name: str
    path: Path

    def prepare(self) -> tuple[bytes, list[str]]:
        """What llc is to read, and the flags of the file's first llc command."""
        text = self.path.read_text("latin-1")
        lines = _LLC_LINE.findall(re.sub(r"\\\n.*?RUN:", " ", text))
        # A command that is meant to succeed comes before any that is meant to fail.
        lines.sort(key=lambda line: bool(_EXPECTS_FAILURE.search(line[0])))
        before, words = lines[0] if lines else ("", "")
        for old, new in _SUBSTITUTION.findall(before):
            text = text.replace(old, new)
        words = _REDIRECTION.sub(" ", words)
        words = _BEFORE_VALUE.sub(r"\1=", words)
        flags = [word for word in shlex.split(words) if not _DROPPED.search(word)]
        if "-mtriple" not in words and "target triple" not in text:
            flags.append(f"-mtriple={TRIPLES[self.folder]}")
        flags += ["-optimize-regalloc", "-disable-symbolication"]
        return text.encode("latin-1"), flags


def codegen_tests() -> Iterator[CodeGenTest]:
    folders = {name: f"llvm/test/CodeGen/{name}" for name in TRIPLES}
    source = fetch_source(f"llvm-toolchain-{R0_LLVM_MAJOR}", *folders.values())
    for name, folder in folders.items():
        for path in sorted((source / folder).rglob("*.ll")):
            parts = path.relative_to(source / folder).with_suffix("").parts
            yield CodeGenTest(name, ":".join(parts), path)

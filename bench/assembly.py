"""What can be counted in generated code without running it."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from bench.targets import LLVM_BIN
from utils.harness import cache
from utils.harness.process import run

_SPILL = re.compile(rb"-byte (?:Folded )?(?:Spill|Reload)$", re.M)
_COPY = re.compile(
    rb"^\t(?:mov\t\w+, (?!r0\b)[a-z]\w+"  # R0
    rb"|mov(?:[bwlq]|ap[sd]|dqa)\t%\w+, %\w+)(?:\s|$)",  # x86
    re.M,
)
_FUNCTION = re.compile(
    r"^\t\.type\t(\S+),@function$(.*?)^\.Lfunc_end", re.M | re.DOTALL
)
_INSTRUCTION = re.compile(r"^\t+[a-zA-Z]", re.M)


@dataclass(frozen=True)
class StaticCounts:
    spills: int  # instructions that store to a spill slot or read one
    copies: int
    code_bytes: int


def static_counts(assembly: Path, object_file: Path) -> StaticCounts:
    def make(folder: Path) -> None:
        text = assembly.read_bytes()
        sections = run([LLVM_BIN / "llvm-size", "-A", object_file])
        size = sum(map(int, re.findall(rb"^\.text\S* +(\d+)", sections, re.M)))
        counts = len(_SPILL.findall(text)), len(_COPY.findall(text)), size
        (folder / "counts").write_text(" ".join(map(str, counts)))

    folder = cache.entry("static-counts", [Path(__file__), assembly], make)
    return StaticCounts(*map(int, (folder / "counts").read_text().split()))


def count_instructions(assembly: str) -> int:
    return len(_INSTRUCTION.findall(assembly))


def instructions_by_function(assembly: Path) -> Counter[str]:
    """Counts lines, so RISC-V's two-instruction `call` and `tail` are one each."""
    return Counter(
        {
            name: count_instructions(body)
            for name, body in _FUNCTION.findall(assembly.read_text())
        }
    )

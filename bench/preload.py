"""The small C libraries that measuring loads into other programs."""

from pathlib import Path

from bench.targets import LLVM_BIN
from utils.harness import cache
from utils.harness.process import ROOT, run


def host_library(name: str) -> Path:
    """Builds bench/NAME.c."""
    source, library = ROOT / "bench" / f"{name}.c", f"lib{name}.so"
    build: list[str | Path] = [LLVM_BIN / "clang", "-O2", "-shared", "-fPIC", source]

    def make(folder: Path) -> None:
        run([*build, "-o", folder / library])

    return cache.entry(name, [source], make) / library

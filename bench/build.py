"""From a program's source to its executable, in steps that are each cached.

    preprocess -> optimise -> generate code -> assemble -> link

A step is keyed by the contents of its input, so a changed allocator costs one run
of llc, and a change that leaves the code as it was costs nothing after that.
"""

import functools
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from bench import llc
from bench.allocators import Allocator
from bench.assembly import static_counts
from bench.targets import LLVM_BIN, R0, RV32IM, Target
from utils.harness import cache
from utils.harness.process import install_packages, run
from utils.harness.programs import Program


@functools.cache
def _preprocess(program: Program, target: Target) -> list[Path]:
    install_packages("time", *target.packages)

    def make(folder: Path) -> None:
        for number, source in enumerate(program.sources()):
            suffix = ".ii" if program.is_cxx() else ".i"
            output = folder / f"{number:03}-{source.stem}{suffix}"
            flags = ["-O2", "-E", "-P", *program.flags()]
            run([*target.driver(), *flags, source, "-o", output])

    key = [*target.driver(), *target.runtime_files("*.h"), *program.ingredients()]
    return sorted(cache.entry(f"{program.name}-source", key, make).iterdir())


def _libraries(program: Program) -> list[str]:
    # clang takes -lstdc++ for the target's own library, which on R0 is libc++.
    return ["-lstdc++", "-lm"] if program.is_cxx() else ["-lm"]


def _optimise(program: Program, target: Target, extra_flags: tuple[str, ...]) -> Path:
    """The program as one module. Without LTO, each file is optimised apart."""
    shares_source = target == RV32IM or target.is_r0()
    sources = _preprocess(program, R0 if shares_source else target)
    flags = ["-O2", *program.language_flags(), "-c", "-emit-llvm", *extra_flags]
    if program.is_cxx():
        # libstdc++'s <cmath> is legal only as a system header, which it no longer is.
        flags.append("-Wno-invalid-constexpr")

    if target.lto:
        flags.append("-flto")

    def make(folder: Path) -> None:
        run([*target.driver(), *flags, *sources], cwd=folder)
        link: list[str | Path] = [LLVM_BIN / "llvm-link", *sorted(folder.iterdir())]
        if target.lto:
            # The linker stops where it would generate code.
            link[:1] = [*target.driver(), "-O2", "-flto", "-Wl,--lto-emit-llvm"]
            link += _libraries(program)
        run([*link, "-o", folder / "program.bc"])

    key = [*target.driver(), *target.plugins, *flags, *sources]
    return cache.entry(f"{program.name}-bitcode", key, make) / "program.bc"


@dataclass(frozen=True)
class Build:
    program: Program
    target: Target
    allocator: Allocator
    clang_flags: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.program.name} on {self.target.name} with {self.allocator.name}"

    def record(self, figures: Mapping[str, object]) -> dict[str, object]:
        """The build and its figures, as JSON shows them."""
        return {
            "program": self.program.name,
            "held_out": self.program.held_out,
            "target": self.target.name,
            "allocator": self.allocator.name,
            **figures,
        }

    def bitcode(self) -> Path:
        return _optimise(self.program, self.target, self.clang_flags)

    def _generate(self) -> Path:
        def make(folder: Path) -> None:
            arguments: list[str | Path] = [self.bitcode(), "-o", "program.s"]
            effort = llc.run_llc(self.target, self.allocator, arguments, folder)
            (folder / "effort.json").write_text(json.dumps(asdict(effort)))

        key: list[cache.Ingredient] = [
            llc.LLC,
            self.bitcode(),
            *llc.plugins(self.target, self.allocator),
            *llc.flags(self.target, self.allocator),
        ]
        return cache.entry(f"{self.program.name}-code", key, make)

    def assembly(self) -> Path:
        return self._generate() / "program.s"

    def effort(self) -> llc.Effort:
        return llc.Effort(**json.loads((self._generate() / "effort.json").read_text()))

    def _drive(self, output: str, arguments: list[str | Path], *read: Path) -> Path:
        command = [*self.target.driver(), *arguments]
        folder = cache.entry(
            f"{self.program.name}-{output}",
            [*command, *read],
            lambda folder: run([*command, "-o", folder / output]),
        )
        return folder / output

    def object_file(self) -> Path:
        return self._drive("code.o", ["-c", self.assembly()], *self.target.plugins)

    def code_bytes(self) -> int:
        return static_counts(self.assembly(), self.object_file()).code_bytes

    def link_arguments(self, code: Path) -> list[str | Path]:
        return [*self.target.link_flags, code, *_libraries(self.program)]

    def executable(self) -> Path:
        return self._drive(
            "program",
            self.link_arguments(self.object_file()),
            *self.target.runtime_files("*.a", "*.o", "*.ld"),
        )

"""The workloads, the methods of tracking their replies, and one pair's program."""

from dataclasses import dataclass
from pathlib import Path

from bench.targets import R0_CLANG
from utils.harness.process import run

SOURCES = Path(__file__).with_name("workloads")


@dataclass(frozen=True)
class Workload:
    name: str
    libraries: tuple[str, ...] = ()
    is_recursive: bool = False


@dataclass(frozen=True)
class Method:
    name: str
    macro: str = ""
    layout: str = "packed"


WORKLOADS = (
    Workload("matmul"),
    Workload("stencil"),
    Workload("mergesort", is_recursive=True),
    Workload("library", libraries=("records",)),
    Workload("crossing", is_recursive=True),
)

PACKED = Method("packed")
MALLOC = Method("malloc and free", "MALLOC")
WORDS = Method("memory words", "WORDS")
INLINED = Method("inlining everything", "INLINED")
IN_PLACE = Method("in far memory", "IN_PLACE")
METHODS = (
    PACKED,
    Method("early", layout="early"),
    Method("frame", layout="frame"),
    MALLOC,
    WORDS,
    INLINED,
    Method("synchronous", "SYNCHRONOUS"),
    IN_PLACE,
)


@dataclass(frozen=True)
class Build:
    workload: Workload
    method: Method

    def __str__(self) -> str:
        return f"{self.workload.name} with {self.method.name}"

    @property
    def is_possible(self) -> bool:
        return not (self.method == INLINED and self.workload.is_recursive)

    def link(self, folder: Path, *extra: str) -> tuple[Path, list[Path]]:
        """Returns the program, and the objects of the workload alone."""
        flags = ["-O2", "-w", "-ffunction-sections", *extra]
        flags += ["-mllvm", f"-r0-sreg-layout={self.method.layout}"]
        flags += [f"-D{self.method.macro}"] if self.method.macro else []
        names = (*self.workload.libraries, self.workload.name)
        sources = [SOURCES / f"{name}.c" for name in names]
        if self.method == INLINED:
            whole = folder / "whole.c"
            whole.write_text("".join(f"#include <{name}.c>\n" for name in names))
            sources = [whole]
            flags += [f"-I{SOURCES}", "-mllvm", "-inline-threshold=1000000"]

        run([R0_CLANG, *flags, "-c", *sources], cwd=folder)
        objects = [folder / f"{source.stem}.o" for source in sources]
        program = folder / "program"
        run([R0_CLANG, *flags, SOURCES / "main.c", *objects, "-o", program])
        return program, objects

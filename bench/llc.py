"""Running llc, and measuring what its register allocator costs."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.allocators import Allocator
from bench.preload import host_library
from bench.targets import LLVM_BIN, Target
from utils.harness.process import run

LLC = LLVM_BIN / "llc"

_ALLOCATOR_PASS = re.compile("Register Allocator|(?<!Stack Slot )Coloring")


@dataclass(frozen=True)
class Effort:
    allocator_seconds: float
    peak_megabytes: float  # of all of llc


def plugins(target: Target, allocator: Allocator) -> list[Path]:
    return [*target.plugins, *allocator.plugins]


def flags(target: Target, allocator: Allocator) -> list[str]:
    tuning = target.greedy_flags if allocator.tuned else ()
    return ["-O2", *target.llc_flags, *tuning, *allocator.flags]


def _cpu_clock_environment() -> dict[str, str]:
    library = host_library("cpu_clock")
    # LD_PRELOAD splits at spaces, so the folder goes in the search path.
    search = str(library.parent)
    return {**os.environ, "LD_LIBRARY_PATH": search, "LD_PRELOAD": library.name}


def run_llc(
    target: Target, allocator: Allocator, arguments: Sequence[str | Path], folder: Path
) -> Effort:
    """Runs llc in `folder`."""
    trace, memory = folder / "trace.json", folder / "kilobytes"
    run(
        [
            *("time", "--format=%M", f"--output={memory}", LLC),
            *(f"-load={plugin}" for plugin in plugins(target, allocator)),
            *flags(target, allocator),
            *arguments,
            # Without a floor, in microseconds, the trace would dwarf the code.
            *("-time-trace", "-time-trace-granularity=10", f"-time-trace-file={trace}"),
        ],
        cwd=folder,
        env=_cpu_clock_environment(),
    )
    microseconds = sum(
        event["dur"]
        for event in json.loads(trace.read_bytes())["traceEvents"]
        if event["name"] == "RunPass"
        and _ALLOCATOR_PASS.search(event["args"]["detail"])
    )
    trace.unlink()
    return Effort(microseconds / 1e6, int(memory.read_text()) / 1024)

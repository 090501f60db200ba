"""What pasting `r0-machine suggest`'s first four lines saves, and what it predicted"""

import re
from dataclasses import asdict, dataclass, replace
from statistics import mean

from bench import execute
from bench.allocators import COLORING
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, Table
from bench.targets import R0, described
from utils.harness import machines
from utils.harness.process import BUILD, Command, run

LINES = 4


@dataclass(frozen=True)
class Saving:
    """As shares of the cycles on the default machine."""

    line: str
    predicted: float
    measured: float

    def error(self) -> float:
        return abs(self.predicted - self.measured) / max(self.measured, 1e-9)


def _paste(build: Build) -> list[Saving]:
    """One line at a time, since each prediction is beside those above it."""
    each = build.program.runs[0]
    command: Command = [BUILD / "bin" / "r0-machine", "suggest", f"--count={LINES}"]
    printed = run([*command, build.executable(), *each.arguments], stdin=each.input())
    total = before = execute.count(build)["cycles"]
    pasted, savings = "", []
    for line, cycles in re.findall(r"^(def .*) // saves (\d+)", printed.decode(), re.M):
        pasted += line + "\n"
        target = described("suggested", machines.describe([], pasted))
        after = execute.count(replace(build, target=target))["cycles"]
        savings.append(Saving(line, int(cycles) / total, (before - after) / total))
        before = after
    return savings


def measure(options: Options) -> Report:
    if not options.targets(R0):
        return Report([], None)
    builds = [
        Build(replace(program, runs=program.runs[:1]), R0, COLORING)
        for program in options.programs
    ]
    found = run_all(_paste, builds, options.jobs)
    totals = {
        build: Saving(
            "", sum(s.predicted for s in lines), sum(s.measured for s in lines)
        )
        for build, lines in found.items()
    }
    rows = [
        [
            build.program.name,
            f"{total.predicted:.1%}",
            f"{total.measured:.1%}",
            f"{total.error():.0%}",
            f"{sum(s.error() <= 0.25 for s in found[build])} of {len(found[build])}",
        ]
        for build, total in totals.items()
    ]
    lines = [line for each in found.values() for line in each]
    rows.append(
        [
            "mean",
            f"{mean(total.predicted for total in totals.values()):.1%}",
            f"{mean(total.measured for total in totals.values()):.1%}",
            "",
            f"{sum(line.error() <= 0.25 for line in lines)} of {len(lines)}",
        ]
    )
    header = ["program", "predicted", "measured", "error", "lines within a quarter"]
    data = {b.program.name: [*map(asdict, each)] for b, each in found.items()}
    table = Table("Cycles saved, in each program's first run", header, rows)
    return Report([table], data)

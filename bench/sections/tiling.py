"""Cycles under naive, maximal-munch and optimal tiling"""

from bench import execute
from bench.allocators import COLORING
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, means, ratio_table
from bench.targets import R0
from utils.harness.programs import Program

_TILINGS = {
    name: R0.with_llc_flag(f"r0 ({name})", f"-r0-tiling={name}")
    for name in ("naive", "munch", "optimal")
}


def measure(options: Options) -> Report:
    if not options.targets(R0):
        return Report([], None)
    programs, allocator = options.programs, options.allocators(COLORING)[0]
    builds = {
        (name, program): Build(program, target, allocator)
        for name, target in _TILINGS.items()
        for program in programs
    }
    counts = run_all(execute.count, builds.values(), options.jobs)

    def cycles(program: Program, tiling: str = "optimal") -> int:
        return counts[builds[tiling, program]]["cycles"]

    ratios = {
        name: {program: cycles(program, name) / cycles(program) for program in programs}
        for name in _TILINGS
    }
    table = ratio_table(
        f"Cycles over those of optimal tiling, with {allocator.name}",
        ratios,
        {"optimal's count": cycles},
    )
    data = {
        "measurements": [
            build.record(counts[build]) | {"target": R0.name, "tiling": name}
            for (name, _), build in builds.items()
        ],
        "over_optimal": {name: means(column) for name, column in ratios.items()},
    }
    return Report([table], data)

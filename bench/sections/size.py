"""Code size on x86-64 at -O2 and -Os, over Greedy's"""

from bench.allocators import COLORING, GREEDY
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, means, ratio_table
from bench.targets import X86_64

_LEVELS = {"-O2": (), "-Os": ("-Os",)}


def measure(options: Options) -> Report:
    if not options.targets(X86_64):
        return Report([], None)
    allocators = options.allocators(COLORING)
    builds = {
        (level, allocator, program): Build(program, X86_64, allocator, flags)
        for level, flags in _LEVELS.items()
        for allocator in (GREEDY, *allocators)
        for program in options.programs
    }
    sizes = run_all(Build.code_bytes, builds.values(), options.jobs)
    ratios = {
        f"{allocator.name}, {level}": {
            program: sizes[builds[level, allocator, program]]
            / sizes[builds[level, GREEDY, program]]
            for program in options.programs
        }
        for level in _LEVELS
        for allocator in allocators
    }
    data = {
        "measurements": [
            build.record({"level": level, "code_bytes": sizes[build]})
            for (level, *_), build in builds.items()
        ],
        "size_over_greedy": {name: means(column) for name, column in ratios.items()},
    }
    return Report([ratio_table("x86-64: code size over Greedy's", ratios, {})], data)

"""Cycles and sizes on the example machines, and what tuning for a pipeline gains"""

import functools

from bench import execute
from bench.allocators import COLORING
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, means, ratio_table
from bench.targets import R0, described
from utils.harness.machines import EXAMPLES


def measure(options: Options) -> Report:
    if not options.targets(R0):
        return Report([], None)
    programs, allocator = options.programs, options.allocators(COLORING)[0]
    targets = {name: described(name, text) for name, text in EXAMPLES.items()}
    tuned = described("tuned libraries", EXAMPLES["pipelined"], "--tune-libraries")
    builds = {
        (target.name, program): Build(program, target, allocator)
        for target in (R0, *targets.values(), tuned)
        for program in programs
    }
    counts = run_all(execute.count, builds.values(), options.jobs)
    cycles = {key: counts[build]["cycles"] for key, build in builds.items()}
    sizes = {key: build.code_bytes() for key, build in builds.items()}

    # The default machine's executables, with the pipeline's timing.
    run_there = functools.partial(execute.count, machine=targets["pipelined"].machine)
    unaware = run_all(run_there, (builds[R0.name, p] for p in programs), options.jobs)

    over_default = {
        f"{name}, {what}": {p: figures[name, p] / figures[R0.name, p] for p in programs}
        for what, figures in (("cycles", cycles), ("size", sizes))
        for name in targets
    }
    gains = {
        name: {
            p: cycles[name, p] / unaware[builds[R0.name, p]]["cycles"] for p in programs
        }
        for name in ("pipelined", tuned.name)
    }
    totals = {
        "default's cycles": lambda program: cycles[R0.name, program],
        "default's size": lambda program: sizes[R0.name, program],
    }
    tables = [
        ratio_table("Cycles and code size over the default's", over_default, totals),
        ratio_table("Pipelined: cycles over those of code for the default", gains, {}),
    ]
    data = {
        "measurements": [
            build.record({"cycles": cycles[key], "code_bytes": sizes[key]})
            for key, build in builds.items()
        ],
        "over_default": {name: means(each) for name, each in over_default.items()},
        "over_unaware": {name: means(each) for name, each in gains.items()},
    }
    return Report(tables, data)

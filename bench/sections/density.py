"""Instructions emitted for R0 and for RV32IM, from the same source"""

from collections import Counter

from bench.allocators import COLORING, GREEDY
from bench.assembly import instructions_by_function, static_counts
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, Table, means, ratio_table
from bench.targets import R0, RV32IM
from utils.harness.process import HarnessError
from utils.harness.programs import Program

_R0_INSTRUCTION_BYTES = 4


def _count(build: Build) -> Counter[str]:
    counts = instructions_by_function(build.assembly())
    if build.target == R0:
        size = static_counts(build.assembly(), build.object_file()).code_bytes
        if size != counts.total() * _R0_INSTRUCTION_BYTES:
            raise HarnessError(f"{counts.total()} lines of assembly made {size} bytes")
    return counts


def _by_function(program: Program, ours: Counter[str], theirs: Counter[str]) -> Table:
    names = sorted(ours | theirs, key=lambda name: (theirs[name] - ours[name], name))
    return Table(
        f"{program.name}: instructions in each function; 0 if it was inlined away",
        ["function", R0.name, RV32IM.name, "excess"],
        [
            [name, *map(str, (ours[name], theirs[name], ours[name] - theirs[name]))]
            for name in names
        ],
    )


def measure(options: Options) -> Report:
    if not options.targets(R0):
        return Report([], None)
    programs, allocators = options.programs, options.allocators(COLORING)
    theirs = {program: Build(program, RV32IM, GREEDY) for program in programs}
    ours = [Build(program, R0, each) for each in allocators for program in programs]
    counts = run_all(_count, [*theirs.values(), *ours], options.jobs)

    ratios: dict[str, dict[Program, float]] = {}
    for build in ours:
        ratio = counts[build].total() / counts[theirs[build.program]].total()
        ratios.setdefault(f"r0, {build.allocator.name}", {})[build.program] = ratio
    table = ratio_table(
        "Instructions emitted, over those of LLVM's RV32IM backend",
        ratios,
        {"RV32IM's count": lambda program: counts[theirs[program]].total()},
    )

    files = {}
    for program in programs:
        pair = Build(program, R0, allocators[0]), theirs[program]
        stem = f"density/{program.name}"
        breakdown = _by_function(program, counts[pair[0]], counts[pair[1]])
        files[f"{stem}.md"] = f"{breakdown}\n"
        for build in pair:
            files[f"{stem}.{build.target.name}.s"] = build.assembly().read_text()

    data = {
        "measurements": [
            build.record({"instructions": count.total()})
            for build, count in counts.items()
        ],
        "over_rv32im": {name: means(column) for name, column in ratios.items()},
    }
    return Report([table], data, files)

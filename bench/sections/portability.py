"""Right output and debug locations on x86-64, AArch64 and RISC-V"""

import json

from bench import execute
from bench.allocators import COLORING, GREEDY
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, Table
from bench.targets import AARCH64, LLVM_BIN, RISCV64, X86_64
from utils.harness.process import run
from utils.harness.programs import EXCEPTIONS

# Our names for what llvm-dwarfdump counts.
_STATISTICS = {
    "variables": "#source variables",
    "variables_with_location": "#source variables with location",
    "scope_bytes": "sum_all_local_vars(#bytes in parent scope)",
    "scope_bytes_covered": (
        "sum_all_local_vars(#bytes in parent scope covered by DW_AT_location)"
    ),
}


def _check(build: Build) -> dict[str, int]:
    execute.check(build)
    statistics = run([LLVM_BIN / "llvm-dwarfdump", "--statistics", build.object_file()])
    return {ours: json.loads(statistics)[its] for ours, its in _STATISTICS.items()}


def measure(options: Options) -> Report:
    verified = COLORING.with_flags(COLORING.name, "-coloring-verify")
    allocators = [
        verified if allocator == COLORING else allocator
        for allocator in dict.fromkeys([GREEDY, *options.allocators(COLORING)])
    ]
    programs = [*options.programs, EXCEPTIONS]
    rows = [
        [Build(program, target, allocator, ("-g",)) for program in programs]
        for target in options.targets(X86_64, AARCH64, RISCV64)
        for allocator in allocators
    ]
    results = run_all(_check, (build for row in rows for build in row), options.jobs)

    def cells(row: list[Build]) -> list[str]:
        total = {key: sum(results[build][key] for build in row) for key in _STATISTICS}
        return [
            row[0].target.name,
            row[0].allocator.name,
            str(len(row)),
            f"{total['variables_with_location'] / total['variables']:.1%}",
            f"{total['scope_bytes_covered'] / total['scope_bytes']:.1%}",
        ]

    table = Table(
        "Programs built with -O2 -g whose output is right, and their debug locations",
        ["target", "allocator", "programs", "variables located", "scope covered"],
        [cells(row) for row in rows],
    )
    data = [build.record(result) for build, result in results.items()]
    return Report([table] if rows else [], {"measurements": data})

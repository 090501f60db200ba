"""Output, executed instructions, size and debug locations on nine Linux targets"""

import json
from dataclasses import replace
from statistics import geometric_mean

from bench import execute
from bench.allocators import COLORING, GREEDY, Allocator
from bench.assembly import static_counts
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, Table
from bench.targets import AARCH64, LINUX, LLVM_BIN, RISCV64, X86_64, Target
from utils.harness.catalog import EXCEPTIONS
from utils.harness.process import run
from utils.harness.programs import Program

# Debug locations cost a build with -g.
_WITH_LOCATIONS = (X86_64, AARCH64, RISCV64)

# LLVM's if-converter makes a conversion read all of the register that it writes, of
# which only half is defined. The code is right, but fails the machine verifier.
_UNVERIFIABLE = {("duktape", "thumb2")}

# Our names for what llvm-dwarfdump counts.
_STATISTICS = {
    "variables": "#source variables",
    "variables_with_location": "#source variables with location",
    "scope_bytes": "sum_all_local_vars(#bytes in parent scope)",
    "scope_bytes_covered": (
        "sum_all_local_vars(#bytes in parent scope covered by DW_AT_location)"
    ),
}


def _measure(build: Build) -> dict[str, int]:
    if not build.target.emulator:
        execute.check(build)
    code = build.object_file()
    figures = {
        "instructions": execute.count_under_qemu(build),
        "code_bytes": static_counts(build.assembly(), code).code_bytes,
    }
    if build.target in _WITH_LOCATIONS:
        found = json.loads(run([LLVM_BIN / "llvm-dwarfdump", "--statistics", code]))
        figures |= {ours: found[its] for ours, its in _STATISTICS.items()}
    return figures


def _adapt(program: Program, target: Target) -> Program:
    # LZ4 hashes words, so the matches that it finds depend on the byte order.
    if program.name == "lz4" and target.is_big_endian():
        return replace(program, defines=(*program.defines, "WRITE_UNPACKED"))
    # SQLite takes every PowerPC for big-endian, and 0 has it find out as it runs.
    if program.name == "sqlite" and target.name == "powerpc64":
        return replace(program, defines=(*program.defines, "SQLITE_BYTEORDER=0"))
    return program


def _build(program: Program, target: Target, allocator: Allocator) -> Build:
    if allocator == COLORING:
        allocator = allocator.with_flags(allocator.name, "-coloring-verify")
        if (program.name, target.name) not in _UNVERIFIABLE:
            allocator = allocator.with_flags(allocator.name, "-verify-machineinstrs")
    flags = ("-g",) if target in _WITH_LOCATIONS else ()
    return Build(_adapt(program, target), target, allocator, flags)


def _rows(options: Options, target: Target) -> list[list[Build]]:
    """The programs' builds under each allocator."""
    allocators = dict.fromkeys([GREEDY, *options.allocators(COLORING)])
    programs = [*options.programs, EXCEPTIONS]
    return [[_build(p, target, each) for p in programs] for each in allocators]


def measure(options: Options) -> Report:
    rows = [row for target in options.targets(*LINUX) for row in _rows(options, target)]
    results = run_all(_measure, sum(rows, []), options.jobs)

    def over_greedy(row: list[Build], metric: str) -> str:
        mean = geometric_mean(
            results[build][metric] / results[replace(build, allocator=GREEDY)][metric]
            for build in row
        )
        return f"{mean:.3f}"

    def cells(row: list[Build]) -> list[str]:
        checked = [row[0].target.name, row[0].allocator.name, str(len(row))]
        checked += [over_greedy(row, "instructions"), over_greedy(row, "code_bytes")]
        if row[0].target not in _WITH_LOCATIONS:
            return [*checked, "", ""]
        total = {key: sum(results[build][key] for build in row) for key in _STATISTICS}
        return [
            *checked,
            f"{total['variables_with_location'] / total['variables']:.1%}",
            f"{total['scope_bytes_covered'] / total['scope_bytes']:.1%}",
        ]

    table = Table(
        "Programs built with -O2 whose output is right: two means over Greedy's, "
        "then debug locations",
        [
            *("target", "allocator", "programs", "executed instructions", "code size"),
            *("variables located", "scope covered"),
        ],
        [cells(row) for row in rows],
    )
    data = [build.record(result) for build, result in results.items()]
    return Report([table] if rows else [], {"measurements": data})

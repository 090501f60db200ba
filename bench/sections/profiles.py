"""What a profile saves on R0, when it comes from a run on other input"""

import json
from pathlib import Path

from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, means, ratio_table
from bench.targets import LLVM_BIN, R0, R0_SIM
from utils.harness import cache, inputs
from utils.harness.catalog import PROGRAMS
from utils.harness.process import HarnessError, fetch_source, run
from utils.harness.programs import Program, Run

TRAINING_SEED = 77
# A script makes its own data, from a seed in its text.
SCRIPT_SEEDS = {"lua": b"seed = 42", "sqlite": b"1, 12345", "duktape": b"state = 1"}
OTHER_FILES = {"jpeg": ("qhull", "html/normal_voronoi_knauss_oesterle.jpg")}
# There is no other input for these.
LEFT_OUT = ("tommath", "truetype")


def _training_input(program: Program, each: Run) -> bytes:
    if program.name in OTHER_FILES:
        package, path = OTHER_FILES[program.name]
        return (fetch_source(package) / path).read_bytes()
    if seed := SCRIPT_SEEDS.get(program.name):
        return each.input().replace(seed, seed + b"7")
    before = inputs.SEED.set(TRAINING_SEED)
    try:
        return each.stdin()
    finally:
        inputs.SEED.reset(before)


def _compile(program: Program, output: Path, *flags: str) -> Path:
    language = ["--driver-mode=g++"] * program.is_cxx()
    options = ["-O2", *language, *program.flags(), *flags]
    run([*R0.driver(), *options, *program.sources(), "-o", output])
    return output


def _train(program: Program, folder: Path) -> Path:
    flags = ["-fprofile-generate=raw", f"-DWORKLOAD_SEED={TRAINING_SEED}"]
    built = _compile(program, folder / "instrumented", *flags)
    for each in program.runs:
        typed = _training_input(program, each)
        output = run([R0_SIM, built, *each.arguments], stdin=typed, cwd=folder)
        if output == program.expected(each):
            raise HarnessError("its training run is the same as the measured one")
    run([LLVM_BIN / "llvm-profdata", "merge", "raw", "-o", "profile"], cwd=folder)
    return folder / "profile"


def _count_cycles(program: Program, folder: Path, *flags: str) -> int:
    _compile(program, folder / "program", *flags)
    cycles = 0
    for each in program.runs:
        command = [str(R0_SIM), "--fixed-time=0", "--stats=stats", "./program"]
        program.check_run(command, each, folder)
        cycles += json.loads((folder / "stats").read_text())["cycles"]
    return cycles


def _compare(name: str) -> list[int]:
    """The cycles without a profile, and with one."""
    program = PROGRAMS[name]

    def make(folder: Path) -> None:
        use = f"-fprofile-use={_train(program, folder)}"
        cycles = [_count_cycles(program, folder), _count_cycles(program, folder, use)]
        (folder / "cycles").write_text(json.dumps(cycles))

    tools = [R0.clang, *R0.plugins, *R0.runtime_files("*.a"), Path(__file__)]
    folder = cache.entry(f"{name}-profile", [*tools, *program.ingredients()], make)
    return list(json.loads((folder / "cycles").read_text()))


def measure(options: Options) -> Report:
    names = [each.name for each in options.programs if each.name not in LEFT_OUT]
    if not options.targets(R0) or not names:
        return Report([], None)
    cycles = run_all(_compare, names, options.jobs)
    ratios = {PROGRAMS[name]: new / old for name, (old, new) in cycles.items()}
    table = ratio_table(
        "Cycles at -O2 with -fprofile-use, over those without",
        {"with a profile": ratios},
        {"cycles without": lambda program: cycles[program.name][0]},
    )
    return Report([table], {"cycles": cycles, "means": means(ratios)})

"""Random programs print what they print with memory reply words.

A case is a batch of programs under one choice of compiler flags. Each program then
runs on a machine of its own, and its peak is checked against the depth report.
"""

import functools
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case, Failure
from conformance.suites.sregs import generator
from conformance.toolchain import ALLOCATORS, Toolchain, mllvm
from utils.harness.process import Command, run

COUNT = 5000
THROWING_COUNT = 1000
BATCH = 20
LAYOUTS = ("packed", "early", "packed", "frame")
LANGUAGES = ("c", "cpp")
MAX_CYCLES = 10**8

# The passes that move code between functions, each made as eager as it can be.
MOVERS = (
    ("-hot-cold-split", "-hotcoldsplit-threshold=-100", "-hotcoldsplit-max-params=20"),
    ("-ir-outliner", "-ir-outlining-no-cost"),
    ("-enable-partial-inlining", "-outline-region-freq-percent=0"),
    ("-enable-merge-functions",),
    ("-enable-machine-outliner", "-enable-split-machine-functions"),
    ("-inline-threshold=1000",),
)


def _build(compiler: Command, source: Path, name: str, flags: list[str]) -> Path:
    # The programs abandon requests and wait for nothing on purpose.
    program = source.with_name(name)
    include = f"-I{Path(__file__).parent}"
    language = ["-fopenmp-simd", *["-std=c++20"] * (source.suffix == ".cpp")]
    run([*compiler, "-w", include, *language, *flags, source, "-o", program])
    return program


def _choose_flags(choose: random.Random, layout: str, granule: int) -> list[str]:
    level = choose.choice(["-O0", "-O1", "-O2", "-O2", "-O3", "-Os", "-Oz"])
    lto = choose.choice(["", "", "", "-flto", "-flto=thin"])
    movers = [flag for flags in MOVERS if choose.random() < 0.4 for flag in flags]
    return f"{level} {lto}".split() + mllvm(
        *movers,
        f"-r0-sreg-layout={layout}",
        f"-r0-sreg-granule={granule}",
        f"-regalloc={choose.choice(ALLOCATORS)}",
    )


def _choose_machine(choose: random.Random) -> list[str]:
    order = choose.choice(["eager", "latest", "latest", "random"])
    seed = f":{choose.randrange(1000)}" * (order == "random")
    return [
        f"--sregs={choose.choice([0, 4, 16, 64])}",
        f"--async-order={order}{seed}",
        f"--async-latency={choose.choice([0, 100])}",
        f"--async-queue={choose.choice([4, 64, 64])}",
    ]


def _bounds(toolchain: Toolchain, program: Path, seeds: range) -> list[float]:
    roots = [f"--from={generator.entry(seed)}" for seed in seeds]
    report = run([toolchain.tool("r0-sreg-depth"), *roots, program]).decode()
    found = re.findall(r"^\w+: (?:at most (\d+)|unbounded)", report, re.MULTILINE)
    return [float(bound or "inf") for bound in found]


def _check(
    toolchain: Toolchain, seeds: range, layout: str, language: str, folder: Path
) -> None:
    throws = seeds.start >= COUNT
    source = folder / f"batch.{language}"
    source.write_text(generator.write_batch(seeds, language == "cpp", throws))
    # The reference is not what is under test, so it is spared the verifiers.
    plain = [toolchain.tool("r0-unknown-elf-clang")]
    reference = _build(plain, source, "words", ["-O0", "-DMEMORY_WORDS"])
    answers = toolchain.simulate(reference, MAX_CYCLES).splitlines(keepends=True)

    choose = random.Random(seeds.start)
    flags = _choose_flags(choose, layout, granule=choose.choice([1, 2, 4]))
    program = _build(toolchain.clang(), source, "sregs", flags)
    bounds = _bounds(toolchain, program, seeds)
    stats = folder / "stats.json"
    for seed, answer, bound in zip(seeds, answers, bounds, strict=True):
        machine = _choose_machine(choose)
        limits = [f"--max-cycles={MAX_CYCLES}", f"--stats={stats}"]
        printed = run([toolchain.tool("r0-sim"), *limits, *machine, program, str(seed)])
        peak = json.loads(stats.read_text())["sreg_peak"]
        where = f"program {seed}, with {' '.join(flags + machine)},"
        if printed != answer:
            raise Failure(f"{where} printed {printed!r} and not {answer!r}")
        if peak > bound:
            raise Failure(f"{where} held {peak} SRegs, over its bound of {bound:g}")


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for number, first in enumerate(range(0, COUNT + THROWING_COUNT, BATCH)):
        seeds, layout = range(first, first + BATCH), LAYOUTS[number % len(LAYOUTS)]
        language = LANGUAGES[number // len(LAYOUTS) % len(LANGUAGES)]
        kind, language = ("random", language) if first < COUNT else ("throwing", "cpp")
        test = functools.partial(_check, toolchain, seeds, layout, language)
        yield Case(f"{kind}-{layout}/{first}.{language}", test)

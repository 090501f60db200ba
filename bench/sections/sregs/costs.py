"""What one build costs."""

import json
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.sections.sregs.build import MALLOC, Build
from bench.targets import LLVM_BIN, R0_SIM
from utils.harness.process import BUILD, run

REPLY_COSTS = (0, 2, 10, 50)
FAR_COSTS = (0, 1, 5, 20, 100)
REPLY_COST, FAR_COST = 10, 20

# Moves of ssp, handles made from it, and drains.
_SREG_ALLOCATOR = re.compile(r"\s(addi?\s.*\bssp\b|sclear\s|swait\s+r0,)")
_HARNESS = ("main", "prepare", "checksum")


@dataclass(frozen=True)
class Costs:
    checksum: int
    cycles: int
    allocator_instructions: int
    peak_sregs: int
    code_bytes: int
    cycles_by_reply_cost: dict[int, int]
    cycles_by_far_cost: dict[int, int]


def _simulate(
    program: Path, *flags: str, reply: int = REPLY_COST, far: int = FAR_COST
) -> list[int]:
    costs = f"--memory-reply-cost={reply}", f"--far-cost={far}"
    return [int(word) for word in run([R0_SIM, *costs, *flags, program]).split()]


def _symbols(*files: Path) -> Iterator[tuple[str, range]]:
    """Each symbol in the code, with the addresses that it covers."""
    listing = run([LLVM_BIN / "llvm-nm", "--portability", *files]).decode()
    for name, start, size in re.findall(r"^(\S+) [tT] (\w+) (\w+)$", listing, re.M):
        yield name, range(int(start, 16), int(start, 16) + int(size, 16))


def _executions(callgrind: str) -> Counter[int]:
    # The line after `calls=` is a callee's cost, not the instruction's own.
    own = re.sub(r"^calls=.*\n.*\n", "", callgrind, flags=re.M)
    found = re.findall(r"^(0x\w+) \d+ \d+ (\d+)", own, re.M)
    return Counter({int(address, 16): int(count) for address, count in found})


def _is_allocator(symbol: str) -> bool:
    return re.fullmatch(r"allocator\d+", symbol) is not None


def _allocator_addresses(program: Path, functions: set[str]) -> set[int]:
    listing = run([BUILD / "bin" / "r0-objdump", "-d", program]).decode()
    found = {
        int(line.split(":")[0], 16)
        for line in listing.splitlines()
        if _SREG_ALLOCATOR.search(line)
    }
    addresses: set[int] = set()
    for name, span in _symbols(program):
        if _is_allocator(name):
            addresses.update(span)
        elif name in functions:
            addresses.update(found.intersection(span))
    return addresses


def _measure(build: Build, folder: Path) -> Costs:
    program, objects = build.link(folder)
    stats, profile = folder / "stats", folder / "profile"
    checksum, cycles, _ = _simulate(
        program, f"--stats={stats}", f"--callgrind={profile}"
    )
    peak = json.loads(stats.read_text())["sreg_peak"]
    if build.method == MALLOC:
        # The simulator sees the whole pool. Counting would slow the real build.
        (folder / "counted").mkdir()
        peak = _simulate(build.link(folder / "counted", "-DCOUNT_PEAK")[0])[2]

    functions = {name for name, _ in _symbols(*objects) if not _is_allocator(name)}
    functions.difference_update(_HARNESS)
    executions = _executions(profile.read_text())
    return Costs(
        checksum,
        cycles,
        sum(executions[at] for at in _allocator_addresses(program, functions)),
        peak,
        sum(len(span) for name, span in _symbols(program) if name in functions),
        {cost: _simulate(program, reply=cost)[1] for cost in REPLY_COSTS},
        {cost: _simulate(program, far=cost)[1] for cost in FAR_COSTS},
    )


def measure_build(build: Build) -> Costs:
    with tempfile.TemporaryDirectory() as folder:
        return _measure(build, Path(folder))

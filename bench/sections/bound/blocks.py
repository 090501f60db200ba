"""How often each block really runs, as the allocator sees the blocks.

With the passes that reshape the blocks turned off, a listing has them in the
allocator's order. Each gets a `nop`, whose line the profilers then count.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from bench.build import Build
from bench.targets import R0_SIM
from utils.harness import cache
from utils.harness.process import run

_KEEP_BLOCKS = (
    *("-disable-branch-fold", "-disable-tail-duplicate", "-disable-block-placement"),
    "-enable-shrink-wrap=false",
)
_BLOCK = re.compile(rb"^(?:# %bb\.\d+|\.LBB\d+_\d+):.*\n", re.M)
_FUNCTION = re.compile(rb"\t\.type\t(\S+),@function")
_COUNTER = b"\tnop # counter"
_LISTING, _PROFILE = "counted.s", "profile"


@dataclass(frozen=True)
class Counts:
    instructions: int
    blocks: list[int]


def read_profile(text: str, source: str) -> Counter[int]:
    """Instructions executed at each line of `source`, by callgrind or cachegrind."""
    # Callgrind's lines begin with an address, and name a file by a number later on.
    is_callgrind = text.startswith("# callgrind")
    line_at, count_at = (1, 3) if is_callgrind else (0, 1)
    counts: Counter[int] = Counter()
    names: dict[str, str] = {}
    file = previous = ""
    for line in text.splitlines():
        if named := re.match(r"(c?)f[lie]=(\(\d+\))? ?(.*)", line):
            name = names.setdefault(named[2], named[3]) if named[2] else named[3]
            file = file if named[1] else name
        elif line[:1].isdigit() and not previous.startswith("calls="):
            if Path(file).name == source:
                fields = line.split()
                counts[int(fields[line_at])] += int(fields[count_at])
        previous = line
    return counts


def _profile(build: Build, folder: Path) -> Counter[int]:
    target = build.target
    runner: list[str | Path] = [R0_SIM, "--fixed-time=0", f"--callgrind={_PROFILE}"]
    if not target.is_r0():
        runner = ["valgrind", "--quiet", "--tool=cachegrind", "--cache-sim=no"]
        runner += ["--branch-sim=yes", f"--cachegrind-out-file={_PROFILE}"]
    inputs = build.link_arguments(folder / _LISTING)
    run([*target.driver(), "-gdwarf-4", *inputs, "-o", folder / "program"])
    lines: Counter[int] = Counter()
    for each in build.program.runs:
        build.program.check_run([*runner, "./program"], each, cwd=folder)
        lines += read_profile((folder / _PROFILE).read_text(), _LISTING)
    return lines


def _by_function(listing: bytes, lines: Counter[int]) -> Iterator[tuple[str, Counts]]:
    name, instructions = "", 0
    blocks: list[int] = []
    for number, line in enumerate(listing.splitlines(), 1):
        if begun := _FUNCTION.match(line):
            name, instructions, blocks = begun[1].decode(), 0, []
        elif line == _COUNTER:
            blocks.append(lines[number])
        elif line.startswith(b".Lfunc_end") and instructions:
            yield name, Counts(instructions, blocks)
        else:
            instructions += lines[number]


def count_blocks(build: Build) -> dict[str, Counts]:
    """The counts of each function that runs."""
    plain = replace(build, allocator=build.allocator.with_flags("plain", *_KEEP_BLOCKS))

    def make(folder: Path) -> None:
        text = plain.assembly().read_bytes()
        listing = _BLOCK.sub(lambda label: label[0] + _COUNTER + b"\n", text)
        (folder / _LISTING).write_bytes(listing)
        found = _by_function(listing, _profile(build, folder))
        counts = {name: vars(each) for name, each in found}
        (folder / "counts.json").write_text(json.dumps(counts))

    key: list[cache.Ingredient] = [plain.assembly()]
    for each in build.program.runs:
        key += [each.input(), *each.arguments]
    folder = cache.entry(f"{build.program.name}-blocks", key, make)
    counts = json.loads((folder / "counts.json").read_text())
    return {name: Counts(**each) for name, each in counts.items()}

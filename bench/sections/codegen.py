"""Instructions emitted for LLVM's own CodeGen tests, over Greedy's"""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from bench.allocators import COLORING, Allocator, registered
from bench.assembly import count_instructions
from bench.llc import LLC
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, Table
from utils.harness import cache
from utils.harness.codegen_tests import CodeGenTest, codegen_tests
from utils.harness.process import HarnessError, run

# The tests give their own flags, so Greedy gets no others.
_GREEDY = registered("greedy")
# Vector tuples would otherwise hide among their targets' other tests.
_APART = {"AArch64": "SVE", "Thumb2": "MVE"}
_BATCH = 200
_TIMEOUT = 120


@dataclass(frozen=True)
class Batch:
    group: str
    tests: tuple[CodeGenTest, ...]
    allocator: Allocator

    def __str__(self) -> str:
        return f"{self.group} from {self.tests[0].name} with {self.allocator.name}"


def _group(test: CodeGenTest) -> str:
    extension = _APART.get(test.folder)
    if extension and re.search(extension, test.name, re.IGNORECASE):
        return extension
    return test.folder


def _count(test: CodeGenTest, allocator: Allocator, folder: Path) -> int | None:
    """None if llc fails. `./r0 conformance llvm-codegen` judges such files."""
    module, flags = test.prepare()
    flags += [f"-load={plugin}" for plugin in allocator.plugins]
    command: list[str | Path] = [LLC, *flags, *allocator.flags, "-o", "-"]
    try:
        assembly = run(command, stdin=module, cwd=folder, timeout=_TIMEOUT)
    except HarnessError:
        return None
    return count_instructions(assembly.decode("latin-1"))


def _measure(batch: Batch) -> list[int | None]:
    allocator = batch.allocator

    def make(folder: Path) -> None:
        counts = [_count(test, allocator, folder) for test in batch.tests]
        (folder / "counts.json").write_text(json.dumps(counts))

    key: list[cache.Ingredient] = [LLC, *allocator.plugins, *allocator.flags]
    key += [test.path for test in batch.tests]
    counts = cache.entry("codegen-tests", key, make) / "counts.json"
    return list(json.loads(counts.read_text()))


def measure(options: Options) -> Report:
    groups = defaultdict(list)
    for test in codegen_tests():
        groups[_group(test)].append(test)
    others = options.allocators(COLORING)
    batches = [
        Batch(group, tuple(tests[slice(first, first + _BATCH)]), allocator)
        for group, tests in groups.items()
        for first in range(0, len(tests), _BATCH)
        for allocator in (_GREEDY, *others)
    ]
    # By group, test and allocator.
    counts: dict[str, dict[str, dict[str, int]]] = {
        group: defaultdict(dict) for group in groups
    }
    for batch, found in run_all(_measure, batches, options.jobs).items():
        for test, count in zip(batch.tests, found):
            if count:
                counts[batch.group][test.name][batch.allocator.name] = count

    names = [*dict.fromkeys(each.name for each in (_GREEDY, *others))]
    rows = []
    for group, files in counts.items():
        if shared := [each for each in files.values() if len(each) == len(names)]:
            base, *totals = (sum(each[name] for each in shared) for name in names)
            ratios = (f"{total / base:.3f}" for total in totals)
            rows.append([group, f"{len(shared):,}", f"{base:,}", *ratios])
    table = Table(
        "Instructions in the files that every allocator compiles, over Greedy's",
        ["tests", "files", "Greedy's count", *names[1:]],
        rows,
    )
    return Report([table], counts)

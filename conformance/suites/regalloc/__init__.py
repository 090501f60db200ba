"""Random functions under the colouring allocator, on many targets

A test is a batch of functions, named by its target and its first seed. Set
R0_COLORING_PLUGIN to try another build of the allocator than the toolchain's.
"""

import functools
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from conformance.case import Case, Failure
from conformance.suites.regalloc.generator import generate
from conformance.suites.regalloc.targets import TARGETS
from conformance.suites.regalloc.tools import Tools
from conformance.suites.regalloc.verdict import judge
from conformance.toolchain import Toolchain
from utils.harness.process import HAS_R0

FUNCTIONS_PER_TARGET = 4800
BATCH = 50
COLUMNS = ("generated", "allocated", "run", "unverified", "later", "refused")


def _check(tools: Tools, seeds: range, folder: Path) -> Counter[str]:
    counts = Counter(dict.fromkeys(COLUMNS, 0))
    counts["generated"] = len(seeds)
    counts.update(judge(tools, [generate(tools.target, s) for s in seeds], folder))
    # A plugin that does not load, or IR that does not parse, must not pass.
    if counts["refused"] > len(seeds) // 4:
        raise Failure(f"no allocator compiles {counts['refused']} of these")
    return counts


def cases(toolchain: Toolchain) -> Iterator[Case]:
    for target in TARGETS:
        tools = Tools(toolchain, target)
        if tools.is_r0 and not HAS_R0:
            continue
        for first in range(0, FUNCTIONS_PER_TARGET, BATCH):
            test = functools.partial(_check, tools, range(first, first + BATCH))
            yield Case(f"{target.name}/{first}", test)

"""What each improvement of the colouring allocator buys"""

import re

from bench.allocators import COLORING
from bench.comparison import Comparison
from bench.llc import LLC
from bench.options import Options
from bench.report import Report
from bench.targets import COLORING_PLUGIN
from utils.harness.process import HarnessError, run

_FLAG = "-coloring-disable"


def _improvements() -> list[str]:
    """Asks the allocator, so that the list is stated once."""
    usage = run([LLC, f"-load={COLORING_PLUGIN}", "-help-hidden"]).decode()
    values = re.search(rf"{_FLAG}\b.*\n((?: +=.*\n)+)", usage)
    if not values:
        raise HarnessError(f"{COLORING_PLUGIN} has no {_FLAG} flag")
    names = re.findall(r"^ +=(\S+) +- +(?!No effect)\S", values[1], re.M)
    return sorted(names, key=lambda name: name == "all")


def measure(options: Options) -> Report:
    allocators = [COLORING] + [
        COLORING.with_flags(f"without {name}", f"{_FLAG}={name}")
        for name in _improvements()
    ]
    comparison = Comparison(options, allocators)
    return Report(comparison.mean_tables(), comparison.data())

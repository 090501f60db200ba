"""What an interrupt and a switch cost, and what overlapping waits saves"""

import tempfile
from pathlib import Path

from bench.options import Options
from bench.report import Report, Table
from bench.targets import R0, R0_SIM
from utils.harness.process import run

_LATENCIES = (100, 300, 1000, 10000)


def _measure(source: str, *runs: str) -> list[dict[str, int]]:
    """The `name: cycles` lines that a program prints, under each option."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "program"
        flags = ["-O2", "-pthread"]
        run([*R0.driver(), *flags, Path(__file__).with_name(source), "-o", program])
        outputs = [run([R0_SIM, option, program]).decode() for option in runs]
    lines = [[line.split(": ") for line in text.splitlines()] for text in outputs]
    return [{name: int(cycles) for name, cycles in each} for each in lines]


def measure(options: Options) -> Report:
    if not options.targets(R0):
        return Report([], None)
    [costs] = _measure("costs.c", "--async-latency=100")
    overlap = _measure("overlap.c", *(f"--async-latency={n}" for n in _LATENCIES))
    tables = [
        Table("Costs", ["", "cycles"], [[name, str(n)] for name, n in costs.items()]),
        Table(
            "Cycles for eight workers that each fetch and use 64 blocks",
            ["latency", "in turn", "as threads", "threads over in turn"],
            [
                [
                    str(latency),
                    *(f"{cycles:,}" for cycles in each.values()),
                    f"{each['as threads'] / each['in turn']:.2f}",
                ]
                for latency, each in zip(_LATENCIES, overlap)
            ],
        ),
    ]
    return Report(tables, {"costs": costs, "overlap": dict(zip(_LATENCIES, overlap))})

"""A sweep of Greedy's flags, against those that the other sections give it"""

from dataclasses import replace

from bench.allocators import GREEDY
from bench.comparison import Comparison
from bench.llc import LLC
from bench.options import Options
from bench.report import Report
from utils.harness.process import run

_FLAGS = (
    *(
        f"-regalloc-csr-first-time-cost={cost}"
        for cost in (0, 16384, 20000, 24576, 32768, 49152, 65536, 131072)
    ),
    "-split-spill-mode=size",
    "-split-threshold-for-reg-with-hint=100",
    "-enable-deferred-spilling",
    "-enable-local-reassign",
    "-greedy-regclass-priority-trumps-globalness",
    "-greedy-reverse-local-assignment",
)


def measure(options: Options) -> Report:
    # Choosing the baseline's flags is tuning too.
    programs = [each for each in options.programs if not each.held_out]
    usage = run([LLC, "-help-hidden"]).decode()
    known = [flag for flag in _FLAGS if flag.partition("=")[0] in usage]
    allocators = [GREEDY.with_flags(flag, flag) for flag in known]
    comparison = Comparison(replace(options, programs=programs), allocators)
    return Report(comparison.mean_tables(), comparison.data())

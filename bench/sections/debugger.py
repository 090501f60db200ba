"""What running to a breakpoint costs, beside a plain run"""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from bench.allocators import GREEDY
from bench.build import Build
from bench.options import Options
from bench.report import Report, Table
from bench.targets import R0, R0_SIM
from utils.harness.catalog import PROGRAMS
from utils.harness.process import HarnessError
from utils.harness.programs import WORKLOADS
from utils.harness.remote import Remote, read_symbols

_ROUNDS = 9
_PC = 32


def _time(lua: Path, packets: Sequence[str], goal: int) -> float:
    """The simulator's processor time. Without packets, there is no debugger."""
    command = [str(R0_SIM), *(["--gdb=-"] if packets else []), str(lua), "mix.lua"]
    pipe, ignored = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(
        command,
        cwd=WORKLOADS,
        stdin=pipe,
        stdout=pipe if packets else ignored,
        stderr=ignored,
    ) as simulator:
        if packets:
            stub = Remote.over_pipes(simulator)
            replies = {stub.ask(packet) for packet in packets}
            stub.ask("c")
            if replies != {"OK"} or stub.register(_PC) != goal:
                raise HarnessError("Lua did not stop at the breakpoint")
            stub.ask("vKill")
        _, status, usage = os.wait4(simulator.pid, 0)
    if status:
        raise HarnessError(f"{' '.join(command)} failed")
    return float(usage.ru_utime + usage.ru_stime)


def measure(options: Options) -> Report:
    if not options.targets(R0):
        return Report([], None)
    lua = Build(PROGRAMS["lua"], R0, GREEDY).executable()
    symbols = read_symbols(lua)
    goal = symbols["exit"]
    stop = f"Z0,{goal:x},4"
    runs: dict[str, list[str]] = {
        "plain": [],
        "to a breakpoint on exit": [stop],
        "and with a watchpoint": [stop, f"Z2,{symbols['_impure_ptr']:x},4"],
    }
    # They take turns, so they meet the same load.
    rounds = [
        {name: _time(lua, packets, goal) for name, packets in runs.items()}
        for _ in range(_ROUNDS)
    ]
    least = {name: min(times[name] for times in rounds) for name in runs}
    table = Table(
        f"Processor time for Lua, the least of {_ROUNDS} runs",
        ["run", "s", "over plain"],
        [[name, f"{s:.3f}", f"{s / least['plain']:.2f}"] for name, s in least.items()],
    )
    return Report([table], least)

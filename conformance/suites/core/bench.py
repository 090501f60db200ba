"""Builds the reference core's test bench, and runs programs on it."""

import functools
import re
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from conformance.case import Failure
from conformance.suites.core import faults
from conformance.toolchain import Toolchain
from utils.harness import cache
from utils.harness.process import ROOT, Command, install_packages, run
from utils.harness.programs import RUN_TIMEOUT

CORE = ROOT / "examples" / "core"


@dataclass(frozen=True)
class Bench:
    program: Path

    def attempt(
        self, *words: str | Path, stdin: Path = Path("/dev/null")
    ) -> subprocess.CompletedProcess[bytes]:
        """Input comes from a file, so that the run repeats exactly."""
        with stdin.open() as typed:
            command = [self.program, *words]
            return subprocess.run(
                command, stdin=typed, capture_output=True, timeout=RUN_TIMEOUT
            )

    def run(
        self, *words: str | Path, stdin: Path = Path("/dev/null")
    ) -> tuple[bytes, Counter[str]]:
        """The output and the counts of a program that must exit with 0."""
        done = self.attempt(*words, stdin=stdin)
        report = done.stderr.decode(errors="replace")
        if done.returncode:
            raise Failure(f"exit status {done.returncode} from {words}\n{report}")
        counts = re.findall(r"(\d+) (\w+)", report)
        return done.stdout, Counter({name: int(count) for count, name in counts})


@functools.cache
def build(toolchain: Toolchain, with_faults: bool = False) -> Bench:
    sources = sorted(CORE.glob("*.sv*"))
    script = toolchain.tool("r0-lockstep")

    def make(folder: Path) -> None:
        flags: Command = []
        if with_faults:
            faults.write_faulty_copy(sources, folder)
            flags = ["-Wno-lint", "-Wno-WIDTHCONCAT"]
        modules = sorted((folder if with_faults else CORE).glob("*.sv"))
        run([script, "-o", folder, *flags, *modules])

    install_packages("verilator", "g++", "make")
    headers = sorted(toolchain.prefix.glob("include/r0/*.h"))
    changes = repr(faults.FAULTS) if with_faults else ""
    key: list[cache.Ingredient] = [str(script), script, *headers, *sources, changes]
    return Bench(cache.entry("core", key, make) / "lockstep")

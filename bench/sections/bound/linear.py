"""A linear program, solved by COIN-OR's CLP."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from utils.harness import cache
from utils.harness.process import HarnessError, install_packages, run

# A sum of variables, each with its factor.
Terms = list[tuple[float, str]]


def times(factor: float, terms: Terms) -> Terms:
    return [(factor * own, name) for own, name in terms]


def _text(terms: Iterable[tuple[float, str]]) -> str:
    merged: dict[str, float] = defaultdict(float)
    for factor, name in terms:
        merged[name] += factor
    return "\n".join(f" {factor:+.12g} {name}" for name, factor in merged.items())


class LinearProgram:
    """Its variables are never negative."""

    def __init__(self) -> None:
        self.constant = 0.0
        self._objective: Terms = []
        self._rows: list[str] = []
        self._count = 0

    def variable(self) -> Terms:
        self._count += 1
        self._objective.append((0, f"x{self._count}"))
        return [(1, f"x{self._count}")]

    def charge(self, price: float, terms: Terms) -> None:
        self._objective += times(price, terms)

    def at_most(self, terms: Terms, limit: float) -> None:
        if terms:
            self._rows.append(f"r{len(self._rows)}:{_text(terms)} <= {limit}")

    def charge_excess(self, price: float, terms: Terms, limit: float = 0) -> None:
        """Charges for each unit by which the sum is over `limit`."""
        if price and any(factor > 0 for factor, _ in terms):
            excess = self.variable()
            self.charge(price, excess)
            self.at_most(terms + times(-1, excess), limit)

    def minimum(self) -> float:
        if not self._rows:
            return self.constant
        text = "\n".join(
            ["Minimize", f"cost:{_text(self._objective)}", "Subject To"]
            + [*self._rows, "End", ""]
        )

        def solve(folder: Path) -> None:
            install_packages("coinor-clp")
            with tempfile.NamedTemporaryFile("w", suffix=".lp") as file:
                print(text, file=file, flush=True)
                said = run(["clp", file.name, "-dualSimplex"]).decode()
            found = re.search(r"^Optimal objective +(\S+)", said, re.M)
            if not found:
                raise HarnessError(f"clp found no optimum:\n{said[-500:]}")
            (folder / "minimum").write_text(found[1])

        solved = cache.entry("linear-program", [text], solve)
        return self.constant + float((solved / "minimum").read_text())

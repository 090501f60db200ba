"""Writes a function's IR, and turns its variables into SSA values on the way."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from conformance.suites.regalloc.values import Constant, Kind, Source, Variable


@dataclass(frozen=True)
class Edge:
    block: str
    values: dict[Variable, str]


@dataclass(frozen=True)
class Join:
    """A block that is not yet written, and the edges that lead to it so far."""

    label: str
    edges: list[Edge]


class Writer:
    def __init__(self, base: str) -> None:
        self.base = base  # the memory's address: an argument or a symbol
        self.lines = ["entry:"]
        self.block = "entry"
        self.values: dict[Variable, str] = {}
        self.pads: list[Join] = []
        self.loop_exits: list[Join] = []
        self.bundle = ""  # what a call inside a funclet must carry
        self._numbers = itertools.count()

    def name(self) -> str:
        return f"%v{next(self._numbers)}"

    def do(self, instruction: str) -> None:
        self.lines.append(f"  {instruction}")

    def let(self, instruction: str) -> str:
        name = self.name()
        self.do(f"{name} = {instruction}")
        return name

    def read(self, source: Source) -> str:
        return str(source) if isinstance(source, Constant) else self.values[source]

    def typed(self, source: Source) -> str:
        return f"{source.kind} {self.read(source)}"

    def address(self, offset: int) -> str:
        return self.let(f"getelementptr i8, ptr {self.base}, i32 {offset}")

    def load(self, kind: Kind, offset: int, how: str = "") -> str:
        place = f"ptr {self.address(offset)}, align {kind.alignment}"
        return self.let(f"load {how}{kind}, {place}")

    def store(self, kind: Kind, value: str, offset: int, how: str = "") -> None:
        place = f"ptr {self.address(offset)}, align {kind.alignment}"
        self.do(f"store {how}{kind} {value}, {place}")

    def join(self) -> Join:
        return Join(f"b{next(self._numbers)}", [])

    def edge_to(self, join: Join) -> str:
        """The operand of a terminator that leads there."""
        join.edges.append(Edge(self.block, self.values.copy()))
        return f"label %{join.label}"

    def jump(self, join: Join) -> None:
        self.do(f"br {self.edge_to(join)}")

    def enter(self, join: Join) -> None:
        self.block = join.label
        self.lines.append(f"{join.label}:")
        self.values = {}
        for variable, first in join.edges[0].values.items():
            incoming = {edge.values.get(variable) for edge in join.edges}
            if len(incoming) == 1:
                self.values[variable] = first
            elif None not in incoming:  # or it was a temporary of one path
                self.values[variable] = self.let(phi(variable, join.edges))


def phi(variable: Variable, edges: Sequence[Edge]) -> str:
    incoming = (f"[{edge.values[variable]}, %{edge.block}]" for edge in edges)
    return f"phi {variable.kind} {', '.join(incoming)}"

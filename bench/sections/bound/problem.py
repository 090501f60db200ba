"""An allocation problem and its solution, as -coloring-export writes them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

MEMORY_OP = 2  # an instruction and an access
SAVE = 2 * MEMORY_OP
SLOTS_PER_INSTRUCTION = 4

# How often each block runs.
Weights = Sequence[float]


@dataclass(frozen=True)
class Value:
    bank: int
    width: int
    remat: int

    def reload(self) -> int:
        return self.remat or MEMORY_OP


@dataclass(frozen=True)
class Span:
    value: int
    begin: int
    end: int
    block: int
    allowed: int
    defines: bool
    in_memory: int | None
    folds: bool
    hint: int
    partner: int | None
    place: int


@dataclass(frozen=True)
class Link:
    source: int
    target: int
    block: int | None


@dataclass(frozen=True)
class Move:
    value: int
    block: int
    source: int
    target: int


@dataclass(frozen=True)
class Problem:
    function: str
    prologue: int
    runs: Weights  # the allocator's estimates
    work: Sequence[int]  # each block's own instructions and accesses
    unsaved: Sequence[int]  # by bank
    values: Sequence[Value]
    spans: Sequence[Span]
    links: Sequence[Link]
    moves: Sequence[Move]

    def own_cost(self, weights: Weights) -> float:
        """What the function costs under any allocator."""
        return sum(work * weight for work, weight in zip(self.work, weights))

    def _move_cost(self, move: Move) -> int:
        if move.source and move.target:
            return 1
        return self.values[move.value].reload() if move.target else MEMORY_OP

    def _span_cost(self, span: Span) -> float:
        if not span.place:
            return span.in_memory or 0
        if span.partner is not None:
            # Each side of the copy counts half of it.
            return (self.spans[span.partner].place not in (0, span.place)) / 2
        return span.hint not in (0, span.place)

    def solution_cost(self, weights: Weights) -> float:
        """What the allocator's own solution adds."""
        saved = [0] * len(self.unsaved)
        for span in self.spans:
            bank = self.values[span.value].bank
            saved[bank] |= span.place & self.unsaved[bank]
        return (
            sum(self._move_cost(move) * weights[move.block] for move in self.moves)
            + sum(self._span_cost(span) * weights[span.block] for span in self.spans)
            + sum(lanes.bit_count() for lanes in saved) * SAVE * weights[self.prologue]
        )


def read(file: Path) -> Problem:
    data = json.loads(file.read_bytes())
    return Problem(
        data["function"],
        data["prologue"],
        [block["runs"] for block in data["blocks"]],
        [block["work"] for block in data["blocks"]],
        [bank["unsaved"] for bank in data["banks"]],
        [Value(**each) for each in data["values"]],
        [Span(**each) for each in data["spans"]],
        [Link(**each) for each in data["links"]],
        [Move(**each) for each in data["moves"]],
    )

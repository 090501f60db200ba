"""A lower bound on the cost of every solution to an allocation problem.

After Appel and George (2001), most registers lose their names. A span is in memory,
in some register that costs a save, in one that a copy of its value names, or in some
other; and it may be partly in each. So the bound sees every store, reload and save,
the copies between kinds of register, and those whose source lives on.
"""

import functools
import operator
from collections import defaultdict
from collections.abc import Iterator

from bench.sections.bound.linear import LinearProgram, Terms, times
from bench.sections.bound.problem import (
    MEMORY_OP,
    SAVE,
    SLOTS_PER_INSTRUCTION,
    Link,
    Problem,
    Span,
    Weights,
)

_SAVED, _FREE = slice(0, 1), slice(1, None)


def _overlap(one: Span, other: Span) -> bool:
    return one.begin < other.end and other.begin < one.end


def _kinds(problem: Problem) -> list[list[int]]:
    """By value, sets of lanes that do not overlap. The first costs a save."""
    kinds = [[problem.unsaved[value.bank]] for value in problem.values]
    for span in problem.spans:
        if span.hint and not span.hint & sum(kinds[span.value]):
            kinds[span.value].append(span.hint)
    return [[*each, ~sum(each)] for each in kinds]


def _cliques(problem: Problem, bank: int) -> Iterator[set[int]]:
    """The largest sets of spans that overlap."""
    events = sorted(
        event
        for index, span in enumerate(problem.spans)
        if problem.values[span.value].bank == bank
        for event in ((span.begin, True, index), (span.end, False, index))
    )
    live: set[int] = set()
    grown = False
    for _, begins, index in events:
        if grown and not begins:
            yield live
        grown = begins
        live ^= {index}


class _Relaxation:
    def __init__(self, problem: Problem, weights: Weights) -> None:
        self.problem, self.weights, self.program = problem, weights, LinearProgram()
        self.kinds = _kinds(problem)
        # By span: how far it is in each kind of register, and has an outdated slot.
        self.shares: list[list[Terms]] = []
        self.stale: list[Terms] = []
        for index in range(len(problem.spans)):
            self._add_span(index)
        self._add_copies()
        self._add_folds()
        for link in problem.links:
            self._add_link(link)
        for bank in range(len(problem.unsaved)):
            self._add_capacities(bank)

    def _lanes(self, index: int) -> list[int]:
        span = self.problem.spans[index]
        return [span.allowed & kind for kind in self.kinds[span.value]]

    def _held(self, index: int, kinds: slice = slice(None)) -> Terms:
        return [term for share in self.shares[index][kinds] for term in share]

    def _add_span(self, index: int) -> None:
        span, program = self.problem.spans[index], self.program
        self.shares.append(
            [program.variable() if lanes else [] for lanes in self._lanes(index)]
        )
        held, weight = self._held(index), self.weights[span.block]
        program.at_most(held, 1)
        if span.in_memory is None:
            program.at_most(times(-1, held), -1)
        else:
            program.constant += span.in_memory * weight
            program.charge(-span.in_memory * weight, held)

        if self.problem.values[span.value].remat or not held:
            self.stale.append([])
        elif span.defines:
            self.stale.append(held)
        else:
            self.stale.append(program.variable())
            program.at_most(self.stale[index] + times(-1, held), 0)

    def _add_copies(self) -> None:
        spans, program = self.problem.spans, self.program
        fixed = (link for link in self.problem.links if link.block is None)
        stays = {link.source: link.target for link in fixed}
        for index, span in enumerate(spans):
            weight, other = self.weights[span.block], span.partner
            if other is None:
                for lanes, share in zip(self._lanes(index), self.shares[index]):
                    if span.hint and not span.hint & lanes:
                        program.charge(weight, share)
            elif (span.begin, index) < (spans[other].begin, other):
                # This is the source. The copy stays if any of these pairs holds.
                pairs = [
                    self._held(index, _SAVED) + self._held(other, _FREE),
                    self._held(index, _FREE) + self._held(other, _SAVED),
                ]
                if index in stays and _overlap(spans[stays[index]], spans[other]):
                    pairs.append(self._held(stays[index]) + self._held(other))
                copy = program.variable()
                program.charge(weight, copy)
                for pair in pairs:
                    program.at_most(pair + times(-1, copy), 1)

    def _add_folds(self) -> None:
        """An instruction has one memory operand at most."""
        operands = defaultdict(list)
        for index, span in enumerate(self.problem.spans):
            if span.folds and span.in_memory is not None:
                operands[span.begin // SLOTS_PER_INSTRUCTION].append(index)
        for indices in operands.values():
            held = [term for index in indices for term in self._held(index)]
            if len(indices) > 1:
                self.program.at_most(times(-1, held), 1 - len(indices))

    def _add_link(self, link: Link) -> None:
        def charge_rise(price: int, before: Terms, after: Terms) -> None:
            rise = after + times(-1, before)
            if link.block is None:
                self.program.at_most(rise, 0)
            else:
                self.program.charge_excess(price * self.weights[link.block], rise)

        source, target = link.source, link.target
        for before, after in zip(self.shares[source], self.shares[target]):
            charge_rise(1, before, after)
        value = self.problem.values[self.problem.spans[source].value]
        charge_rise(value.reload() - 1, self._held(source), self._held(target))
        charge_rise(MEMORY_OP, self.stale[target], self.stale[source])

    def _add_capacities(self, bank: int) -> None:
        problem, program = self.problem, self.program
        saves = program.variable()
        program.charge(SAVE * self.weights[problem.prologue], saves)
        for clique in _cliques(problem, bank):
            for kinds in _SAVED, _FREE:
                demand: Terms = [
                    (problem.values[problem.spans[index].value].width, name)
                    for index in sorted(clique)
                    for _, name in self._held(index, kinds)
                ]
                offered = (sum(self._lanes(index)[kinds]) for index in clique)
                supply = functools.reduce(operator.or_, offered).bit_count()
                if sum(width for width, _ in demand) > supply:
                    program.at_most(demand, supply)
                if kinds is _SAVED and demand:
                    program.at_most([*demand, *times(-1, saves)], 0)


def lower_bound(problem: Problem, weights: Weights) -> float:
    # The solver's tolerances suit numbers near 1.
    unit = max(weights[0], 1)
    return unit * _Relaxation(problem, [w / unit for w in weights]).program.minimum()

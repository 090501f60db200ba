"""A lower bound on the cost of every solution to an allocation problem.

After Appel and George (2001), registers lose their names. A span is in memory, in
some register that costs no save, or in some register that does; and it may be partly
in each. So the bound sees every store, reload and save, but only those copies that go
from the one kind of register to the other.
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
    Weights,
)

_FREE, _SAVED = _KINDS = 0, 1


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
        # By span: how far it is in each kind of register, and has an outdated slot.
        self.kinds: list[list[Terms]] = []
        self.stale: list[Terms] = []
        for index in range(len(problem.spans)):
            self._add_span(index)
        self._add_copies()
        self._add_folds()
        for link in problem.links:
            self._add_link(link)
        for bank in range(len(problem.unsaved)):
            self._add_capacities(bank)

    def _lanes(self, index: int, kind: int) -> int:
        span = self.problem.spans[index]
        unsaved = self.problem.unsaved[self.problem.values[span.value].bank]
        return span.allowed & (unsaved if kind == _SAVED else ~unsaved)

    def _held(self, index: int) -> Terms:
        return self.kinds[index][_FREE] + self.kinds[index][_SAVED]

    def _add_span(self, index: int) -> None:
        span, program = self.problem.spans[index], self.program
        self.kinds.append(
            [program.variable() if self._lanes(index, kind) else [] for kind in _KINDS]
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
        for index, span in enumerate(self.problem.spans):
            weight = self.weights[span.block]
            for kind in _KINDS:
                own = self.kinds[index][kind]
                if span.partner is not None:
                    other = self.kinds[span.partner][1 - kind]
                    if index < span.partner and own and other:
                        self.program.charge_excess(weight, own + other, 1)
                elif span.hint and not span.hint & self._lanes(index, kind):
                    self.program.charge(weight, own)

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
        for kind in _KINDS:
            charge_rise(1, self.kinds[source][kind], self.kinds[target][kind])
        value = self.problem.values[self.problem.spans[source].value]
        charge_rise(value.reload() - 1, self._held(source), self._held(target))
        charge_rise(MEMORY_OP, self.stale[target], self.stale[source])

    def _add_capacities(self, bank: int) -> None:
        problem, program = self.problem, self.program
        saves = program.variable()
        program.charge(SAVE * self.weights[problem.prologue], saves)
        for clique in _cliques(problem, bank):
            for kind in _KINDS:
                demand = [
                    (problem.values[problem.spans[index].value].width, name)
                    for index in sorted(clique)
                    for _, name in self.kinds[index][kind]
                ]
                offered = (self._lanes(index, kind) for index in clique)
                supply = functools.reduce(operator.or_, offered).bit_count()
                if sum(width for width, _ in demand) > supply:
                    program.at_most([*demand], supply)
                if kind == _SAVED and demand:
                    program.at_most([*demand, *times(-1, saves)], 0)


def lower_bound(problem: Problem, weights: Weights) -> float:
    # The solver's tolerances suit numbers near 1.
    unit = max(weights[0], 1)
    return unit * _Relaxation(problem, [w / unit for w in weights]).program.minimum()

"""The lower bound, against an exhaustive search of tiny random problems."""

import itertools
import math
import random
import unittest
from dataclasses import replace

from bench.sections.bound.problem import Link, Problem, Span, Value
from bench.sections.bound.relaxation import lower_bound

REGISTERS, SAVED = (1, 2), 2
LENGTH = 4  # spans of each value, one a block


def generate(seed):
    rng = random.Random(seed)
    values, spans, links = [], [], []
    for value in range(2):
        values.append(Value(0, 1, rng.choice([0, 0, 1])))
        for block in range(LENGTH):
            used = block == 0 or rng.random() < 0.5
            spans.append(
                Span(
                    *(value, 4 * block, 4 * block + 4, block),
                    allowed=3 if used else rng.choice([3, SAVED, SAVED, 0]),
                    defines=block == 0,
                    in_memory=rng.choice([None, 1]) if used else 0,
                    folds=used,
                    hint=rng.choice([0, 0, 1]) if used else 0,
                    partner=None,
                    place=0,
                )
            )
        first = value * LENGTH
        for source, target in (0, 1), (1, 2), (2, 3), rng.choice([(0, 3), (2, 1)]):
            host = None if rng.random() < 0.1 else rng.choice([source, target])
            links.append(Link(first + source, first + target, host))
    for block in range(LENGTH):
        pair = block, LENGTH + block
        if all(spans[each].folds for each in pair) and rng.random() < 0.3:
            for own, other in pair, pair[::-1]:
                spans[own] = replace(spans[own], hint=0, partner=other)
    runs = [1, *(rng.choice([0.5, 1, 3, 10]) for _ in range(LENGTH - 1))]
    return Problem("f", 0, runs, [0] * LENGTH, [SAVED], values, spans, links, [])


def value_cost(problem, value, places):
    """With the stores in their best places."""
    first, remat = value * LENGTH, problem.values[value].remat
    total = 0
    for span, place in zip(problem.spans[first:], places):
        if place & ~span.allowed or not place and span.in_memory is None:
            return math.inf
        price = span.hint not in (0, place) if place else span.in_memory
        total += price * problem.runs[span.block]

    def moves(stale):
        for link in problem.links[4 * value:4 * value + 4]:
            source, target = link.source - first, link.target - first
            price = 2 * (stale[source] and not stale[target])
            if places[target] not in (0, places[source]):
                price += 1 if places[source] else remat or 2
            weight = math.inf if link.block is None else problem.runs[link.block]
            yield price and price * weight

    later = ([False, True] if place and not remat else [False] for place in places[1:])
    choices = itertools.product([bool(places[0]) and not remat], *later)
    return total + min(sum(moves(stale)) for stale in choices)


def optimum(problem):
    placements = list(itertools.product((0, *REGISTERS), repeat=LENGTH))
    costs = [[value_cost(problem, v, each) for each in placements] for v in range(2)]

    def fit(block, ours, theirs):
        both_fold = problem.spans[block].folds and problem.spans[LENGTH + block].folds
        return ours != theirs or not (ours or both_fold)

    def copies(ours, theirs):
        return sum(
            problem.runs[block]
            for block in range(LENGTH)
            if problem.spans[block].partner and ours[block] and theirs[block]
        )

    return min(
        cost + other_cost + 4 * (SAVED in ours + theirs) + copies(ours, theirs)
        for ours, cost in zip(placements, costs[0])
        for theirs, other_cost in zip(placements, costs[1])
        if all(map(fit, range(LENGTH), ours, theirs))
    )


class Exhaustive(unittest.TestCase):
    def test_the_bound_is_valid_and_tight(self):
        problems = [(each, optimum(each)) for each in map(generate, range(80))]
        solved = [(each, best) for each, best in problems if best < math.inf]
        exact = 0
        for problem, best in solved:
            bound = lower_bound(problem, problem.runs)
            self.assertLessEqual(bound, best + 1e-6, problem)
            exact += bound > best - 1e-6
        self.assertGreater(exact, 0.75 * len(solved))
        self.assertGreater(len(solved), 50)


unittest.main()

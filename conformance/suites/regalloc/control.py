"""Statements that branch, loop, call and catch."""

import contextlib
import functools
import random
from collections.abc import Sequence
from dataclasses import dataclass

from conformance.suites.regalloc.reference import RESULT, Machine
from conformance.suites.regalloc.statements import Condition, Statement
from conformance.suites.regalloc.target import Target
from conformance.suites.regalloc.values import Kind, Source, Variable, lay_out
from conformance.suites.regalloc.writer import Edge, Writer, phi


class Thrown(Exception):
    """The reference is on its way to a handler."""


class LeftLoop(Exception):
    """The reference is on its way out of a loop."""


class Returned(Exception):
    """The reference is on its way out of the function."""


@dataclass
class Block:
    statements: Sequence[Statement]

    def write(self, out: Writer) -> None:
        for statement in self.statements:
            statement.write(out)

    def run(self, machine: Machine) -> None:
        for statement in self.statements:
            statement.run(machine)


def _branch(out: Writer, condition: Condition, targets: str, weights: str) -> None:
    profile = f', !prof !{{!"branch_weights", {weights}}}' if weights else ""
    out.do(f"br i1 {condition.write(out)}, {targets}{profile}")


@dataclass
class If:
    condition: Condition
    then: Block
    otherwise: Block
    weights: str

    def write(self, out: Writer) -> None:
        arms, end = [out.join(), out.join()], out.join()
        _branch(out, self.condition, ", ".join(map(out.edge_to, arms)), self.weights)
        for arm, block in zip(arms, (self.then, self.otherwise)):
            out.enter(arm)
            block.write(out)
            out.jump(end)
        out.enter(end)

    def run(self, machine: Machine) -> None:
        (self.then if self.condition.holds(machine) else self.otherwise).run(machine)


@dataclass
class Switch:
    """On the low three bits. Each case falls into the next."""

    selector: Variable
    cases: Sequence[Block]

    def write(self, out: Writer) -> None:
        kind = self.selector.kind
        arms, end = [out.join() for _ in self.cases], out.join()
        low = out.let(f"and {out.typed(self.selector)}, 7")
        table = (f"{kind} {n}, {out.edge_to(arm)}" for n, arm in enumerate(arms))
        out.do(f"switch {kind} {low}, {out.edge_to(end)} [{' '.join(table)}]")
        for arm, block, following in zip(arms, self.cases, [*arms[1:], end]):
            out.enter(arm)
            block.write(out)
            out.jump(following)
        out.enter(end)

    def run(self, machine: Machine) -> None:
        first = machine.number(machine.read(self.selector)) & 7
        Block(self.cases[first:]).run(machine)


@dataclass
class Loop:
    """Runs from one to four times, as a byte of memory says."""

    word: Kind
    offset: int
    body: Block
    carried: Sequence[Variable]  # those that the body assigns

    def write(self, out: Writer) -> None:
        counter, head, end = Variable(self.word), out.join(), out.join()
        trips = out.load(self.word, self.offset)
        trips = out.let(f"and {self.word} {trips}, 3")
        out.jump(head)
        out.enter(head)
        first_line = len(out.lines)
        phis = {variable: out.name() for variable in [*self.carried, counter]}
        out.values.update((variable, phis[variable]) for variable in self.carried)

        out.loop_exits.append(end)
        self.body.write(out)
        out.loop_exits.pop()

        left = out.let(f"sub {self.word} {phis[counter]}, 1")
        done = out.let(f"icmp eq {self.word} {phis[counter]}, 0")
        out.do(f"br i1 {done}, {out.edge_to(end)}, {out.edge_to(head)}")
        edges = [
            Edge(edge.block, {**edge.values, counter: count})
            for edge, count in zip(head.edges, (trips, left))
        ]
        for variable, name in phis.items():
            out.lines.insert(first_line, f"  {name} = {phi(variable, edges)}")
        out.enter(end)

    def run(self, machine: Machine) -> None:
        trips = machine.number(machine.load(self.offset, self.word.size)) & 3
        with contextlib.suppress(LeftLoop):
            for _ in range(trips + 1):
                self.body.run(machine)


@dataclass
class Break:
    condition: Condition

    def write(self, out: Writer) -> None:
        rest = out.join()
        targets = f"{out.edge_to(out.loop_exits[-1])}, {out.edge_to(rest)}"
        _branch(out, self.condition, targets, "")
        out.enter(rest)

    def run(self, machine: Machine) -> None:
        if self.condition.holds(machine):
            raise LeftLoop


@dataclass(frozen=True)
class Signature:
    """Of a generated function, and of a callee in the harness.

    A pointer comes before the parameters. The callee stores its arguments there,
    overwrites every register that it may, and loads its result from there. If it is
    one that throws, it does so unless the first byte ends in two ones.
    """

    number: int
    convention: str
    parameters: tuple[Kind, ...]
    result: Kind
    throws: bool

    def offsets(self) -> list[int]:
        return lay_out(self.parameters)[0]

    def size(self) -> int:
        return max(lay_out(self.parameters)[1], self.result.size)

    def spell(self, function: str, pointer: str, arguments: Sequence[str]) -> str:
        """As a call, a declaration and a definition all have it."""
        typed = (f"{k} {a}" for k, a in zip(self.parameters, arguments, strict=True))
        listed = ", ".join([f"ptr {pointer}", *typed])
        return f"{self.convention} {self.result} {function}({listed})"

    def names(self) -> list[str]:
        return [f"%a{index}" for index in range(len(self.parameters))]

    def head(self, function: str) -> str:
        return self.spell(function, "%memory", self.names())


@functools.cache
def signatures(target: Target) -> list[Signature]:
    choose = random.Random(target.name)
    results = [kind for kind in target.kinds if kind not in target.no_results]
    found: list[Signature] = []
    for convention in target.conventions:
        for index, count in enumerate((0, 1, 1, 2, 3, 3, 6, 11)):
            kinds = target.kinds if index % 2 else [target.word]
            parameters = tuple(choose.choices(kinds, k=count))
            result = choose.choice(results) if index % 4 == 3 else target.word
            throws = index in (1, 4) and target.exceptions is not None
            found.append(Signature(len(found), convention, parameters, result, throws))
    return found


@dataclass
class FindCallee:
    """Loads a callee's address, which then has to live until its call."""

    signature: Signature
    name: str

    def write(self, out: Writer) -> None:
        out.do(f"{self.name} = load volatile ptr, ptr @pointer{self.signature.number}")

    def run(self, machine: Machine) -> None:
        pass


@dataclass
class Call:
    signature: Signature
    callee: str
    result: Variable | None
    arguments: Sequence[Source]
    offset: int

    def spell(self, out: Writer) -> str:
        arguments = [*map(out.read, self.arguments)]
        return self.signature.spell(self.callee, out.address(self.offset), arguments)

    def write(self, out: Writer) -> None:
        if self.signature.throws:
            call, rest = self.spell(out), out.join()
            edges = f"to {out.edge_to(rest)} unwind {out.edge_to(out.pads[-1])}"
            value = out.let(f"invoke {call} {edges}")
            out.enter(rest)
        else:
            value = out.let(f"call {self.spell(out)}{out.bundle}")
        if self.result:
            out.values[self.result] = value

    def run(self, machine: Machine) -> None:
        for argument, offset in zip(self.arguments, self.signature.offsets()):
            machine.store(self.offset + offset, machine.read(argument))
        if self.signature.throws and machine.throws:
            if machine.memory[self.offset] & 3 != 3:
                raise Thrown
        if self.result:
            value = machine.load(self.offset, self.result.kind.size)
            machine.values[self.result] = value


@dataclass
class Return:
    value: Source | Call  # a call is a tail call

    def write(self, out: Writer) -> None:
        if isinstance(self.value, Call):
            result = out.let(f"tail call {self.value.spell(out)}")
            out.do(f"ret {self.value.signature.result} {result}")
        else:
            out.do(f"ret {out.typed(self.value)}")

    def run(self, machine: Machine) -> None:
        if isinstance(self.value, Call):
            self.value.run(machine)
            result = machine.load(self.value.offset, self.value.signature.result.size)
        else:
            result = machine.read(self.value)
        machine.store(RESULT, result)
        raise Returned


@dataclass
class ReturnIf:
    condition: Condition
    exit: Return
    weights: str

    def write(self, out: Writer) -> None:
        leave, rest = out.join(), out.join()
        targets = f"{out.edge_to(leave)}, {out.edge_to(rest)}"
        _branch(out, self.condition, targets, self.weights)
        out.enter(leave)
        self.exit.write(out)
        out.enter(rest)

    def run(self, machine: Machine) -> None:
        if self.condition.holds(machine):
            self.exit.run(machine)


@dataclass
class Try:
    body: Block  # holds a call that throws
    cleanup: Block
    handler: Block
    selector: Variable | None  # gets the landing pad's selector, which is 1
    funclets: bool

    def write(self, out: Writer) -> None:
        pad, end = out.join(), out.join()
        out.pads.append(pad)
        self.body.write(out)
        out.pads.pop()
        out.jump(end)
        out.enter(pad)
        if self.funclets:
            catch = self._write_funclets(out)
            out.do(f"catchret from {catch} to {out.edge_to(end)}")
        else:
            caught = out.let("landingpad {ptr, i32} catch ptr null")
            if self.selector:
                selector = out.let(f"extractvalue {{ptr, i32}} {caught}, 1")
                out.values[self.selector] = selector
            Block([self.cleanup, self.handler]).write(out)
            out.jump(end)
        out.enter(end)

    def _write_funclets(self, out: Writer) -> str:
        def funclet(pad: str, block: Block) -> str:
            token = out.let(pad)
            out.bundle = f' ["funclet"(token {token})]'
            block.write(out)
            out.bundle = ""
            return token

        if self.cleanup.statements:
            token = funclet("cleanuppad within none []", self.cleanup)
            dispatch = out.join()
            out.do(f"cleanupret from {token} unwind {out.edge_to(dispatch)}")
            out.enter(dispatch)
        catch = out.join()
        handlers = f"[{out.edge_to(catch)}]"
        switch = out.let(f"catchswitch within none {handlers} unwind to caller")
        out.enter(catch)
        anything = "[ptr null, i32 64, ptr null]"
        return funclet(f"catchpad within {switch} {anything}", self.handler)

    def run(self, machine: Machine) -> None:
        try:
            self.body.run(machine)
        except Thrown:
            if self.selector:
                machine.values[self.selector] = machine.encode(1, 4)
            Block([self.cleanup, self.handler]).run(machine)

"""Makes a random function from a target and a seed."""

import contextlib
import random
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from conformance.suites.regalloc import assembly, control, statements
from conformance.suites.regalloc.control import Block, Signature, signatures
from conformance.suites.regalloc.reference import (
    FIRST_REGION,
    INITIAL_MEMORY,
    INPUT_SIZE,
    Machine,
)
from conformance.suites.regalloc.statements import Condition, Statement
from conformance.suites.regalloc.target import Target
from conformance.suites.regalloc.values import (
    F32,
    I32,
    Constant,
    Kind,
    Source,
    Variable,
    lay_out,
)
from conformance.suites.regalloc.writer import Writer

PERSONALITIES = {"pads": "__gxx_personality_v0", "funclets": "__CxxFrameHandler3"}
MAX_DEPTH = 3
# The largest offset that every target's loads can reach.
MAX_OFFSET = 240


@dataclass(frozen=True)
class Function:
    target: Target
    name: str
    signature: Signature
    attributes: str
    base: str
    parameters: Sequence[Variable]
    body: Block

    def text(self) -> str:
        out = Writer(self.base)
        out.values.update(zip(self.parameters, self.signature.names()))
        self.body.write(out)
        head = f"define {self.signature.head('@' + self.name)} {self.attributes} {{"
        return "\n".join([head, *out.lines, "}"])

    def run(self) -> Machine:
        """The state in which a right compilation of it ends."""
        runtime = self.target.runtime
        machine = Machine(self.target.order, throws=bool(runtime and runtime.throws))
        for parameter, offset in zip(self.parameters, self.signature.offsets()):
            machine.values[parameter] = machine.load(offset, parameter.kind.size)
        with contextlib.suppress(control.Returned):
            self.body.run(machine)
        return machine


@dataclass(frozen=True)
class _Scope:
    depth: int = 0
    in_loop: bool = False
    in_try: bool = False
    in_funclet: bool = False

    def inner(self) -> "_Scope":
        return replace(self, depth=self.depth + 1)


def _holds(variable: Variable, part: Kind) -> bool:
    whole = variable.kind
    return whole.is_integer and part.is_integer and whole.size > part.size


class _Generator:
    def __init__(self, target: Target, seed: int) -> None:
        self.target = target
        self.name = f"f{seed}"
        self.choose = choose = random.Random(f"{target.name} {seed}")
        self.next_region = FIRST_REGION
        self.assigned: list[Variable] = []
        self.callee_loads: list[Statement] = []

        self.theme = theme = choose.choice(target.themes)
        self.catches = bool(target.exceptions) and self.chance(theme.catching_share)
        self.has_funclets = self.catches and target.exceptions == "funclets"
        # Under another convention, LLVM's prologue of a funclet fails the verifier.
        plain_share = 1 if self.has_funclets else 0.6
        self.signature = self.pick_signature(throws=False, plain_share=plain_share)
        # LLVM's prologue for this one kills arguments on x86-64, and overflows its
        # offsets on AArch64.
        if self.signature.convention == "preserve_allcc":
            self.signature = self.pick_signature(throws=False, plain_share=1)
        self.parameters = [Variable(kind) for kind in self.signature.parameters]
        # A few types at a time, so that their registers run short.
        preferred = [*filter(theme.prefers, target.kinds)] or target.kinds
        kinds = choose.choices(preferred, k=choose.choice(theme.kind_counts))
        kinds += [kind.lane for kind in kinds if kind.lane in target.kinds]
        kinds += choose.choice([[], [target.word]])
        self.locals = [Variable(target.word)] + [
            Variable(choose.choice(kinds), partial=choose.random() < 0.06)
            for _ in range(choose.choice(theme.variable_counts))
        ]
        self.variables = self.parameters + self.locals
        self.defined = [each for each in self.variables if not each.partial]

        self.has_frame_pointer = self.has_funclets or choose.random() < 0.2
        self.budget = choose.choice([2, 4, 6, 9, 12, 18])
        # Each function leans on some of its theme's statements.
        self.makers: dict[Callable[[_Scope], Statement | None], int] = {
            getattr(self, name): weight * choose.choice([1, 2, 6])
            for name, weight in theme.weights.items()
        }
        self.makers[self.arithmetic] = 8

    def chance(self, share: float) -> bool:
        return self.choose.random() < share

    def odd(self, share: float) -> bool:
        return self.theme.odd_operands and self.chance(share)

    def region(self, size: int) -> int:
        start = self.next_region
        self.next_region += size + -size % 16
        assert self.next_region <= len(INITIAL_MEMORY)
        return start

    def input_offset(self, size: int) -> int:
        return self.choose.randrange(0, INPUT_SIZE - size, min(size, 16))

    def constant(self, kind: Kind) -> Constant:
        small = self.choose.choice([0, 1, self.choose.randrange(100)])
        if not kind.lane.is_integer:
            packed = struct.pack(">f" if kind.lane == F32 else ">d", small)
            return Constant(kind, int.from_bytes(packed, "big"))
        large = self.choose.getrandbits(8 * kind.lane.size)
        return Constant(kind, self.choose.choice([small, large]))

    def source(self, kind: Kind) -> Source:
        candidates = [each for each in self.defined if each.kind == kind]
        if candidates and self.chance(0.9):
            return self.choose.choice(candidates)
        return self.constant(kind)

    def assign(self, candidates: Sequence[Variable]) -> Variable:
        self.assigned.append(self.choose.choice(candidates))
        return self.assigned[-1]

    def result(self, fits: Callable[[Kind], object]) -> Variable | None:
        candidates = [each for each in self.variables if fits(each.kind)]
        return self.assign(candidates) if candidates else None

    def result_of(self, kind: Kind) -> Variable | None:
        return self.result(lambda other: other == kind)

    def integer(self) -> Variable:
        return self.choose.choice([v for v in self.defined if v.kind.is_integer])

    def condition(self) -> Condition:
        left = self.integer()
        right = self.source(left.kind)
        middle = Constant(left.kind, 1 << 8 * left.kind.size - 1)
        return Condition(left, middle if right is left else right)

    def weights(self) -> str:
        return self.choose.choice(["", "", "i32 1, i32 999", "i32 999, i32 1"])

    def pick_signature(self, throws: bool, plain_share: float) -> Signature:
        conventions = self.target.conventions
        wanted = conventions[:1] if self.chance(plain_share) else conventions
        return self.choose.choice(
            [
                each
                for each in signatures(self.target)
                if each.throws == throws and each.convention in wanted
            ]
        )

    # Each of these makes a statement, or None where the function has no place for it.

    def copy(self, _: _Scope) -> Statement | None:
        result = self.assign(self.variables)
        return statements.Copy(result, self.source(result.kind))

    def load(self, _: _Scope) -> Statement | None:
        result = self.assign(self.variables)
        return statements.Load(result, self.input_offset(result.kind.size))

    def store(self, _: _Scope) -> Statement:
        source = self.choose.choice(self.defined)
        return statements.Store(source, self.region(source.kind.size))

    def arithmetic(self, _: _Scope) -> Statement | None:
        result = self.result(lambda kind: kind.lane.is_integer or not kind.element)
        assert result
        kind = result.kind
        left = result if self.chance(0.5) and not result.partial else self.source(kind)
        if not kind.lane.is_integer:
            operation = self.choose.choice([*statements.FLOAT_OPERATIONS])
            right = self.source(kind)
            return statements.FloatArithmetic(result, operation, left, right)
        operations = [*statements.SIMPLE_OPERATIONS]
        if kind.is_integer and kind.size <= self.target.word.size:
            lacking = self.target.no_operations
            operations += [op for op in statements.OPERATIONS if op not in lacking]
        operation = self.choose.choice(operations)
        return statements.Arithmetic(result, operation, left, self.source(kind))

    def select(self, _: _Scope) -> Statement | None:
        result = self.assign(self.variables)
        return statements.Select(
            result, self.condition(), self.source(result.kind), self.source(result.kind)
        )

    def convert(self, _: _Scope) -> Statement | None:
        source = self.choose.choice(self.defined)
        old = source.kind

        def fits(new: Kind) -> bool:
            same_shape = (new.size, new.is_scalable) == (old.size, old.is_scalable)
            return new != old and (same_shape or new.is_integer and old.is_integer)

        result = self.result(fits)
        return statements.Convert(result, source) if result else None

    def move_lanes(self, _: _Scope) -> Statement | None:
        vector = self.result(lambda kind: kind.element)
        if not vector:
            return None
        kind = vector.kind
        lane, scalar = self.choose.randrange(kind.lanes), self.result_of(kind.lane)
        if scalar and self.chance(0.4):
            return statements.Extract(scalar, self.source(kind), lane)
        if kind.lanes <= 4 and self.chance(0.4):
            lanes = {each: self.source(kind.lane) for each in range(kind.lanes)}
            return statements.Insert(vector, Constant(kind, None), lanes)
        lanes = {lane: self.source(kind.lane)}
        return statements.Insert(vector, self.source(kind), lanes)

    def move_tuple(self, _: _Scope) -> Statement | None:
        kinds = {each.kind for each in self.variables}
        shapes = [each for each in self.target.interleavings if each.kind in kinds]
        if not shapes:
            return None
        shape = self.choose.choice(shapes)
        kind, size = shape.kind, shape.kind.size * shape.count
        if self.chance(0.5):
            results = [self.result_of(kind) for _ in range(shape.count)]
            return statements.LoadTuple(shape, results, self.input_offset(size))
        sources = [
            Constant(kind, None) if self.chance(0.1) else self.source(kind)
            for _ in range(shape.count)
        ]
        return statements.StoreTuple(shape, sources, self.region(size))

    def exchange(self, _: _Scope) -> Statement | None:
        kind = self.target.atomic
        if not kind or not (result := self.result_of(kind)):
            return None
        values = self.source(kind), self.source(kind)
        return statements.CompareExchange(result, self.region(kind.size), *values)

    def inline_assembly(self, scope: _Scope) -> Statement | None:
        target, choose = self.target, self.choose
        kinds = {each.kind for each in self.variables}
        classes = [each for each in target.operands if each.kind in kinds]
        if self.odd(0.6):
            classes = choose.choices(classes, k=choose.randint(2, 5))
        operands, clobbers = assembly.choose_operands(
            choose,
            target,
            classes,
            reserved=target.frame_units * self.has_frame_pointer,
            tight=self.chance(self.theme.tight_share),
            names=self.chance(self.theme.naming_share),
        )

        unread = choose.sample(self.variables, len(self.variables))
        unwritten = choose.sample(self.variables, len(self.variables))

        def draw(pool: list[Variable], kind: Kind) -> Variable | None:
            found = next((each for each in pool if each.kind == kind), None)
            if found:
                pool.remove(found)
            return found

        narrowings: list[Statement] = []
        offsets, size = lay_out([operand.of.kind for operand in operands])
        for operand, offset in zip(operands, offsets):
            kind, operand.stored_at = operand.of.kind, offset
            if operand.reads:
                fresh = None if self.odd(0.15) else draw(unread, kind)
                undefined = Constant(kind, None) if self.odd(0.06) else None
                operand.source = undefined or fresh or self.source(kind)
                # Part of a wider variable becomes a sub-register operand.
                wider = [v for v in unread if _holds(v, kind) and not v.partial]
                if wider and self.chance(0.25):
                    unread.remove(wider[0])
                    operand.source = Variable(kind)
                    narrowings.append(statements.Convert(operand.source, wider[0]))
            if operand.writes:
                last = min(size - kind.size, MAX_OFFSET)
                operand.loaded_from = choose.randrange(0, last + 1, kind.alignment)
                tied = [each for each in unwritten if each is operand.source]
                if tied and not self.odd(0.3):
                    operand.result = tied[0]
                    unwritten.remove(tied[0])
                else:
                    operand.result = draw(unwritten, kind)
                self.assigned += filter(None, [operand.result])

        statement = assembly.Assembly(target, operands, clobbers, self.region(size))
        written = [operand.of.kind for operand in operands if operand.writes]
        widest = max((kind.size for kind in written if kind.is_integer), default=1)
        # LLVM copies a fixed output out of its register too late for the label, or
        # takes the copy on the other edge for it, before any allocator runs.
        fixed = any(each.writes and "{" in each.constraint for each in operands)
        may_jump = widest <= target.asm_goto_size and not (scope.in_funclet or fixed)
        if may_jump and self.odd(0.1):
            statement.label = self.block(scope.inner(), 0, 2)
            statement.jumps = bool(target.jump) and self.chance(0.6)
        return Block([*narrowings, statement])

    def call_to(self, signature: Signature, indirect: float = 0.2) -> control.Call:
        callee = f"@callee{signature.number}"
        if self.target.indirect_calls and self.chance(indirect):
            callee = f"%callee{len(self.callee_loads)}"
            self.callee_loads.append(control.FindCallee(signature, callee))
        arguments = [self.source(kind) for kind in signature.parameters]
        result, offset = self.result_of(signature.result), self.region(signature.size())
        return control.Call(signature, callee, result, arguments, offset)

    def call(self, scope: _Scope) -> Statement:
        throws = scope.in_try and self.chance(0.7)
        return self.call_to(self.pick_signature(throws, plain_share=0.3))

    def branch(self, scope: _Scope) -> Statement | None:
        if scope.depth >= MAX_DEPTH:
            return None
        arms = self.block(scope.inner(), 1, 3), self.block(scope.inner(), 0, 2)
        return control.If(self.condition(), *arms, self.weights())

    def switch(self, scope: _Scope) -> Statement | None:
        if scope.depth >= MAX_DEPTH:
            return None
        count = self.choose.randint(2, 6)
        cases = [self.block(scope.inner(), 1, 1) for _ in range(count)]
        return control.Switch(self.integer(), cases)

    def loop(self, scope: _Scope) -> Statement | None:
        return self.loop_of(scope, 2, 6) if scope.depth < MAX_DEPTH else None

    def loop_of(self, scope: _Scope, least: int, most: int) -> Statement:
        first, word = len(self.assigned), self.target.word
        body = self.block(replace(scope.inner(), in_loop=True), least, most)
        carried = [*dict.fromkeys(self.assigned[first:])]
        return control.Loop(word, self.input_offset(word.size), body, carried)

    def leave(self, scope: _Scope) -> Statement | None:
        if scope.in_loop:
            return control.Break(self.condition())
        if scope.in_funclet:
            return None
        return control.ReturnIf(self.condition(), self.exit(), self.weights())

    def attempt(self, scope: _Scope) -> Statement | None:
        if scope.depth >= MAX_DEPTH or scope.in_funclet or not self.catches:
            return None
        inner = replace(scope.inner(), in_try=True)
        thrower = self.call_to(self.pick_signature(throws=True, plain_share=0.2))
        body = Block([self.block(inner, 0, 2), thrower, self.block(inner, 0, 1)])
        if self.has_funclets:
            outer, selector = _Scope(inner.depth, in_funclet=True), None
        else:
            outer = scope.inner()
            selector = self.result_of(I32) if self.chance(0.3) else None
        cleanup, handler = self.block(outer, 0, 3), self.block(outer, 0, 2)
        return control.Try(body, cleanup, handler, selector, self.has_funclets)

    def exit(self) -> control.Return:
        own = self.signature
        if self.chance(0.7):
            return control.Return(self.source(own.result))
        alike = [
            each
            for each in signatures(self.target)
            if (each.convention, each.result) == (own.convention, own.result)
            and not each.throws
        ]
        return control.Return(self.call_to(self.choose.choice(alike), 0.6))

    def block(self, scope: _Scope, least: int, most: int) -> Block:
        made: list[Statement] = []
        count = self.choose.randint(least, most)
        while len(made) < count and self.budget > 0:
            [maker] = self.choose.choices([*self.makers], [*self.makers.values()])
            self.budget -= 1
            if statement := maker(scope):
                made.append(statement)
            else:
                self.budget += 1
        return Block(made)

    def initialise(self, variable: Variable) -> Statement:
        if variable.partial:
            return statements.Copy(variable, Constant(variable.kind, None))
        if self.chance(0.1):
            return statements.Copy(variable, self.constant(variable.kind))
        how = self.choose.choice(["", "volatile "])
        return statements.Load(variable, self.input_offset(variable.kind.size), how)

    def function(self) -> Function:
        start = [self.initialise(variable) for variable in self.locals]
        make = self.loop_of if self.chance(self.theme.looping_share) else self.block
        middle = make(_Scope(), self.budget, self.budget)
        end: list[Statement] = [
            statements.Store(variable, self.region(variable.kind.size))
            for variable in self.variables
            if self.chance(0.85)
        ]
        end.append(self.exit())
        body = Block([*start, *self.callee_loads, middle, *end])

        attributes = [self.choose.choice(["", "", "", "optsize", "minsize optsize"])]
        if self.has_frame_pointer:
            attributes.append('"frame-pointer"="all"')
        if self.catches and self.target.exceptions:
            personality = PERSONALITIES[self.target.exceptions]
            attributes.append(f"personality ptr @{personality}")
        else:
            attributes.append("nounwind")
        base = self.choose.choice(["%memory", "%memory", "@memory"])
        return Function(
            self.target,
            self.name,
            self.signature,
            " ".join(attributes),
            base,
            self.parameters,
            body,
        )


def generate(target: Target, seed: int) -> Function:
    return _Generator(target, seed).function()

"""Straight-line statements. Each can write its IR, and can run on the reference."""

import ctypes
import math
import operator
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from conformance.suites.regalloc.reference import Machine
from conformance.suites.regalloc.target import Interleaving
from conformance.suites.regalloc.values import (
    F32,
    Constant,
    Source,
    Variable,
    integer,
)
from conformance.suites.regalloc.writer import Writer


class Statement(Protocol):
    def write(self, out: Writer) -> None:
        ...

    def run(self, machine: Machine) -> None:
        ...


@dataclass
class Copy:
    result: Variable
    source: Source

    def write(self, out: Writer) -> None:
        out.values[self.result] = out.read(self.source)

    def run(self, machine: Machine) -> None:
        if not self.source.partial:
            machine.values[self.result] = machine.read(self.source)


@dataclass
class Load:
    result: Variable
    offset: int
    how: str = ""

    def write(self, out: Writer) -> None:
        out.values[self.result] = out.load(self.result.kind, self.offset, self.how)

    def run(self, machine: Machine) -> None:
        machine.values[self.result] = machine.load(self.offset, self.result.kind.size)


@dataclass
class Store:
    source: Variable
    offset: int

    def write(self, out: Writer) -> None:
        out.store(self.source.kind, out.read(self.source), self.offset)

    def run(self, machine: Machine) -> None:
        if self.source in machine.values:
            machine.store(self.offset, machine.read(self.source))
        else:
            end = self.offset + self.source.kind.size
            machine.undefined.append(slice(self.offset, end))


# Each takes two unsigned numbers and their width in bits.
OPERATIONS: dict[str, Callable[[int, int, int], int]] = {
    "add": lambda a, b, _: a + b,
    "sub": lambda a, b, _: a - b,
    "xor": lambda a, b, _: a ^ b,
    "mul": lambda a, b, _: a * b,
    "mulh": lambda a, b, bits: a * b >> bits,
    "udiv": lambda a, b, _: a // (b | 1),
    "shl": lambda a, b, _: a << (b & 7),
    "lshr": lambda a, b, _: a >> (b & 7),
}
# These need no library at any width, and in any vector.
SIMPLE_OPERATIONS = ("add", "sub", "xor")


@dataclass
class Arithmetic:
    result: Variable
    operation: str
    left: Source
    right: Source

    def write(self, out: Writer) -> None:
        kind, left, right = self.result.kind, out.read(self.left), out.read(self.right)
        if self.operation == "udiv":
            right = out.let(f"or {kind} {right}, 1")
        elif self.operation in ("shl", "lshr"):
            right = out.let(f"and {kind} {right}, 7")
        if self.operation == "mulh":
            wide = integer(2 * kind.size)
            left, right = (out.let(f"zext {kind} {x} to {wide}") for x in (left, right))
            product = out.let(f"mul {wide} {left}, {right}")
            high = out.let(f"lshr {wide} {product}, {8 * kind.size}")
            out.values[self.result] = out.let(f"trunc {wide} {high} to {kind}")
        else:
            instruction = f"{self.operation} {kind} {left}, {right}"
            out.values[self.result] = out.let(instruction)

    def run(self, machine: Machine) -> None:
        kind, compute = self.result.kind, OPERATIONS[self.operation]
        left, right = (
            map(machine.number, kind.split(machine.read(source)))
            for source in (self.left, self.right)
        )
        machine.values[self.result] = b"".join(
            machine.encode(compute(a, b, 8 * kind.lane.size), kind.lane.size)
            for a, b in zip(left, right)
        )


FLOAT_OPERATIONS = {"fadd": operator.add, "fsub": operator.sub, "fmul": operator.mul}


@dataclass
class FloatArithmetic:
    """Gives its left operand in place of a NaN, whose bits vary with the target."""

    result: Variable
    operation: str
    left: Source
    right: Source

    def write(self, out: Writer) -> None:
        kind, left = self.result.kind, out.typed(self.left)
        value = out.let(f"{self.operation} {left}, {out.read(self.right)}")
        is_nan = out.let(f"fcmp uno {kind} {value}, {value}")
        out.values[self.result] = out.let(f"select i1 {is_nan}, {left}, {kind} {value}")

    def run(self, machine: Machine) -> None:
        single = self.result.kind == F32
        layout = ("<" if machine.order == "little" else ">") + ("f" if single else "d")
        left, right = machine.read(self.left), machine.read(self.right)
        value = FLOAT_OPERATIONS[self.operation](
            *struct.unpack(layout, left), *struct.unpack(layout, right)
        )
        if single:
            value = ctypes.c_float(value).value
        is_nan = math.isnan(value)
        machine.values[self.result] = left if is_nan else struct.pack(layout, value)


@dataclass
class Condition:
    """Whether one integer is below another."""

    left: Source
    right: Source

    def write(self, out: Writer) -> str:
        return out.let(f"icmp ult {out.typed(self.left)}, {out.read(self.right)}")

    def holds(self, machine: Machine) -> bool:
        left, right = machine.read(self.left), machine.read(self.right)
        return machine.number(left) < machine.number(right)


@dataclass
class Select:
    result: Variable
    condition: Condition
    if_true: Source
    if_false: Source

    def write(self, out: Writer) -> None:
        choices = f"{out.typed(self.if_true)}, {out.typed(self.if_false)}"
        condition = self.condition.write(out)
        out.values[self.result] = out.let(f"select i1 {condition}, {choices}")

    def run(self, machine: Machine) -> None:
        chosen = self.if_true if self.condition.holds(machine) else self.if_false
        machine.values[self.result] = machine.read(chosen)


@dataclass
class Convert:
    """Resizes an integer, or moves bits between types of one size."""

    result: Variable
    source: Variable

    def write(self, out: Writer) -> None:
        old, new = self.source.kind, self.result.kind
        cast = "trunc" if new.size < old.size else "zext"
        cast = "bitcast" if new.size == old.size else cast
        out.values[self.result] = out.let(f"{cast} {out.typed(self.source)} to {new}")

    def run(self, machine: Machine) -> None:
        number = machine.number(machine.read(self.source))
        machine.values[self.result] = machine.encode(number, self.result.kind.size)


@dataclass
class Extract:
    result: Variable
    vector: Source
    lane: int

    def write(self, out: Writer) -> None:
        instruction = f"extractelement {out.typed(self.vector)}, i32 {self.lane}"
        out.values[self.result] = out.let(instruction)

    def run(self, machine: Machine) -> None:
        lanes = self.vector.kind.split(machine.read(self.vector))
        machine.values[self.result] = lanes[self.lane]


@dataclass
class Insert:
    """Replaces some lanes of a vector, or all the lanes of an undefined one."""

    result: Variable
    vector: Source
    lanes: dict[int, Source]

    def write(self, out: Writer) -> None:
        value = out.read(self.vector)
        for lane, source in self.lanes.items():
            operands = f"{value}, {out.typed(source)}, i32 {lane}"
            value = out.let(f"insertelement {self.result.kind} {operands}")
        out.values[self.result] = value

    def run(self, machine: Machine) -> None:
        kind = self.result.kind
        old = bytes(kind.size) if self.vector.partial else machine.read(self.vector)
        machine.values[self.result] = b"".join(
            machine.read(self.lanes[lane]) if lane in self.lanes else data
            for lane, data in enumerate(kind.split(old))
        )


@dataclass
class CompareExchange:
    result: Variable
    offset: int
    expected: Source
    replacement: Source

    def write(self, out: Writer) -> None:
        values = f"{out.typed(self.expected)}, {out.typed(self.replacement)}"
        place = out.address(self.offset)
        both = out.let(f"cmpxchg ptr {place}, {values} monotonic monotonic")
        old = f"extractvalue {{{self.result.kind}, i1}} {both}, 0"
        out.values[self.result] = out.let(old)

    def run(self, machine: Machine) -> None:
        old = machine.load(self.offset, self.result.kind.size)
        if old == machine.read(self.expected):
            machine.store(self.offset, machine.read(self.replacement))
        machine.values[self.result] = old


@dataclass
class LoadTuple:
    shape: Interleaving
    results: Sequence[Variable | None]
    offset: int

    def write(self, out: Writer) -> None:
        whole = "{" + ", ".join([self.shape.kind.name] * self.shape.count) + "}"
        callee = self.shape.load.format(pointer=out.address(self.offset))
        vectors = out.let(f"call {whole} {callee}")
        for index, result in enumerate(self.results):
            if result:
                out.values[result] = out.let(f"extractvalue {whole} {vectors}, {index}")

    def run(self, machine: Machine) -> None:
        kind, count = self.shape.kind, self.shape.count
        step = kind.lane.size
        for index, result in enumerate(self.results):
            if result:
                machine.values[result] = b"".join(
                    machine.load(self.offset + (lane * count + index) * step, step)
                    for lane in range(kind.lanes)
                )


@dataclass
class StoreTuple:
    shape: Interleaving
    sources: Sequence[Source]
    offset: int

    def write(self, out: Writer) -> None:
        pointer = out.address(self.offset)
        vectors = ", ".join(map(out.typed, self.sources))
        for callee in self.shape.stores:
            out.do(f"call void {callee.format(pointer=pointer, vectors=vectors)}")

    def run(self, machine: Machine) -> None:
        kind, count = self.shape.kind, self.shape.count
        step = kind.lane.size
        for index, source in enumerate(self.sources):
            for lane in range(kind.lanes):
                offset = self.offset + (lane * count + index) * step
                if source == Constant(kind, None):
                    machine.undefined.append(slice(offset, offset + step))
                else:
                    machine.store(offset, kind.split(machine.read(source))[lane])

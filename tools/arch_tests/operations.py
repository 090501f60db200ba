"""What the operations that a description adds must compute."""

import operator
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from . import Error, isa
from .isa import FUNCTIONS, MASK, signed
from .machine import Operation

REGISTERS = ("$a", "$b", "$c", "$d")
IMMEDIATES = {"$imm": isa.SIGNED_FIELD, "$uimm": isa.UNSIGNED_FIELD}


def _saturate(value: int) -> int:
    return max(-(1 << 31), min(value, (1 << 31) - 1))


def _shift_left(high: int, low: int, distance: int) -> int:
    return (high << 32 | low) << distance % 32 >> 32


def _shift_right(high: int, low: int, distance: int) -> int:
    return (high << 32 | low) >> distance % 32


_SAME_AS = {"mulhs": "mulh", "shl": "sll", "seteq": "seq", "setne": "sne"}
_SAME_AS |= {"setlt": "slt", "setge": "sge", "setult": "sltu", "setuge": "sgeu"}
_SAME_AS |= {name: name for name in "add sub mul mulhu and or xor srl sra".split()}
NODES: dict[str, Callable[..., Any]] = {
    **{node: FUNCTIONS[name] for node, name in _SAME_AS.items()},
    "sdiv": lambda x, y: FUNCTIONS["div"](x, y) if y else -1,
    "udiv": lambda x, y: x // y if y else -1,
    "srem": lambda x, y: FUNCTIONS["rem"](x, y) if y else x,
    "urem": lambda x, y: x % y if y else x,
    "rotl": lambda x, y: _shift_left(x, x, y),
    "rotr": lambda x, y: _shift_right(x, x, y),
    "fshl": _shift_left,
    "fshr": _shift_right,
    "smin": lambda x, y: min(x, y, key=signed),
    "smax": lambda x, y: max(x, y, key=signed),
    "umin": min,
    "umax": max,
    "abs": lambda x: abs(signed(x)),
    "abds": lambda x, y: abs(signed(x) - signed(y)),
    "abdu": lambda x, y: abs(x - y),
    "saddsat": lambda x, y: _saturate(signed(x) + signed(y)),
    "uaddsat": lambda x, y: min(x + y, MASK),
    "ssubsat": lambda x, y: _saturate(signed(x) - signed(y)),
    "usubsat": lambda x, y: max(x - y, 0),
    "ctpop": int.bit_count,
    "ctlz": lambda x: 32 - x.bit_length(),
    "cttz": lambda x: (x & -x).bit_length() - 1 if x else 32,
    "bswap": lambda x: int.from_bytes(x.to_bytes(4, "little"), "big"),
    "bitreverse": lambda x: int(f"{x:032b}"[::-1], 2),
    "setle": lambda x, y: signed(x) <= signed(y),
    "setgt": lambda x, y: signed(x) > signed(y),
    "setule": operator.le,
    "setugt": operator.gt,
    "select": lambda x, y, z: y if x else z,
}
LOADS = {
    "load": (4, False),
    "sextloadi16": (2, True),
    "zextloadi16": (2, False),
    "sextloadi8": (1, True),
    "zextloadi8": (1, False),
}
STORES = {"store": 4, "truncstorei16": 2, "truncstorei8": 1}


def _names(tree: Any) -> set[str]:
    if isinstance(tree, list):
        return set().union(*map(_names, tree))
    return {tree} if isinstance(tree, str) else set()


def has_result(operation: Operation) -> bool:
    return _names(operation.behaviour).isdisjoint(STORES)


def uses_memory(operation: Operation) -> bool:
    return not _names(operation.behaviour).isdisjoint(LOADS | STORES)


def operands(operation: Operation) -> list[str]:
    """The leaves, in the order in which assembly has them."""
    used = _names(operation.behaviour) | ({"$a"} if has_result(operation) else set())
    return [leaf for leaf in (*REGISTERS, *IMMEDIATES) if leaf in used]


class _Stray(Exception):
    """An access is misaligned, or outside the test's memory."""


@dataclass
class Trial:
    """One execution, with memory that starts at `base`."""

    inputs: dict[str, int]
    base: int
    memory: bytearray
    result: int = 0
    stored_at: list[int] = field(default_factory=list)

    def evaluate(self, tree: Any) -> int:
        if not isinstance(tree, list):
            return int(self.inputs.get(tree, tree)) & MASK
        node, *children = tree
        values = [*map(self.evaluate, children)]
        if node in LOADS:
            size, is_signed = LOADS[node]
            loaded = self.memory[self._place(values[0], size)]
            return int.from_bytes(loaded, "little", signed=is_signed) & MASK
        if node in STORES:
            place = self._place(values[1], STORES[node])
            self.memory[place] = values[0].to_bytes(4, "little")[: STORES[node]]
            self.stored_at.append(place.start)
            return 0
        if node not in NODES:
            raise Error(f"the description has the unknown node '{node}'")
        return int(NODES[node](*values)) & MASK

    def _place(self, address: int, size: int) -> slice:
        start = address - self.base
        if address % size or not 0 <= start <= len(self.memory) - size:
            raise _Stray
        return slice(start, start + size)


def find_trial(
    operation: Operation, chooser: random.Random, base: int, memory: bytes
) -> Trial:
    """Tries operands until every access falls within `memory`."""
    for _ in range(100_000):
        inputs = {}
        for leaf in operands(operation):
            small = chooser.randrange(len(memory)) >> chooser.randrange(6)
            pool = [chooser.choice(isa.CORNERS), chooser.getrandbits(32), small]
            pool += [base + small, base - small] * uses_memory(operation)
            value = chooser.choice(pool) & MASK
            if leaf in IMMEDIATES:
                value = signed(value, 16) if leaf == "$imm" else value & 0xFFFF
            inputs[leaf] = value
        trial = Trial(inputs, base, bytearray(memory))
        try:
            trial.result = trial.evaluate(operation.behaviour)
        except _Stray:
            continue
        return trial
    raise Error(f"found no operands with which {operation.mnemonic} reaches the RAM")


def write(operation: Operation, trial: Trial, registers: list[str]) -> list[str]:
    """Sets up the operands in `registers`, one for each of REGISTERS, and runs it."""
    places = dict(zip(REGISTERS, registers))
    inputs = trial.inputs.items()
    lines = [f"li {places[leaf]}, {n:#x}" for leaf, n in inputs if leaf in places]
    words = (places.get(leaf, str(n)) for leaf, n in inputs)
    return [*lines, f"{operation.mnemonic} {', '.join(words)}"]

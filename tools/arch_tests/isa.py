"""The instruction set as docs/isa.md states it. Nothing here asks the simulator."""

import operator
from collections.abc import Callable, Iterator

from .machine import Machine

Binary = Callable[[int, int], int]

MASK = 0xFFFFFFFF
CORNERS = [0, 1, 2, 31, 32, 0x7FFF, 0x8000, 0xFFFF, 0x12345678]
CORNERS += [0x7FFFFFFF, 0x80000000, 0xEDCBA987, 0xFFFF8000, 0xFFFFFFFE, MASK]


def signed(value: int, bits: int = 32) -> int:
    value &= (1 << bits) - 1
    return value - (value >> bits - 1 << bits)


def _quotient(left: int, right: int) -> int:
    magnitude = abs(signed(left)) // abs(signed(right))
    return -magnitude if (left ^ right) >> 31 else magnitude


# Each has its function's number. Operands are unsigned, and the caller masks.
MULTIPLICATIONS: dict[str, tuple[int, Binary]] = {
    "mul": (0x02, operator.mul),
    "mulh": (0x07, lambda x, y: signed(x) * signed(y) >> 32),
    "mulhu": (0x08, lambda x, y: x * y >> 32),
}
DIVISIONS: dict[str, tuple[int, Binary]] = {
    "div": (0x03, _quotient),
    "divu": (0x04, operator.floordiv),
    "rem": (0x05, lambda x, y: x - _quotient(x, y) * y),
    "remu": (0x06, operator.mod),
}
SIMPLE: dict[str, tuple[int, Binary]] = {
    "add": (0x00, operator.add),
    "sub": (0x01, operator.sub),
    "and": (0x10, operator.and_),
    "or": (0x11, operator.or_),
    "xor": (0x12, operator.xor),
    "nor": (0x13, lambda x, y: ~(x | y)),
    "sll": (0x18, lambda x, y: x << y % 32),
    "srl": (0x19, lambda x, y: x >> y % 32),
    "sra": (0x1A, lambda x, y: signed(x) >> y % 32),
    "seq": (0x20, operator.eq),
    "sne": (0x21, operator.ne),
    "slt": (0x22, lambda x, y: signed(x) < signed(y)),
    "sge": (0x23, lambda x, y: signed(x) >= signed(y)),
    "sltu": (0x24, operator.lt),
    "sgeu": (0x25, operator.ge),
}
FUNCTIONS = {
    name: function
    for name, (_, function) in (SIMPLE | MULTIPLICATIONS | DIVISIONS).items()
}

SIGNED_FIELD = range(-0x8000, 0x8000)
UNSIGNED_FIELD = range(0x10000)
DISTANCE = range(32)
IMMEDIATES: dict[str, tuple[range, Binary]] = {
    "addi": (SIGNED_FIELD, operator.add),
    "subi": (SIGNED_FIELD, operator.sub),
    "andi": (UNSIGNED_FIELD, operator.and_),
    "ori": (UNSIGNED_FIELD, operator.or_),
    "xori": (UNSIGNED_FIELD, operator.xor),
    "andni": (UNSIGNED_FIELD, lambda x, y: x & ~y),
    "slli": (DISTANCE, FUNCTIONS["sll"]),
    "srli": (DISTANCE, FUNCTIONS["srl"]),
    "srai": (DISTANCE, FUNCTIONS["sra"]),
    "seqi": (SIGNED_FIELD, operator.eq),
    "snei": (SIGNED_FIELD, operator.ne),
    "slti": (SIGNED_FIELD, FUNCTIONS["slt"]),
    "sltiu": (SIGNED_FIELD, operator.lt),
}
BRANCHES = {
    f"b{condition}": FUNCTIONS[f"s{condition}"]
    for condition in ("eq", "ne", "lt", "ge", "ltu", "geu")
}
# The bytes that each moves, and whether a load extends the sign.
LOADS = {
    "load": (4, False),
    "loadh": (2, True),
    "loadhu": (2, False),
    "loadb": (1, True),
    "loadbu": (1, False),
}
STORES = {"store": 4, "storeh": 2, "storeb": 1}


def register_operations(machine: Machine) -> dict[str, tuple[int, Binary]]:
    return (
        SIMPLE
        | (MULTIPLICATIONS if machine.has_multiply else {})
        | (DIVISIONS if machine.has_divide else {})
    )


def encode(opcode: int, a: int = 0, b: int = 0, c: int = 0, low: int = 0) -> int:
    return opcode << 26 | a << 21 | b << 16 | c << 11 | low


def _unused_fields() -> Iterator[int]:
    """An instruction with one bit set that must be zero, for each such bit."""
    a, b, c, d = (0x1F << shift for shift in (21, 16, 11, 6))
    fields = {
        encode(0x01): d,
        encode(0x02): c | d,
        encode(0x02, low=1): c | d,
        encode(0x02, low=2): a | b | c | d,
        encode(0x02, low=3): a | b | c | d,
        encode(0x04): a | b,
        encode(0x0E): b,
        **{encode(shift): 0xFFE0 for shift in (0x10, 0x11, 0x12)},
        encode(0x2B): b,
        encode(0x2C): b | 0xFFF0,
        encode(0x2D): 0xFFF0,
    }
    for word, mask in fields.items():
        yield from (word | 1 << bit for bit in range(32) if mask >> bit & 1)


def illegal_words(machine: Machine) -> list[int]:
    """Some of each kind, with all that the machine leaves out."""
    added = {each.opcode for each in machine.operations}
    opcodes = {0x00, 0x03, 0x0F, 0x13, 0x26, 0x27, *range(0x2E, 0x40)} - added
    if not machine.has_sregs:
        opcodes |= {0x28, 0x29, 0x2A, 0x2B}
    words = [encode(opcode) for opcode in sorted(opcodes)] + [MASK, *_unused_fields()]

    functions = {number for number, _ in register_operations(machine).values()}
    words += [encode(0x01, 1, 2, 3, n) for n in range(64) if n not in functions]
    words += [encode(0x02, low=n) for n in range(4, 64)]
    if not machine.has_movem:
        words.append(encode(0x02, 1, 2))
    for opcode in sorted(added):
        used = {each.function for each in machine.operations if each.opcode == opcode}
        if None not in used:
            words += [encode(opcode, low=n) for n in range(64) if n not in used]

    for n in machine.absent_registers:
        words += [encode(0x01, a=n), encode(0x01, b=n), encode(0x01, c=n)]
        words += [encode(0x08, a=n), encode(0x1D, a=n), encode(0x21, n, n)]
        words += [encode(0x28, low=n << 6)]
    return words

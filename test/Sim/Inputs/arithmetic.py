"""Compares the simulator with the host's integers.

Neither the compiler, the assembler nor TableGen has a part in the programs or in
the expected values, so a fault of theirs cannot hide one of the simulator's.
"""

import io
import itertools
import json
import operator
import random
import struct
import subprocess
import sys
from pathlib import Path

from elf import CODE, DATA, EXECUTE, WRITE, executable, format_i, format_r, words

MASK = 0xFFFFFFFF


def signed(value, bits=32):
    value &= (1 << bits) - 1
    return value - (value >> (bits - 1) << bits)


def on_signed(function):
    return lambda a, b: function(signed(a), signed(b))


def quotient(a, b):
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


# By function, in format R.
REGISTER = {
    0x00: operator.add,
    0x01: operator.sub,
    0x02: operator.mul,
    0x03: on_signed(quotient),
    0x04: operator.floordiv,
    0x05: on_signed(lambda a, b: a - b * quotient(a, b)),
    0x06: operator.mod,
    0x07: on_signed(lambda a, b: a * b >> 32),
    0x08: lambda a, b: a * b >> 32,
    0x10: operator.and_,
    0x11: operator.or_,
    0x12: operator.xor,
    0x13: lambda a, b: ~(a | b),
    0x18: lambda a, b: a << (b & 31),
    0x19: lambda a, b: a >> (b & 31),
    0x1A: lambda a, b: signed(a) >> (b & 31),
    0x20: operator.eq,
    0x21: operator.ne,
    0x22: on_signed(operator.lt),
    0x23: on_signed(operator.ge),
    0x24: operator.lt,
    0x25: operator.ge,
}
DIVISIONS = range(0x03, 0x07)

# By opcode: the operation, and the values of its immediate.
SIGNED = [-0x8000, -0x7FFF, -256, -2, -1, 0, 1, 2, 255, 0x7FFE, 0x7FFF]
UNSIGNED = [0, 1, 255, 0x7FFF, 0x8000, 0xA5A5, 0xFFFE, 0xFFFF]
IMMEDIATE = {
    0x08: (REGISTER[0x00], SIGNED),
    0x09: (REGISTER[0x01], SIGNED),
    0x0A: (REGISTER[0x10], UNSIGNED),
    0x0B: (REGISTER[0x11], UNSIGNED),
    0x0C: (REGISTER[0x12], UNSIGNED),
    0x0D: (lambda a, b: a & ~b, UNSIGNED),
    0x10: (REGISTER[0x18], range(32)),
    0x11: (REGISTER[0x19], range(32)),
    0x12: (REGISTER[0x1A], range(32)),
    0x14: (REGISTER[0x20], SIGNED),
    0x15: (REGISTER[0x21], SIGNED),
    0x16: (REGISTER[0x22], SIGNED),
    0x17: (REGISTER[0x24], SIGNED),
}
BRANCH = {0x20 + index: REGISTER[0x20 + index] for index in range(6)}
LOAD = {0x18: "<I", 0x19: "<h", 0x1A: "<H", 0x1B: "<b", 0x1C: "<B"}
STORE = {0x1D: 4, 0x1E: 2, 0x1F: 1}
HOSTCALL, ADDI, LUI, LOAD_WORD, STORE_WORD, BNE = 0x03, 0x08, 0x0E, 0x18, 0x1D, 0x21

NEAR = [0, 32, 0x80, 0x100, 0x8000, 0x10000, 0x80000000, -0x8000, -0x10000]
EDGES = sorted({(base + step) & MASK for base in NEAR for step in range(-2, 3)})

# A program runs its body once for each record of memory, at which r20 points.
RECORD, END = 20, 21


class Model:
    def __init__(self, record):
        self.r = [0] * 32
        self.memory = bytearray(record)
        self.skip = False
        self.counts = {"instructions": 0, "loads": 0, "stores": 0}

    def set(self, register, value):
        self.r[register] = value & MASK if register else 0


# An instruction is its word, and what it does to a Model.
def register(function, d, a, b):
    operation = REGISTER[function]
    return format_r(function, d, a, b), lambda m: m.set(d, operation(m.r[a], m.r[b]))


def immediate(opcode, d, a, c):
    operation = IMMEDIATE[opcode][0]
    return format_i(opcode, d, a, c), lambda m: m.set(d, operation(m.r[a], c & MASK))


def upper(d, u):
    return format_i(LUI, d, 0, u), lambda m: m.set(d, u << 16)


def skip_if(opcode, a, b):
    def act(m):
        m.skip = BRANCH[opcode](m.r[a], m.r[b])

    return format_i(opcode, a, b, 2), act


def load(opcode, d, offset):
    def act(m):
        m.set(d, *struct.unpack_from(LOAD[opcode], m.memory, offset))
        m.counts["loads"] += 1

    return format_i(opcode, d, RECORD, offset), act


def store(opcode, a, offset):
    def act(m):
        struct.pack_into(f"{STORE[opcode]}s", m.memory, offset, words([m.r[a]]))
        m.counts["stores"] += 1

    return format_i(opcode, a, RECORD, offset), act


def constant(d, value):
    return [format_i(LUI, d, 0, value >> 16), format_i(0x0B, d, d, value)]


def check(name, body, records):
    size, data = len(records[0]), b"".join(records)
    before = constant(RECORD, DATA) + constant(END, DATA + len(data))
    loop = [format_i(ADDI, RECORD, RECORD, size)]
    loop += [format_i(BNE, RECORD, END, -len(body) - 1)]
    after = constant(1, 1) + constant(2, DATA) + constant(3, len(data))
    after += [format_i(HOSTCALL, 0, 0, 19), *constant(1, 0), HOSTCALL << 26]
    code = words(before + [word for word, _ in body] + loop + after)
    program = Path(sys.argv[1])
    program.write_bytes(
        executable([(CODE, EXECUTE, code, len(code)), (DATA, WRITE, data, len(data))])
    )

    model, expected = Model(b""), []
    for record in records:
        model.memory = bytearray(record)
        for _, act in body:
            if model.skip:
                model.skip = False
            else:
                act(model)
                model.counts["instructions"] += 1
        expected.append(bytes(model.memory))
    model.counts["instructions"] += len(before + after) + len(loop) * len(records)

    # The fast handlers, those that count, and the careful core.
    for flags in [], ["--profile=/dev/null"], ["--trace=/dev/null"]:
        command = ["r0-sim", "--stats=-", *flags, program]
        done = subprocess.run(command, capture_output=True, check=True)
        output = io.BytesIO(done.stdout)
        for record in expected:
            found = output.read(size)
            assert found == record, (name, flags, found.hex(" ", 4), record.hex(" ", 4))
        assert model.counts.items() <= json.loads(done.stderr).items(), (name, flags)
    print(f"{name}: {model.counts['instructions']} instructions agree")


def check_each(name, steps, operands):
    """Each step is instructions that compute r3 from r1 and r2."""
    body = [load(LOAD_WORD, 1, 0), load(LOAD_WORD, 2, 4)]
    for index, step in enumerate(steps):
        body += [*step, store(STORE_WORD, 3, 8 + 4 * index)]
    check(name, body, [words([a, b] + [0] * len(steps)) for a, b in operands])


def random_instruction(rng):
    """Its operands overlap and include r0. Any kind may follow any other."""
    d, a, b = (rng.randrange(6) for _ in range(3))
    offset = 4 * rng.randrange(8)
    return rng.choice(
        [register(f, d, a, b) for f in REGISTER if f not in DIVISIONS]
        + [immediate(op, d, a, rng.choice(v[1])) for op, v in IMMEDIATE.items()]
        + [upper(d, rng.randrange(1 << 16))]
        + [skip_if(op, a, b) for op in BRANCH]
        + [load(op, d, offset) for op in LOAD]
        + [store(op, a, offset) for op in STORE]
    )


def main():
    rng = random.Random(0)
    pairs = list(itertools.product(EDGES, repeat=2))
    for _ in range(1000):
        pairs.append(tuple(rng.getrandbits(32) >> rng.randrange(32) for _ in "ab"))
        pairs.append((rng.getrandbits(32), rng.getrandbits(32)))
    singles = [(a, a) for a in EDGES + [rng.getrandbits(32) for _ in range(200)]]

    steps = [[register(f, 3, 1, 2)] for f in REGISTER if f not in DIVISIONS]
    check_each("registers", steps, pairs)
    steps = [[register(f, 3, 1, 2)] for f in DIVISIONS]
    check_each("divisions", steps, [(a, b) for a, b in pairs if b])
    steps = [[upper(3, 1), skip_if(op, 1, 2), upper(3, 0)] for op in BRANCH]
    check_each("branches", steps, pairs)
    steps = [[immediate(op, 3, 1, c)] for op, v in IMMEDIATE.items() for c in v[1]]
    check_each("immediates", steps + [[upper(3, u)] for u in UNSIGNED], singles)
    steps = [
        [load(op, 3, offset)]
        for op, layout in LOAD.items()
        for offset in range(0, 4, struct.calcsize(layout))
    ] + [
        [upper(3, 0), store(STORE_WORD, 3, 4), store(op, 1, at), load(LOAD_WORD, 3, 4)]
        for op, size in STORE.items()
        for at in range(4, 8, size)
    ]
    check_each("memory", steps, singles)

    # Every few instructions, the registers are saved where nothing overwrites them.
    body = []
    for index in range(1500):
        body += [random_instruction(rng) for _ in range(8)] + [register(0, 0, 0, 0)]
        body += [store(STORE_WORD, r, 32 + 20 * index + 4 * r - 4) for r in range(1, 6)]
    records = [rng.randbytes(32) + bytes(20 * 1500) for _ in range(4)]
    check("sequences", body, records)


main()

"""The directed tests. Those that go through a table are written here."""

import itertools
import random
from collections.abc import Iterable, Iterator
from pathlib import Path

from . import isa, operations
from .isa import CORNERS, MASK
from .machine import Machine, Operation

PROGRAMS = Path(__file__).with_name("programs")
PATTERN = bytes.fromhex("80 7f ff 01 23 81 00 fe")


def _register_operation(name: str) -> Iterator[str]:
    function = isa.FUNCTIONS[name]
    for left in CORNERS:
        yield f"li r1, {left:#x}"
        for right in CORNERS:
            if right or name not in isa.DIVISIONS:
                yield f"li r2, {right:#x}; {name} r3, r1, r2"
                yield f"expect r3, {function(left, right) & MASK:#x}"
    left = CORNERS[-4]
    yield f"li r1, {left:#x}; {name} r0, r1, r1; {name} r1, r1, r1; or r2, r0, r0"
    yield f"expect r1, {function(left, left) & MASK:#x}; expect r2, 0"


def _immediate_operation(name: str) -> Iterator[str]:
    field, function = isa.IMMEDIATES[name]
    constants = {field[0], field[-1], -1, 0, 1, 2, 15, 16, 0x5A5A, 0x7FFF, 0x8000}
    for left in CORNERS:
        yield f"li r1, {left:#x}"
        for constant in sorted(each for each in constants if each in field):
            result = function(left, constant & MASK) & MASK
            yield f"{name} r2, r1, {constant}; expect r2, {result:#x}"


def _lui() -> Iterator[str]:
    # `expect` itself uses lui, so a shift brings the value within addi's reach.
    for constant in 0, 0xFFFF, *(1 << bit for bit in range(16)):
        yield f"li r1, -1; lui r1, {constant:#x}; srai r2, r1, 16; slli r3, r1, 16"
        yield f"expect r2, {isa.signed(constant, 16)}; expect r3, 0"


def _branch(name: str) -> Iterator[str]:
    for left, right in itertools.product(CORNERS, repeat=2):
        yield f"li r3, 0; li r1, {left:#x}; li r2, {right:#x}"
        yield f"{name} r1, r2, 1f; addi r3, r3, 1; addi r3, r3, 1"
        yield f"1: expect r3, {0 if isa.BRANCHES[name](left, right) else 2}"


def _fill() -> str:
    low, high = (int.from_bytes(PATTERN[at:][:4], "little") for at in (0, 4))
    return f"set_word RAM, {low:#x}; set_word RAM+4, {high:#x}"


def _places(size: int) -> Iterable[tuple[int, int]]:
    """Each byte of the pattern that can start an access, with offsets to reach it."""
    return itertools.product(range(0, len(PATTERN), size), (0, 1, -1, 32767, -32768))


def _load(name: str) -> Iterator[str]:
    size, is_signed = isa.LOADS[name]
    yield _fill()
    for at, offset in _places(size):
        value = int.from_bytes(PATTERN[at:][:size], "little", signed=is_signed)
        yield f"li r1, RAM + {at} - {offset}; {name} r1, {offset}(r1)"
        yield f"expect r1, {value & MASK:#x}"


def _store(name: str) -> Iterator[str]:
    size, value = isa.STORES[name], 0xC4B3A291
    for at, offset in _places(size):
        after = PATTERN[:at] + value.to_bytes(4, "little")[:size] + PATTERN[at:][size:]
        yield _fill()
        yield f"li r1, RAM + {at} - {offset}; li r2, {value:#x}"
        yield f"{name} r2, {offset}(r1)"
        for word in 0, 4:
            expected = int.from_bytes(after[word:][:4], "little")
            yield f"expect_word RAM+{word}, {expected:#x}"


def _registers(machine: Machine) -> Iterator[str]:
    """Their values at reset, and that no two are the same register."""
    free = [number for number in machine.registers if number not in (7, 8)]
    for number in free:
        yield f"expect r{number}, {'R0_SREGS_START' if number == 29 else 0}"
    for flip in 0, MASK:
        values = {number: number * 0x01020305 ^ flip for number in free}
        yield from (f"li r{number}, {value:#x}" for number, value in values.items())
        values[0] = 0
        yield from (f"expect r{number}, {value:#x}" for number, value in values.items())


def _hazards(machine: Machine) -> Iterator[str]:
    """Each kind of result reaches each kind of operand, from 1 to 4 instructions on."""
    # Each puts RAM + 8 in r1, given RAM in r2 and 1 in r3.
    producers = ["addi r1, r2, 8", "load r1, (r2)", "rdctl r1, scratch"]
    producers += ["load r1, 4(r2); addi r1, r2, 8", "addi r1, r2, 4; load r1, (r2)"]
    producers += ["mul r1, r4, r3"] * machine.has_multiply
    producers += ["divu r1, r4, r3"] * machine.has_divide
    consumers = [
        "add r5, r1, r0; expect r5, RAM+8",
        "add r5, r0, r1; expect r5, RAM+8",
        "load r5, (r1); expect r5, 77",
        "store r1, 12(r2); expect_word RAM+12, RAM+8",
        "store r3, 4(r1); expect_word RAM+12, 1",
        "beq r1, r4, 1f; call fail; 1:",
        "beq r4, r1, 1f; call fail; 1:",
        "wrctl r1, tp; expect_control tp, RAM+8",
    ]
    consumers += ["mul r5, r3, r1; expect r5, RAM+8"] * machine.has_multiply
    consumers += ["divu r5, r4, r1; expect r5, 1"] * machine.has_divide
    consumers += ["movem (r1), (r4); expect_word RAM+8, 77"] * machine.has_movem
    consumers += ["movem (r6), (r1); expect_word RAM+12, 77"] * machine.has_movem

    yield "li r2, RAM; li r3, 1; li r4, RAM + 8; li r6, RAM + 12; wrctl r4, scratch"
    yield "set_word RAM, RAM+8; set_word RAM+4, 0; set_word RAM+8, 77"
    for producer, consumer, gap in itertools.product(producers, consumers, range(4)):
        yield "li r1, 0; store r0, 12(r2); wrctl r0, tp"
        yield "; ".join([producer, *["nop"] * gap, consumer])


def _illegal(machine: Machine) -> Iterator[str]:
    for word in isa.illegal_words(machine):
        yield f"faults ILLEGAL_INSTRUCTION, {word:#x}, .word {word:#x}"


def _added_operation(operation: Operation, ram_start: int) -> Iterator[str]:
    chooser = random.Random(0)
    memory = chooser.randbytes(64 if operations.uses_memory(operation) else 4)

    def word(macro: str, contents: bytes, at: int) -> str:
        value = int.from_bytes(contents[at:][:4], "little")
        return f"{macro} RAM+{at}, {value:#x}"

    yield from (word("set_word", memory, at) for at in range(0, len(memory), 4))
    for _ in range(200):
        trial = operations.find_trial(operation, chooser, ram_start, memory)
        yield "; ".join(operations.write(operation, trial, ["r1", "r2", "r3", "r4"]))
        if operations.has_result(operation):
            yield f"expect r1, {trial.result:#x}"
        for at in trial.stored_at:
            yield word("expect_word", trial.memory, at & ~3)
            yield word("set_word", memory, at & ~3)


def write_all(machine: Machine, ram_start: int) -> dict[str, str]:
    """The body of each test, by its name."""
    present = isa.register_operations(machine)
    tables: dict[str, Iterable[str]] = {
        **{name: _register_operation(name) for name in present},
        **{name: _immediate_operation(name) for name in isa.IMMEDIATES},
        **{name: _branch(name) for name in isa.BRANCHES},
        **{name: _load(name) for name in isa.LOADS},
        **{name: _store(name) for name in isa.STORES},
        "lui": _lui(),
        "registers": _registers(machine),
        "hazards": _hazards(machine),
        "trap-illegal": _illegal(machine),
    }
    for each in machine.testable_operations:
        tables[f"added-{each.mnemonic}"] = _added_operation(each, ram_start)
    tests = {
        name: "".join(f"\t{line}\n" for line in lines) for name, lines in tables.items()
    }
    needs = {
        "movem": machine.has_movem,
        "sreg": machine.has_sregs,
        "divide": machine.has_divide,
    }
    for path in sorted(PROGRAMS.glob("*.S")):
        if all(needs.get(word, True) for word in path.stem.split("-")):
            tests[path.stem] = path.read_text()
    return tests

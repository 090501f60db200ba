"""What the generator needs to know of a target."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from conformance.suites.regalloc.reference import ByteOrder
from conformance.suites.regalloc.themes import THEMES, Theme
from conformance.suites.regalloc.values import Kind


@dataclass(frozen=True)
class Register:
    name: str  # as a constraint spells it; empty if none may name it
    units: int  # a mask; registers overlap if they share a bit


Registers = tuple[Register, ...]


def numbered(
    prefix: str, numbers: Iterable[int], first_unit: int = 0, width: int = 1
) -> Registers:
    mask = 2**width - 1 << first_unit
    return tuple(Register(f"{prefix}{n}", mask << n * width) for n in numbers)


def named(names: str) -> Registers:
    """A dash stands for a register that is allocated, but never named."""
    return tuple(Register(n.strip("-"), 1 << i) for i, n in enumerate(names.split()))


def unnamed(*units: int) -> Registers:
    return tuple(Register("", 1 << unit) for unit in units)


def pairs(*firsts: int) -> Registers:
    return tuple(Register("", 3 << first) for first in firsts)


@dataclass(frozen=True)
class OperandClass:
    """A constraint of inline assembly, for one type.

    In `load` and `store`, `@` is the operand and `@w` is it with a modifier. `BASE`
    is the pointer, `OFFSET` is in bytes, and `INDEX` is in the operand's sizes.
    """

    kind: Kind
    constraint: str
    registers: Registers
    load: str = ""
    store: str = ""


@dataclass(frozen=True)
class Clobbers:
    registers: Registers
    overwrite: str = ""  # `@` is the register's name


@dataclass(frozen=True)
class Interleaving:
    """Intrinsics that move several vectors, which take a tuple of registers."""

    kind: Kind
    count: int
    load: str  # a call, given {pointer}
    stores: tuple[str, ...]  # calls, given {pointer} and {vectors}


@dataclass(frozen=True)
class Runtime:
    emulator: tuple[str, ...] = ()
    # Assembly that defines `_start` and `write`, so that no C library is needed.
    start: str = ""
    throws: bool = False


@dataclass(frozen=True, eq=False)
class Target:
    name: str
    triple: str
    flags: tuple[str, ...]
    word: Kind
    kinds: tuple[Kind, ...]
    operands: tuple[OperandClass, ...]
    clobbers: tuple[Clobbers, ...]
    # The class of the pointer through which assembly reaches memory, if it needs one.
    pointer: OperandClass | None = None
    frame_units: int = 0  # what a frame pointer takes away
    always_clobbered: tuple[str, ...] = ()
    jump: str = ""  # to the label `@`
    # The widest integer that an `asm goto` can put out, or 0 if there is no such thing.
    asm_goto_size: int = 16
    # Whether registers of different kinds never print alike in assembly.
    names_differ: bool = True
    indirect_calls: bool = True
    conventions: tuple[str, ...] = ("ccc", "fastcc")
    no_results: tuple[Kind, ...] = ()  # types that a return would not keep bit for bit
    # Those of `statements.OPERATIONS` that would call a library.
    no_operations: tuple[str, ...] = ()
    atomic: Kind | None = None  # the widest that it compares and exchanges
    interleavings: tuple[Interleaving, ...] = ()
    exceptions: Literal["pads", "funclets", None] = "pads"
    themes: tuple[Theme, ...] = THEMES
    order: ByteOrder = "little"
    # A late pass of LLVM's that fails the verifier under any allocator.
    stop_before: str = ""
    runtime: Runtime | None = None  # None if its functions are only compiled

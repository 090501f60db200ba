"""What a function is mostly made of.

Some faults need one kind of statement many times over, which an even mixture seldom
has. Each function takes one theme.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from conformance.suites.regalloc.values import I8, I32, Kind


@dataclass(frozen=True)
class Theme:
    # The weight of each kind of statement, by the name of the method that makes it.
    weights: Mapping[str, int]
    # The types that its variables have, if the target has any such.
    prefers: Callable[[Kind], object] = bool
    kind_counts: tuple[int, ...] = (1, 2, 3)
    variable_counts: tuple[int, ...] = (2, 4, 6, 8, 10, 12, 16, 24, 40)
    catching_share: float = 0
    # Of statements of assembly: those that take nearly every register, and those
    # that name any, as operands or as clobbers.
    tight_share: float = 0.4
    naming_share: float = 0.7
    # Unless this holds, a statement of assembly draws on every class, takes each
    # variable once, has no undefined input, and falls through.
    odd_operands: bool = True
    looping_share: float = 0.2  # of functions that are one loop


_MIXED = Theme(
    {
        **{"copy": 2, "load": 1, "store": 1, "select": 3, "convert": 2, "exchange": 1},
        **{"move_lanes": 3, "move_tuple": 6, "inline_assembly": 8, "call": 4},
        **{"branch": 3, "switch": 1, "loop": 3, "leave": 1, "attempt": 5},
    },
    catching_share=0.3,
)
_ASSEMBLY = Theme({"inline_assembly": 12, "branch": 8, "load": 6}, looping_share=0.7)
_OVERLAPPING_CLASSES = Theme(
    {"inline_assembly": 6, "branch": 8, "load": 8, "select": 3},
    prefers=lambda kind: kind in (I8, I32),
    kind_counts=(4,),
    variable_counts=(6, 8, 9, 10, 12, 16),
    tight_share=0,
    naming_share=0.1,
    looping_share=1,
)
# An allocator that gives up on odd operands would hide what it does with these.
PLAIN_OPERANDS = replace(
    _OVERLAPPING_CLASSES,
    variable_counts=(8, 10, 12),
    naming_share=0,
    odd_operands=False,
)
_EXCEPTIONS = Theme(
    {"attempt": 12, "call": 8, "branch": 2, "copy": 1, "store": 1, "leave": 1},
    variable_counts=(2, 4, 6, 8, 12),
    catching_share=1,
)
_VECTORS = Theme(
    {"move_tuple": 12, "move_lanes": 6, "call": 2, "convert": 1, "branch": 2},
    prefers=lambda kind: kind.element,
    variable_counts=(4, 6, 8, 12, 16, 36),
    looping_share=0.5,
)
_LANES = Theme(
    {"move_lanes": 12, "call": 8, "convert": 2, "branch": 1},
    prefers=lambda kind: kind.element,
    variable_counts=(4, 8, 12),
)
_SELECTS = Theme(
    {"select": 12, "copy": 1, "convert": 1, "call": 1},
    prefers=lambda kind: kind.is_integer,
    variable_counts=(8, 12, 16, 20, 32),
    looping_share=0.8,
)

THEMES = (
    *(_MIXED, _MIXED, _MIXED, _ASSEMBLY, _OVERLAPPING_CLASSES, PLAIN_OPERANDS),
    *(_EXCEPTIONS, _VECTORS, _LANES, _SELECTS),
)

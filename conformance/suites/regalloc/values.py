"""The types that generated functions compute with, and their variables.

The reference holds every value as the bytes that a store of it would write.
"""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    """A type of LLVM's."""

    name: str
    size: int  # in bytes; a scalable vector is run at its least size
    element: "Kind | None" = None

    def __str__(self) -> str:
        return self.name

    @property
    def lane(self) -> "Kind":
        return self.element or self

    @property
    def lanes(self) -> int:
        return self.size // self.lane.size

    @property
    def is_integer(self) -> bool:
        return self.name.startswith("i")

    @property
    def is_scalable(self) -> bool:
        return "vscale" in self.name

    @property
    def alignment(self) -> int:
        return min(self.size, 16)

    def split(self, data: bytes) -> list[bytes]:
        step = self.lane.size
        return [data[start:][:step] for start in range(0, self.size, step)]


def integer(size: int) -> Kind:
    return Kind(f"i{8 * size}", size)


def vector(lanes: int, element: Kind, prefix: str = "") -> Kind:
    return Kind(f"<{prefix}{lanes} x {element}>", lanes * element.size, element)


I8, I16, I32, I64, I128 = map(integer, (1, 2, 4, 8, 16))
F32, F64 = Kind("float", 4), Kind("double", 8)


@dataclass(eq=False)
class Variable:
    kind: Kind
    # It starts undefined, so nothing that it holds may reach another variable.
    partial: bool = False


@dataclass(frozen=True)
class Constant:
    kind: Kind
    bits: int | None  # of each lane; None is `undef`

    @property
    def partial(self) -> bool:
        return self.bits is None

    def __str__(self) -> str:
        if self.bits is None:
            return "undef"
        lane, text = self.kind.lane, str(self.bits)
        if not lane.is_integer:
            text = f"bitcast ({integer(lane.size)} {text} to {lane})"
        return f"splat ({lane} {text})" if self.kind.element else text


Source = Variable | Constant


def lay_out(kinds: Sequence[Kind]) -> tuple[list[int], int]:
    """An offset for each, and the size of the whole.

    The small ones come first, since their loads and stores reach least far.
    """
    offsets, end = [0] * len(kinds), 0
    for index, kind in sorted(enumerate(kinds), key=lambda each: each[1].size):
        offsets[index] = end + -end % kind.alignment
        end = offsets[index] + kind.size
    return offsets, end

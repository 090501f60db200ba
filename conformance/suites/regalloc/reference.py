"""The state in which the generator runs a function, to know its right result."""

import random
from typing import Literal

from conformance.suites.regalloc.values import Constant, Source, Variable

ByteOrder = Literal["little", "big"]

# A function's whole effect is on one array. Its start is never written, the
# caller puts the result after that, and each statement that writes has a region
# of its own in the rest.
INPUT_SIZE = 1024
RESULT = INPUT_SIZE
FIRST_REGION = RESULT + 64
INITIAL_MEMORY = random.Random(0).randbytes(16384)


class Machine:
    def __init__(self, order: ByteOrder, throws: bool) -> None:
        self.order = order
        self.throws = throws  # without an unwinder, every callee returns
        self.memory = bytearray(INITIAL_MEMORY)
        self.values: dict[Variable, bytes] = {}
        self.undefined: list[slice] = []

    def number(self, data: bytes) -> int:
        return int.from_bytes(data, self.order)

    def encode(self, number: int, size: int) -> bytes:
        return (number % (1 << 8 * size)).to_bytes(size, self.order)

    def read(self, source: Source) -> bytes:
        if isinstance(source, Constant):
            assert source.bits is not None
            return self.encode(source.bits, source.kind.lane.size) * source.kind.lanes
        return self.values[source]

    def load(self, offset: int, size: int) -> bytes:
        return bytes(self.memory[slice(offset, offset + size)])

    def store(self, offset: int, data: bytes) -> None:
        self.memory[slice(offset, offset + len(data))] = data

    def first_difference(self, actual: bytes) -> int | None:
        """Where a real run left memory otherwise than this one did."""
        expected = self.memory.copy()
        for region in self.undefined:
            expected[region] = actual[region]
        if expected == actual:
            return None
        pairs = enumerate(zip(expected, actual))
        return next((offset for offset, (a, b) in pairs if a != b), len(actual))

"""LLVM IR for single functions that strain a register allocator.

Each is cut into short blocks, since instruction selection and scheduling take
quadratic time in a block's length and would hide the allocator.
"""

import random
from collections.abc import Iterable, Iterator

_BLOCK_LENGTH = 50
_OPERATIONS = ("add", "xor", "sub", "mul")


def _function(body: Iterable[str]) -> str:
    head = ["declare i32 @next(i32)", "define i32 @large(ptr %p, i32 %n) {", "entry:"]
    return "\n".join([*head, *body, "fail:", "ret i32 0", "}", ""])


def _load(name: str) -> str:
    return f"%{name} = load volatile i32, ptr %p"


def _end_block(name: str) -> Iterator[str]:
    """Goes on to a new block, by a branch that cannot be optimised away."""
    yield _load(f"{name}.flag")
    yield f"%{name}.go = icmp ne i32 %{name}.flag, %n"
    yield f"br i1 %{name}.go, label %{name}, label %fail"
    yield f"{name}:"


def live_values(count: int) -> str:
    """Loads `count` values, and only then stores them."""

    def body() -> Iterator[str]:
        for step in range(2 * count):
            if step % _BLOCK_LENGTH == 0:
                yield from _end_block(f"b{step}")
            if step < count:
                yield _load(f"v{step}")
            else:
                yield f"store volatile i32 %v{step - count}, ptr %p"
        yield "ret i32 1"

    return _function(body())


def switch(cases: int) -> str:
    """An interpreter's loop. Each case mixes two of 24 values into one more."""
    generator = random.Random(3)
    values = range(24)

    def body() -> Iterator[str]:
        yield from (_load(f"v{each}") for each in values)
        yield from ("br label %loop", "loop:")
        incoming = "".join(f", [%r{case}, %c{case}]" for case in range(cases))
        yield f"%state = phi i32 [%n, %entry]{incoming}"
        yield _load("opcode")
        yield "switch i32 %opcode, label %fail ["
        yield from (f"i32 {case}, label %c{case}" for case in range(cases))
        yield "]"
        for case in range(cases):
            first, second = generator.sample(values, 2)
            yield f"c{case}:"
            yield f"%a{case} = add i32 %state, {case + 1}"
            yield f"%b{case} = xor i32 %a{case}, %v{first}"
            if case % 4:
                yield f"%r{case} = mul i32 %b{case}, %v{second}"
            else:
                yield f"%r{case} = call i32 @next(i32 %b{case})"
            yield f"store volatile i32 %r{case}, ptr %p"
            yield "br label %loop"

    return _function(body())


def long_function(instructions: int) -> str:
    """Arithmetic on a sliding window of 40 values, with a call now and then."""
    generator = random.Random(4)
    window = 40

    def body() -> Iterator[str]:
        yield from (_load(f"v{index}") for index in range(window))
        for index in range(window, instructions):
            oldest, other = index - window, index - generator.randrange(1, window)
            if index % _BLOCK_LENGTH == 0:
                # A use in every block keeps the arithmetic from sinking to the end.
                yield f"store volatile i32 %v{index - 1}, ptr %p"
                yield from _end_block(f"b{index}")
            if index % 200 == 0:
                yield f"%v{index} = call i32 @next(i32 %v{oldest})"
            else:
                operation = generator.choice(_OPERATIONS)
                yield f"%v{index} = {operation} i32 %v{oldest}, %v{other}"
        for index in range(instructions - window, instructions):
            yield f"store volatile i32 %v{index}, ptr %p"
        yield "ret i32 1"

    return _function(body())

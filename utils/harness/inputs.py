"""Seeded input for the programs that read text of some kind."""

import itertools
import random
from collections.abc import Iterator


def _words(generator: random.Random) -> Iterator[str]:
    """An endless stream of made-up words, whose frequencies follow Zipf's law."""
    letters = "eeeeettttaaaooooiiinnnsssrrhhlldcumfpgwybvk"
    vocabulary = [
        "".join(generator.choices(letters, k=generator.randint(2, 9)))
        for _ in range(2000)
    ]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, 2001)))
    while True:
        yield from generator.choices(vocabulary, cum_weights=weights, k=1000)


def prose(size: int) -> bytes:
    """Sentences that compress about as well as English does."""
    generator = random.Random(1)
    words = _words(generator)
    text = bytearray()
    while len(text) < size:
        sentence = " ".join(itertools.islice(words, generator.randint(4, 16)))
        text += f"{sentence.capitalize()}.\n".encode()
    return bytes(text[:size])


def yaml_records(count: int) -> bytes:
    """YAML in block and flow style, with every kind of scalar and with anchors."""
    generator = random.Random(2)
    words = _words(generator)

    def phrase(length: int, separator: str = " ") -> str:
        return separator.join(itertools.islice(words, length))

    lines = []
    for number in range(count):
        lines += [
            f"- id: {number}  # {phrase(3)}",
            f'  title: "{phrase(4)}\\t\\u00e9"',
            f"  tags: [{phrase(generator.randint(1, 6), ', ')}]",
            f"  owner: &o{number} {{name: '{phrase(2)}', rank: {number % 7}}}",
            f"  deputy: *o{generator.randint(0, number)}",
            f"  notes: {generator.choice('|>')}",
            *(f"    {phrase(8)}" for _ in range(generator.randint(1, 3))),
        ]
    return "\n".join(lines).encode() + b"\n"

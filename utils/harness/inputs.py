"""Seeded input for the programs that read text of some kind."""

import itertools
import random
from collections.abc import Iterator
from contextvars import ContextVar

# Another value gives other inputs of the same kinds.
SEED = ContextVar("SEED", default=0)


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
    generator = random.Random(1 + SEED.get())
    words = _words(generator)
    text = bytearray()
    while len(text) < size:
        sentence = " ".join(itertools.islice(words, generator.randint(4, 16)))
        text += f"{sentence.capitalize()}.\n".encode()
    return bytes(text[:size])


def yaml_records(count: int) -> bytes:
    """YAML in block and flow style, with every kind of scalar and with anchors."""
    generator = random.Random(2 + SEED.get())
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


def xml_records(count: int) -> bytes:
    """XML with attributes, entities, comments and mixed content."""
    generator = random.Random(3 + SEED.get())
    words = _words(generator)

    def phrase(length: int, separator: str = " ") -> str:
        return separator.join(itertools.islice(words, length))

    lines = ['<?xml version="1.0"?>', "<records>"]
    for number in range(count):
        state = generator.choice(("open", "closed"))
        tags = phrase(generator.randint(1, 6), "</tag><tag>")
        lines += [
            f'<record id="{number}" state="{state}"><!-- {phrase(2)} -->',
            f"  <title>{phrase(3)} &amp; {phrase(1)}&#233;</title>",
            f"  <tags><tag>{tags}</tag></tags>",
            f"  <owner name='{phrase(2)}' rank='{number % 7}'/>",
            f"  <note>{phrase(6)} <em>{phrase(1)}</em>  {phrase(4)}</note>",
            "</record>",
        ]
    return "\n".join([*lines, "</records>\n"]).encode()


def http_requests(count: int) -> bytes:
    """Requests on one connection, with no body, a counted one or a chunked one."""
    generator = random.Random(4 + SEED.get())
    words = _words(generator)

    def phrase(length: int, separator: str) -> str:
        return separator.join(itertools.islice(words, length))

    requests = []
    for _ in range(count):
        text = phrase(10, " ")
        chunks = f"{len(text):x}\r\n{text}\r\n" * 2 + "0\r\n\r\n"
        method, framing, body = generator.choice(
            (
                ("GET", "Connection: keep-alive", ""),
                ("PUT", f"Content-Length: {len(text)}", text),
                ("POST", "Transfer-Encoding: chunked", chunks),
            )
        )
        lines = [
            f"{method} /{phrase(3, '/')}?{phrase(2, '=')} HTTP/1.1",
            f"Host: {phrase(2, '.')}.example",
            f"Accept: {phrase(2, '/')}, */*;q=0.8",
            f"X-{phrase(2, '-').title()}: {phrase(4, '; ')}",
            framing,
        ]
        requests.append("\r\n".join([*lines, "", body]))
    return "".join(requests).encode()

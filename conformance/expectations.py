"""The lists of tests that do not pass: known-failures.txt and skips.txt.

A line at the margin gives, in double quotes, a part of the message that the tests
must fail with, and then the reason. The indented lines below it hold patterns over
the tests' names:

    "'sys/mman.h' file not found"  R0 has no mmap
        torture/*/loop-2f torture/*/loop-2g

A line that gives a pattern and a reason, with no message, matches any failure. That
form is for users' own lists, and ours do not use it.
"""

import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from utils.harness.process import HarnessError

_HEADING = re.compile(r'"(.*?\S.*?)"\s+(\S.*)')
_WITHOUT_MESSAGE = re.compile(r'([^\s"]+)\s+(\S.*)')


@dataclass(frozen=True)
class Expectation:
    message: str
    reason: str
    patterns: list[str] = field(default_factory=list)

    def is_met_by(self, failure: str) -> bool:
        # "exit status 1" must not match "exit status 134".
        return bool(re.search(re.escape(self.message) + r"(?!(?<=\d)\d)", failure))


class ExpectationList:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._entries: list[Expectation] = []
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        for number, line in enumerate(text.splitlines(), 1):
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            if heading := _HEADING.fullmatch(line.rstrip()):
                self._entries.append(Expectation(heading[1], heading[2]))
            elif loose := _WITHOUT_MESSAGE.fullmatch(line.rstrip()):
                self._entries.append(Expectation("", loose[2], [loose[1]]))
            elif line[0].isspace() and self._entries:
                self._entries[-1].patterns.extend(line.split())
            else:
                raise HarnessError(
                    f'{path}:{number}: expected "MESSAGE" and a reason, '
                    "with the tests indented below them"
                )

    def find(self, test: str) -> Expectation | None:
        """The first entry that names the test."""
        for entry in self._entries:
            if any(fnmatchcase(test, pattern) for pattern in entry.patterns):
                return entry
        return None

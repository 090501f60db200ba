"""One test of a suite, and the ways in which it can end."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


class Failure(Exception):
    """The test failed, for the reason given."""


class Skip(Exception):
    """The test does not apply, for the reason given."""


@dataclass(frozen=True)
class Case:
    # CONFIGURATION/TEST or just TEST. The report has a row for each configuration.
    name: str
    # Gets an empty folder, and passes by returning. It runs beside other tests, on
    # a thread. A command that fails in `bench.process.run` fails the test.
    run: Callable[[Path], object]

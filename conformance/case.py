"""One test of a suite, and the ways in which it can end."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


class Failure(Exception):
    """The test failed, for the reason given."""


class Skip(Exception):
    """The test failed, but its reference gives a reason not to count that.

    The runner accepts this only if skips.txt lists the test with this failure, and
    never if the failure is a crash.
    """

    def __init__(self, reason: str, failure: Exception) -> None:
        super().__init__(reason)
        self.failure = failure


class LeftOut(Exception):
    """A generated program is no valid test, as the host alone has shown."""


@dataclass(frozen=True)
class Case:
    # CONFIGURATION/TEST or just TEST. The report has a row for each configuration.
    name: str
    # Gets an empty folder, and passes by returning. It runs beside other tests, on
    # a thread. A command that fails in the harness's `run` fails the test. If it
    # returns a Counter, the report gives the sums in a table of their own.
    run: Callable[[Path], object]

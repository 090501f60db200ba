"""The architecture tests, which docs/architecture-tests.md describes."""


class Error(Exception):
    """A failure whose message is all that the user needs."""

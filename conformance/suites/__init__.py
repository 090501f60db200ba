"""One module a suite.

The first line of a module's docstring describes it, and its function
`cases(toolchain: Toolchain) -> Iterable[Case]` lists its tests.
"""

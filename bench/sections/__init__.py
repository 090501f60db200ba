"""Each module or package here is a section of `./r0 bench`, found by its name.

The first line of its docstring is its summary in --help, and it defines
`measure(options: bench.options.Options) -> bench.report.Report`.
"""

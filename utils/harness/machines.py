"""Folders that r0-machine writes, for the suites and the benchmark."""

from pathlib import Path

from utils.harness import cache
from utils.harness.process import ROOT, run

EXAMPLES = {
    name: (ROOT / "examples" / "machines" / f"{name}.td").read_text()
    for name in ("smallest", "pipelined", "dsp")
}


def describe(fields: list[str], operations: str) -> str:
    """The text of a description."""
    body = "".join(f"  let {field};\n" for field in fields)
    return f'include "r0/Machine.td"\ndef Made : Machine {{\n{body}}}\n{operations}'


def configure(prefix: Path, description: str, *flags: str) -> Path:
    """The folder that the toolchain in `prefix` makes of a description's text."""
    tool = prefix / "bin" / "r0-machine"

    def make(folder: Path) -> None:
        (folder / "machine.td").write_text(description)
        run([tool, *flags, folder / "machine.td", "-o", folder])

    libraries = sorted(prefix.glob("lib/clang*/**/*.a"))
    return cache.entry("machine", [tool, *libraries, description, *flags], make)

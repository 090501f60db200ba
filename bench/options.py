"""The command line, and the choices that it passes to each section."""

import argparse
import os
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from bench.allocators import ALLOCATORS, COLORING, Allocator, registered
from bench.targets import TARGETS, Target
from utils.harness.catalog import PROGRAMS
from utils.harness.process import BUILD, HarnessError
from utils.harness.programs import Program

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class Options:
    sections: Sequence[str]
    programs: Sequence[Program]
    jobs: int
    output: Path
    chosen_targets: Sequence[Target]
    chosen_allocators: Sequence[Allocator]
    added_allocators: Sequence[Allocator]

    def targets(self, *supported: Target) -> list[Target]:
        return [target for target in supported if target in self.chosen_targets]

    def allocators(self, *default: Allocator) -> list[Allocator]:
        """Those that the user chose, or else `default`; then those the user added."""
        return [*(self.chosen_allocators or default), *self.added_allocators]


def _choose(
    kind: str, names: Sequence[str], known: Mapping[str, Choice]
) -> list[Choice]:
    for name in names:
        if name not in known:
            choices = ", ".join(known)
            raise HarnessError(f"unknown {kind} '{name}'; choose from {choices}")
    return [known[name] for name in dict.fromkeys(names)]


def _added_allocators(plugins: list[str], variants: list[str]) -> list[Allocator]:
    added: dict[str, Allocator] = {}

    def split(flag: str, text: str) -> tuple[str, str]:
        name, _, value = text.partition("=")
        if not name or not value:
            raise HarnessError(f"{flag} takes a name, '=' and a value, not '{text}'")
        if name in ALLOCATORS or name in added:
            raise HarnessError(f"{flag}: there is already an allocator named '{name}'")
        return name, value

    for text in plugins:
        name, file = split("--plugin", text)
        path = Path(file).expanduser().resolve()
        if not path.is_file():
            raise HarnessError(f"--plugin: no such file: {file}")
        added[name] = registered(name, path)
    for text in variants:
        name, flags = split("--variant", text)
        try:
            added[name] = COLORING.with_flags(name, *shlex.split(flags))
        except ValueError as error:
            raise HarnessError(f"--variant {name}: {error}") from error
    return list(added.values())


def _parser(summaries: Mapping[str, str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "./r0 bench",
        description="Prints tables, and writes JSON and charts to the output folder.",
        epilog="sections:\n"
        + "\n".join(f"  {name:12} {text}" for name, text in summaries.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("sections", nargs="*", metavar="SECTION", help="what to measure (default: all)")
    for flag, names in (
        ("programs", list(PROGRAMS)),
        ("targets", list(TARGETS)),
        ("allocators", list(ALLOCATORS)),
    ):
        add(
            f"-{flag[0]}",
            f"--{flag}",
            action="extend",
            type=lambda text: [name.strip() for name in text.split(",")],
            default=[],
            metavar="A,B",
            help=f"only these of: {', '.join(names)}",
        )
    for flag, metavar, text in (
        ("--plugin", "NAME=FILE", "add the allocator -regalloc=NAME, loaded from FILE"),
        ("--variant", "NAME=FLAGS", "add the colouring allocator with more llc flags"),
    ):
        add(flag, action="append", default=[], metavar=metavar, help=text)
    cores = len(os.sched_getaffinity(0))
    add("-j", "--jobs", type=int, default=cores, metavar="N", help="default: all cores")
    add(
        "-o",
        "--output",
        type=Path,
        default=BUILD / "bench",
        metavar="FOLDER",
        help="default: build/bench",
    )
    return parser


def parse(summaries: Mapping[str, str]) -> Options:
    """Reads sys.argv. `summaries` describes each section."""
    given = _parser(summaries).parse_intermixed_args()
    if given.jobs < 1:
        raise HarnessError("--jobs must be at least 1")
    sections = {name: name for name in summaries}
    return Options(
        _choose("section", given.sections or list(sections), sections),
        _choose("program", given.programs or list(PROGRAMS), PROGRAMS),
        given.jobs,
        given.output,
        _choose("target", given.targets or list(TARGETS), TARGETS),
        _choose("allocator", given.allocators, ALLOCATORS),
        _added_allocators(given.plugin, given.variant),
    )

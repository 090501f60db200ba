"""What a section hands back, and how its tables are shown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import geometric_mean

from utils.harness.programs import Program

# A figure for each program.
Column = Mapping[Program, float]

MEAN = "geometric mean"
HELD_OUT_MEAN = "geometric mean, held out"
KERNEL_MEAN = "geometric mean, small kernels"


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def __str__(self) -> str:
        """Markdown, padded so that it reads in a terminal too."""
        lines = [
            [cell.replace("|", r"\|") for cell in row]
            for row in (self.header, *self.rows)
        ]
        first, *widths = (max(3, *map(len, column)) for column in zip(*lines))
        lines.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in widths)])
        body = (
            " | ".join([label.ljust(first), *map(str.rjust, cells, widths)])
            for label, *cells in lines
        )
        return "\n".join([self.title, "", *(f"| {line} |" for line in body)])


@dataclass(frozen=True)
class Report:
    tables: Sequence[Table]
    data: object  # becomes SECTION.json
    files: Mapping[str, str] = field(default_factory=dict)  # name to contents


def groups(programs: Sequence[Program]) -> Iterator[tuple[str, list[Program]]]:
    """The programs that tuning saw, then the rest, each with the name of its mean."""
    for label, held_out in (MEAN, False), (HELD_OUT_MEAN, True):
        if members := [each for each in programs if each.held_out == held_out]:
            yield label, members


def means(ratios: Column) -> dict[str, float]:
    kernels = [each for each in ratios if each.family == "kernel"]
    return {
        label: geometric_mean(ratios[program] for program in members)
        for label, members in (*groups(list(ratios)), (KERNEL_MEAN, kernels))
        if members
    }


def ratio_table(
    title: str,
    ratios: Mapping[str, Column],
    totals: Mapping[str, Callable[[Program], float]],
) -> Table:
    """A row for each program and mean: first the `totals`, then the `ratios`."""
    columns = ratios.values()
    rows: list[list[str]] = []

    def add_mean(label: str) -> None:
        cells = (f"{means(column)[label]:.3f}" for column in columns)
        rows.append([label, *[""] * len(totals), *cells])

    first = next(iter(columns))
    for label, members in groups(list(first)):
        rows += [
            [
                program.name,
                *(f"{total(program):,}" for total in totals.values()),
                *(f"{column[program]:.3f}" for column in columns),
            ]
            for program in members
        ]
        add_mean(label)
    if KERNEL_MEAN in means(first):
        add_mean(KERNEL_MEAN)
    return Table(title, ["program", *totals, *ratios], rows)

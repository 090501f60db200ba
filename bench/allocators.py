"""The register allocators under comparison."""

from dataclasses import dataclass, replace
from pathlib import Path

from bench.targets import COLORING_PLUGIN


@dataclass(frozen=True)
class Allocator:
    name: str
    flags: tuple[str, ...]
    plugins: tuple[Path, ...] = ()
    tuned: bool = False  # whether it gets the target's best flags for Greedy

    def with_flags(self, name: str, *flags: str) -> "Allocator":
        return replace(self, name=name, flags=(*self.flags, *flags))


def registered(name: str, *plugins: Path) -> Allocator:
    """The allocator that `-regalloc=name` selects."""
    return Allocator(name, (f"-regalloc={name}",), plugins)


_STOCK_GREEDY = registered("greedy")
GREEDY = replace(_STOCK_GREEDY, tuned=True)
COLORING = registered("coloring", COLORING_PLUGIN)

ALLOCATORS = {
    allocator.name: allocator
    for allocator in (
        COLORING,
        GREEDY,
        _STOCK_GREEDY.with_flags("greedy-default"),
        _STOCK_GREEDY.with_flags("greedy-csr", "-regalloc-csr-first-time-cost=16384"),
        registered("pbqp"),
        registered("basic"),
        registered("fast"),
    )
}

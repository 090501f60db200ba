"""Writes self-checking programs for an R0 core: source, executable, raw and hex."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from pathlib import Path

from . import Error, directed
from .images import Builder
from .machine import Machine
from .streams import Stream


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def address(text: str) -> int:
    if int(text, 0) % 4 or not 0 <= int(text, 0) < 0xE0000000:
        raise ValueError
    return int(text, 0)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="r0-arch-tests", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="PATTERN", help="only these directed tests")
    add("-o", type=Path, required=True, metavar="DIR", dest="folder")
    add("--machine", type=Path, metavar="FILE", help="a machine.json from r0-machine")
    add("--rom-start", type=address, default=0x00010000, metavar="ADDRESS")
    add("--ram-start", type=address, default=0x20000000, metavar="ADDRESS")
    add = parser.add_argument_group("random streams, in place of those").add_argument
    add("--random", type=int, metavar="SEED", help="write random-SEED")
    add("--count", type=positive, default=1, help="and so many seeds in all")
    add("--length", type=positive, default=5000, help="instructions in each (5000)")
    add("--passes", type=positive, default=4, help="runs through them (4)")
    add("--slots", type=positive, default=20, help="SRegs that they may use (20)")
    options = parser.parse_args()
    if options.names and options.random is not None:
        parser.error("a PATTERN selects directed tests, which --random leaves out")
    return options


def select(tests: dict[str, str], patterns: list[str]) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for pattern in patterns or ["*"]:
        matching = {name: tests[name] for name in tests if fnmatchcase(name, pattern)}
        if not matching:
            raise Error(f"no test matches '{pattern}'; there are {', '.join(tests)}")
        chosen |= matching
    return chosen


def main() -> None:
    options = parse_arguments()
    machine = Machine.read(options.machine) if options.machine else Machine()
    builder = Builder(options.folder, machine, options.rom_start, options.ram_start)

    def build_stream(seed: int) -> None:
        stream = Stream(machine, seed, options.slots, options.ram_start)
        text = stream.write(options.length, options.passes)
        builder.build_with_signature(f"random-{seed}", text)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if options.random is None:
            tests = directed.write_all(machine, options.ram_start)
            tests = select(tests, options.names)
            list(pool.map(builder.build, tests, tests.values()))
        else:
            seeds = range(options.random, options.random + options.count)
            list(pool.map(build_stream, seeds))


if __name__ == "__main__":
    try:
        main()
    except (Error, OSError) as error:
        sys.exit(f"r0-arch-tests: error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)

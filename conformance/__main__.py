"""Runs suites that test the toolchain against outside references."""

import argparse
import importlib
import os
import pkgutil
import random
import sys
from fnmatch import fnmatchcase
from pathlib import Path
from types import ModuleType

from conformance import runner, suites
from conformance.case import Case
from conformance.expectations import ExpectationList
from conformance.toolchain import Toolchain
from utils.harness.process import BUILD, HAS_R0, HarnessError

SUITES: dict[str, ModuleType] = {
    module.name.replace("_", "-"): importlib.import_module(
        f"{suites.__name__}.{module.name}"
    )
    for module in pkgutil.iter_modules(suites.__path__)
    if HAS_R0 or module.name == "regalloc"
}


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def parse_arguments() -> argparse.Namespace:
    summaries = (
        f"  {name:18}{str(module.__doc__).splitlines()[0]}"
        for name, module in SUITES.items()
    )
    parser = argparse.ArgumentParser(
        prog="./r0 conformance",
        description=__doc__,
        epilog="\n".join(["suites:", *summaries]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add(
        "tests",
        nargs="*",
        metavar="SUITE[/PATTERN]",
        default=list(SUITES),
        help="such as csmith, torture/Os or 'torture/*/pr23135' (default: all)",
    )
    add("--sample", type=positive, metavar="N", help="take N from each, at random")
    add("--seed", type=int, default=0, help="of the sample (default: 0)")
    add("--list", action="store_true", help="name the tests, and run none")
    add("-v", "--verbose", action="store_true", help="show each result and its reason")
    add(
        "-j",
        "--jobs",
        type=positive,
        default=len(os.sched_getaffinity(0)),
        metavar="N",
        help="tests at a time (default: one a core)",
    )
    add(
        "--toolchain",
        type=Path,
        default=BUILD,
        metavar="PREFIX",
        help="the build folder or installation to test (default: build)",
    )
    add(
        "--known-failures",
        type=Path,
        default=Path(__file__).with_name("known-failures.txt"),
        metavar="FILE",
        help="the tests that must fail (default: conformance/known-failures.txt)",
    )
    add(
        "--skips",
        type=Path,
        default=Path(__file__).with_name("skips.txt"),
        metavar="FILE",
        help="those whose reference must fail too (default: conformance/skips.txt)",
    )
    return parser.parse_args()


def select(pattern: str, toolchain: Toolchain) -> list[Case]:
    suite = pattern.partition("/")[0]
    if suite not in SUITES:
        raise HarnessError(f"no suite '{suite}'; there are {', '.join(SUITES)}")
    cases = [Case(f"{suite}/{c.name}", c.run) for c in SUITES[suite].cases(toolchain)]
    matching = [
        case
        for case in cases
        if fnmatchcase(case.name + "/", pattern.rstrip("/") + "/*")
    ]
    if not matching:
        raise HarnessError(f"no test matches '{pattern}'; see --list {suite}")
    return matching


def main() -> int:
    options = parse_arguments()
    toolchain = Toolchain(options.toolchain.resolve())
    if HAS_R0 and not toolchain.tool("r0-unknown-elf-clang").exists():
        raise HarnessError(f"{options.toolchain} holds no R0 toolchain")
    judge = runner.Judge(
        ExpectationList(options.known_failures), ExpectationList(options.skips)
    )

    cases: dict[str, Case] = {}
    for pattern in options.tests:
        matching = select(pattern, toolchain)
        if options.sample and options.sample < len(matching):
            matching = random.Random(options.seed).sample(matching, options.sample)
        cases.update((case.name, case) for case in matching)

    if options.list:
        print(*cases, sep="\n")
        return 0
    expected = runner.run_all([*cases.values()], judge, options.jobs, options.verbose)
    return 0 if expected else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (HarnessError, OSError) as error:
        print(f"r0: error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)

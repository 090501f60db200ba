"""Runs tests in parallel, shows progress, and judges the results."""

import enum
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from fnmatch import fnmatchcase
from pathlib import Path

from bench.process import BenchError
from conformance.case import Case, Failure, Skip


class Result(enum.Enum):
    PASSED = "passed"
    SKIPPED = "skipped"
    KNOWN = "known"
    UNEXPECTED = "unexpected"


def read_known_failures(path: Path) -> dict[str, str]:
    """Maps a pattern over the tests' names to the reason why they fail."""
    known = {}
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        if line.strip() and not line.startswith("#"):
            pattern, *reason = line.split()
            if not reason:
                raise BenchError(f"{path}: '{pattern}' has no reason beside it")
            known[pattern] = " ".join(reason)
    return known


def _judge(case: Case, known: Mapping[str, str], folder: Path) -> tuple[Result, str]:
    reason = next((known[p] for p in known if fnmatchcase(case.name, p)), None)
    try:
        case.run(folder)
    except Skip as skip:
        return Result.SKIPPED, str(skip)
    except (Failure, BenchError) as failure:
        return (Result.KNOWN, reason) if reason else (Result.UNEXPECTED, str(failure))
    if reason:
        return Result.UNEXPECTED, "passes, but is listed as a known failure"
    return Result.PASSED, ""


def _run_one(case: Case, known: Mapping[str, str]) -> tuple[Result, str]:
    folder = Path(tempfile.mkdtemp(prefix="r0-conformance-"))
    result, why = _judge(case, known, folder)
    if result is Result.UNEXPECTED and any(folder.iterdir()):
        return result, f"{why}\nits files are in {folder}"
    shutil.rmtree(folder)
    return result, why


def _show_progress(done: int, total: int, name: str) -> None:
    """One line on a terminal; in a log, a line for each twentieth of the run."""
    line = f"[{done}/{total}] {name}"
    if sys.stderr.isatty():
        print(f"\x1b[K{line:.79}", end="\r", file=sys.stderr, flush=True)
    elif done * 20 // total > (done - 1) * 20 // total:
        print(line, file=sys.stderr, flush=True)


def _print_table(rows: Mapping[str, Counter[Result]]) -> None:
    width = max(map(len, rows))
    print(" " * width + "".join(f"{result.value:>12}" for result in Result))
    for name, counts in sorted(rows.items()):
        print(name.ljust(width) + "".join(f"{counts[r]:12}" for r in Result))


def run_all(
    cases: Sequence[Case], known: Mapping[str, str], jobs: int, verbose: bool
) -> bool:
    """Returns whether every result was the expected one."""
    rows: defaultdict[str, Counter[Result]] = defaultdict(Counter)
    pool = ThreadPoolExecutor(jobs)
    try:
        names = {pool.submit(_run_one, case, known): case.name for case in cases}
        for done, future in enumerate(as_completed(names), 1):
            name = names[future]
            result, why = future.result()
            rows[name.rpartition("/")[0]][result] += 1
            _show_progress(done, len(cases), name)
            if verbose or result is Result.UNEXPECTED:
                if sys.stderr.isatty():
                    print("\x1b[K", end="", file=sys.stderr, flush=True)
                heading = f"{result.value.upper()}: {name}"
                print(heading, *why.splitlines(), sep="\n    ", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    _print_table(rows)
    return not any(counts[Result.UNEXPECTED] for counts in rows.values())

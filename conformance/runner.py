"""Runs tests in parallel, shows progress, and judges the results."""

import enum
import shutil
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from conformance.case import Case, Failure, LeftOut, Skip
from conformance.expectations import ExpectationList
from utils.harness.process import Crash, HarnessError


class Result(enum.Enum):
    PASSED = "passed"
    SKIPPED = "skipped"
    KNOWN = "known"
    UNEXPECTED = "unexpected"
    LEFT_OUT = "left out"


@dataclass(frozen=True)
class Judge:
    known_failures: ExpectationList
    skips: ExpectationList

    def run(self, case: Case, folder: Path, counts: Counter[str]) -> tuple[Result, str]:
        try:
            if isinstance(counted := case.run(folder), Counter):
                counts.update(counted)
        except LeftOut as why:
            return Result.LEFT_OUT, str(why)
        except Skip as skip:
            if isinstance(skip.failure, Crash):
                return self._failed(case, Result.KNOWN, str(skip.failure))
            return self._failed(case, Result.SKIPPED, f"{skip}\n{skip.failure}")
        except (Failure, HarnessError) as failure:
            return self._failed(case, Result.KNOWN, str(failure))
        for listed in self.known_failures, self.skips:
            if listed.find(case.name):
                return Result.UNEXPECTED, f"passes, but is listed in {listed.path}"
        return Result.PASSED, ""

    def _failed(self, case: Case, excuse: Result, failure: str) -> tuple[Result, str]:
        listed = self.skips if excuse is Result.SKIPPED else self.known_failures
        entry = listed.find(case.name)
        if entry and entry.is_met_by(failure):
            return excuse, entry.reason
        if entry:
            failure = f'should fail with "{entry.message}", but:\n{failure}'
        elif excuse is Result.SKIPPED:
            failure = f"would be skipped, but is not in {listed.path}:\n{failure}"
        return Result.UNEXPECTED, failure


def _run_one(case: Case, judge: Judge) -> tuple[Result, str, Counter[str]]:
    folder = Path(tempfile.mkdtemp(prefix="r0-conformance-"))
    counts: Counter[str] = Counter()
    result, why = judge.run(case, folder, counts)
    if result is Result.UNEXPECTED and any(folder.iterdir()):
        return result, f"{why}\nits files are in {folder}", counts
    shutil.rmtree(folder)
    return result, why, counts


def _show_progress(done: int, total: int, name: str) -> None:
    """One line on a terminal; in a log, a line for each twentieth of the run."""
    line = f"[{done}/{total}] {name}"
    if sys.stderr.isatty():
        print(f"\x1b[K{line:.79}", end="\r", file=sys.stderr, flush=True)
    elif done * 20 // total > (done - 1) * 20 // total:
        print(line, file=sys.stderr, flush=True)


def _print_table(rows: Mapping[str, Counter[str]], columns: Sequence[str]) -> None:
    width = max(map(len, rows))
    print(" " * width + "".join(f"{column:>12}" for column in columns))
    for name, counts in rows.items():
        print(name.ljust(width) + "".join(f"{counts[c]:12}" for c in columns))


def _print_sums(rows: Mapping[str, Counter[str]]) -> None:
    total: Counter[str] = Counter()
    for counts in rows.values():
        total.update(counts)
    print()
    _print_table({**dict(sorted(rows.items())), "in all": total}, [*total])


def run_all(cases: Sequence[Case], judge: Judge, jobs: int, verbose: bool) -> bool:
    """Returns whether every result was the expected one."""
    rows: defaultdict[str, Counter[str]] = defaultdict(Counter)
    sums: defaultdict[str, Counter[str]] = defaultdict(Counter)
    pool = ThreadPoolExecutor(jobs)
    try:
        names = {pool.submit(_run_one, case, judge): case.name for case in cases}
        for done, future in enumerate(as_completed(names), 1):
            name = names[future]
            result, why, counts = future.result()
            configuration = name.rpartition("/")[0]
            rows[configuration][result.value] += 1
            if counts:
                sums[configuration].update(counts)
            _show_progress(done, len(cases), name)
            if verbose or result is Result.UNEXPECTED:
                if sys.stderr.isatty():
                    print("\x1b[K", end="", file=sys.stderr, flush=True)
                heading = f"{result.value.upper()}: {name}"
                print(heading, *why.splitlines(), sep="\n    ", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    _print_table(dict(sorted(rows.items())), [result.value for result in Result])
    if sums:
        _print_sums(sums)
    return not any(row[Result.UNEXPECTED.value] for row in rows.values())

"""Running many measurements at once, with progress."""

import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

from utils.harness.process import HarnessError

Job = TypeVar("Job")
Result = TypeVar("Result")

# A job that ends sooner came from the cache, and is not worth a line.
_NOTABLE_SECONDS = 0.5


def run_all(
    work: Callable[[Job], Result], jobs: Iterable[Job], workers: int
) -> dict[Job, Result]:
    """Maps each job to its result. The first failure is raised, naming its job."""

    def timed(job: Job) -> tuple[Result, float]:
        start = time.monotonic()
        try:
            return work(job), time.monotonic() - start
        except HarnessError as error:
            raise HarnessError(f"{job}: {error}") from error

    pool = ThreadPoolExecutor(workers)
    try:
        futures = {pool.submit(timed, job): job for job in dict.fromkeys(jobs)}
        for done, future in enumerate(as_completed(futures), 1):
            if future.result()[1] > _NOTABLE_SECONDS:
                print(f"[{done}/{len(futures)}] {futures[future]}", file=sys.stderr)
        return {job: future.result()[0] for future, job in futures.items()}
    finally:
        pool.shutdown(cancel_futures=True)

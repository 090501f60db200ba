"""Running other programs, and the one kind of error that the user is shown."""

import functools
import os
import re
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
R0_LLVM_MAJOR = (ROOT / "llvm-version.txt").read_text().split(".")[0]
# Under `./r0 --llvm N` there is no R0, but only the allocator for that release.
_OTHER_LLVM = os.environ.get("R0_ALLOCATOR_LLVM")
HAS_R0 = not _OTHER_LLVM
LLVM_MAJOR = _OTHER_LLVM or R0_LLVM_MAJOR
BUILD = ROOT / "build" if HAS_R0 else ROOT / "build" / f"llvm-{LLVM_MAJOR}"

Command = Sequence[str | Path]


class HarnessError(Exception):
    """A failure whose message is all that the user needs."""


class Crash(HarnessError):
    """A command died of a signal, hung, or gave up on an internal error."""


# clang catches its own crashes, and those of the linker, and exits with a status.
_CRASH_REPORT = re.compile(
    rb"Stack dump:|PLEASE submit a bug report|failed due to signal"
    rb"|error in backend:|LLVM ERROR:"
)


def run(
    command: Command,
    *,
    stdin: bytes = b"",
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    timeout: float | None = None,
) -> bytes:
    """Returns the standard output of a command that must succeed."""
    shown = shlex.join(map(str, command))
    try:
        done = subprocess.run(
            command, input=stdin, cwd=cwd, env=env, timeout=timeout, capture_output=True
        )
    except OSError as error:
        raise HarnessError(f"cannot run {command[0]}: {error.strerror}") from error
    except subprocess.TimeoutExpired as error:
        raise Crash(f"still running after {timeout} s: {shown}") from error
    if done.returncode:
        said = done.stderr.decode(errors="replace").splitlines()
        crashed = done.returncode < 0 or _CRASH_REPORT.search(done.stderr)
        raise (Crash if crashed else HarnessError)(
            "\n".join([f"exit status {done.returncode} from: {shown}", *said[:30]])
        )
    return done.stdout


def _set_up(script: str, *arguments: str) -> str:
    """Runs a script of utils/, which reports its own progress and errors."""
    done = subprocess.run(
        [ROOT / "utils" / script, *arguments], stdout=subprocess.PIPE, text=True
    )
    if done.returncode:
        raise HarnessError(f"cannot get {' '.join(arguments)} from Debian")
    return done.stdout.rstrip("\n")


@functools.cache
def install_packages(*packages: str) -> None:
    _set_up("install-packages", *packages)


def fetch_source(package: str, *paths: str) -> Path:
    """The read-only folder that holds a Debian package's upstream source."""
    return Path(_set_up("fetch-source", package, *paths))

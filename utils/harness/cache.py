"""A cache of folders, each named by a hash of all that went into making it.

It lives in the user's cache folder, so checkouts share it. Tools are known by
their contents and not by their paths.
"""

import fcntl
import functools
import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

Ingredient = str | bytes | Path

# Change this when an entry's files change their meaning.
FORMAT = "1"


def root() -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("R0_CACHE") or home / "r0").resolve() / "bench"


@functools.cache
def _hash_file(path: Path, _size: int, _modified: int) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha1").digest()


def _hash(ingredient: Ingredient) -> bytes:
    if isinstance(ingredient, Path):
        status = ingredient.stat()
        return _hash_file(ingredient, status.st_size, status.st_mtime_ns)
    if isinstance(ingredient, str):
        ingredient = os.fsencode(ingredient)
    return hashlib.sha1(ingredient).digest()


def entry(
    name: str,
    ingredients: Iterable[Ingredient],
    make: Callable[[Path], object],
    *,
    again: bool = False,
) -> Path:
    """Returns the folder that `make` fills, calling it only if there is none.

    A Path among the ingredients stands for the file's contents. A folder appears
    only once it is whole, and runs that want the same one take turns.
    """
    key = hashlib.sha1(b"".join(map(_hash, [FORMAT, *ingredients]))).hexdigest()
    folder = root() / f"{name}-{key[:16]}"
    if folder.is_dir() and not again:
        return folder
    locks = root() / "locks"
    locks.mkdir(parents=True, exist_ok=True)
    with (locks / folder.name).open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if again or not folder.is_dir():
            partial = folder.with_name(folder.name + ".partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            make(partial)
            shutil.rmtree(folder, ignore_errors=True)
            partial.rename(folder)
    return folder

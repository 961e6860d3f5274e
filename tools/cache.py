"""Results of slow steps, kept in .cache/ and safe to share among builds that run at once."""

import hashlib
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tools.project import CACHE, say

VERSIONS_KEPT = 8


def files_in(*paths: Path) -> list[Path]:
    """The files at or below these paths, in a fixed order, without bytecode or hidden files."""
    found = (file for path in paths for file in [path, *sorted(path.rglob("*"))])
    return [
        file
        for file in found
        if file.is_file() and file.parent.name != "__pycache__" and not file.name.startswith(".")
    ]


def fingerprint(*paths: Path) -> str:
    """A digest of the names and contents of the files at or below these paths."""
    digest = hashlib.sha256()
    for path in paths:
        for file in files_in(path):
            digest.update(file.relative_to(path.parent).as_posix().encode())
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


@contextmanager
def lock(name: str) -> Iterator[None]:
    """Keep other processes out of a step. The system lets go of the lock if this one dies."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("a") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                with suppress(OSError):  # Windows gives up after ten seconds.
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def cached(name: str, inputs: list[Path], make: Callable[[Path], None], *, doing: str) -> Path:
    """The folder that `make` fills, made again only when one of `inputs` has changed."""
    with lock(name):
        folder = CACHE / name / fingerprint(*inputs)
        if not folder.exists():
            started = time.monotonic()
            draft = folder.with_name("draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir(parents=True)
            make(draft)
            draft.rename(folder)
            say(f"  {doing} ({time.monotonic() - started:.1f} s)")
        os.utime(folder)
        by_last_use = sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime)
        for stale in by_last_use[:-VERSIONS_KEPT]:
            shutil.rmtree(stale)
        return folder

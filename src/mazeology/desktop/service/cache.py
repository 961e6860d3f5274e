"""Answers kept on disk. Whatever goes wrong here costs a search, and never an answer."""

import os
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from mazeology.desktop.writing import write_file

SUFFIX = ".solution"
BLOCK = 4096
"""What even the smallest file takes of a disk."""


class Cache(NamedTuple):
    """A file for each key, within `capacity` bytes in all. Many processes may share one folder."""

    folder: Path
    capacity: int

    def get(self, key: str) -> bytes | None:
        """What was kept under this key, if it is there and whole."""
        path = self.folder / (key + SUFFIX)
        with suppress(OSError):
            entry = path.read_bytes()
            seal, packed = entry[:32], entry[32:]
            if seal == _seal(key, packed):
                os.utime(path)
                return zlib.decompress(packed)
        return None

    def put(self, key: str, answer: bytes) -> None:
        """Keep an answer, and drop those used longest ago until all fit."""
        packed = zlib.compress(answer, 1)
        entry = _seal(key, packed) + packed
        with suppress(OSError):
            if max(len(entry), BLOCK) <= self.capacity:
                self.folder.mkdir(parents=True, exist_ok=True)
                write_file(self.folder / (key + SUFFIX), entry)
            self._trim()

    def _trim(self) -> None:
        entries = []
        for path in self.folder.glob("[0-9a-f]" * 64 + SUFFIX):
            with suppress(FileNotFoundError):
                found = path.stat()
                entries.append((found.st_mtime_ns, max(found.st_size, BLOCK), path))
        room = self.capacity
        for _, size, path in sorted(entries, reverse=True):
            if (room := room - size) < 0:
                path.unlink(missing_ok=True)


def _seal(key: str, packed: bytes) -> bytes:
    """A checksum that also catches a whole entry under the wrong name."""
    return sha256(key.encode() + packed).digest()

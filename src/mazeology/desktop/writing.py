"""Writing a file so that a failure leaves the old one whole."""

import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_DESCRIPTOR = re.compile(r"/dev/(stdout|stderr|fd/\d+)|/proc/(self|\d+)/fd/\d+")


def write_file(path: Path, data: bytes) -> None:
    """Give `path` these contents, all at once or not at all."""
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, whose contents `path` gets once the block has ended well.

    A symbolic link is followed and an existing file keeps its permissions. What is not a file of
    its own, such as a pipe or /dev/stdout, is written to and never replaced.
    """
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and (not stat.S_ISREG(old.st_mode) or _DESCRIPTOR.fullmatch(str(path))):
        with path.open("ab") as stream:
            yield stream
    elif old and not os.access(path, os.W_OK):
        # Renaming asks only the folder's leave, and would get round a read-only file.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    else:
        yield from _drafting(path.resolve(), old)


def _drafting(target: Path, old: os.stat_result | None) -> Iterator[BinaryIO]:
    """Write a draft beside the target, and rename it once it is safely on the disk."""
    draft = target.with_name(f".mazeology-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if old:
                _inherit(draft, old)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _inherit(draft: Path, old: os.stat_result) -> None:
    """Hand on a file's owner and mode, as far as the user and the file system allow."""
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, old.st_uid, old.st_gid)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))

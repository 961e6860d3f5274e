"""Results go to standard output; notes, errors and progress go to standard error."""

import errno
import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TypeVar

from mazeology.desktop.cli import Status, Stop
from mazeology.maze.errors import MazeError
from mazeology.maze.work import Work, finish

T = TypeVar("T")

PATIENCE = 0.3
"""Seconds of work before a progress bar is worth loading and showing."""


def note(message: str) -> None:
    """Tell the user something. A control character from a file cannot reach the terminal."""
    tame = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
    if sys.stderr:
        with suppress(OSError):
            print(tame, file=sys.stderr, flush=True)


def emit(data: bytes) -> None:
    """Write a result, byte for byte, whatever the locale."""
    if not sys.stdout:
        raise MazeError("Standard output is closed.")
    try:
        # An unbuffered stream may take only a part at a time.
        rest = memoryview(data)
        while rest:
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except OSError as error:
        raise output_failure(error) from None


def output_failure(error: OSError) -> Exception:
    """What to raise when standard output takes no more."""
    # Or Python would try what is left in the buffer again as it exits, and complain.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return Stop(Status.PIPE_CLOSED)  # Windows says so of a pipe whose reader has gone.
    return write_failure("standard output", error)


def write_failure(name: str, error: OSError) -> Exception:
    """What to raise for a failed write. A reader that has seen enough is no cause for words."""
    if isinstance(error, BrokenPipeError):
        return Stop(Status.PIPE_CLOSED)
    return MazeError(f"Cannot write to {name}: {error.strerror}.")


def say(text: str) -> None:
    """Write a result that is a line of text."""
    emit(f"{text}\n".encode())


def say_json(report: dict[str, object]) -> None:
    say(json.dumps(report))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def watch(doing: str, work: Work[T], *, long: bool = False) -> T:
    """Do the work, with a bar on a terminal if it is known to be `long` or turns out to be."""
    if not (sys.stderr and sys.stderr.isatty()):
        return finish(work)
    try:
        deadline = monotonic() + (0 if long else PATIENCE)
        while monotonic() < deadline:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
    return _with_bar(doing, work)


def wait_for(doing: str, call: Callable[[], T], *, long: bool) -> T:
    """`watch` for a call that cannot tell how far it has come."""

    def work() -> Work[T]:
        yield from ()
        return call()

    return watch(doing, work(), long=long)


def _with_bar(doing: str, work: Work[T]) -> T:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    columns = (doing, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(doing, total=None)  # It pulses until the work tells a share.
        try:
            while True:
                bar.update(task, completed=next(work), total=1)
        except StopIteration as done:
            result: T = done.value
            return result

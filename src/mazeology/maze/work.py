"""Long work, done in slices so that its caller can show progress or drop it."""

from collections.abc import Generator, Iterator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[float, None, T]
"""Yields the share done, from 0 to 1 and never falling, and returns its result."""

SLICE = 1024
"""Steps between yields: a few milliseconds on the slowest shape."""


def finish(work: Work[T]) -> T:
    """Do all of the work now."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result


def stage(work: Work[T], begin: float, end: float) -> Work[T]:
    """The same work as the part of a larger one that runs from share `begin` to share `end`."""
    try:
        while True:
            yield min(end, begin + (end - begin) * next(work))
    except StopIteration as done:
        result: T = done.value
        return result


def batches(count: int) -> Iterator[range]:
    """The numbers below `count`, a slice at a time."""
    return (range(first, min(first + SLICE, count)) for first in range(0, count, SLICE))

"""Whole numbers as callers hold them: numpy's, say, and not only Python's own."""

from operator import index
from typing import Any


def as_whole(value: Any) -> int | None:
    """The `int` that a value stands for, if it has `__index__` and is not a truth value."""
    try:
        return None if isinstance(value, bool) else index(value)
    except TypeError:
        return None


def as_wholes(values: Any) -> tuple[int, ...] | None:
    """The `int`s in a list, a tuple or an array, if it holds nothing else."""
    try:
        return None if isinstance(values, str | bytes) else tuple(map(_whole, values))
    except TypeError:
        return None


def _whole(value: Any) -> int:
    if (number := as_whole(value)) is None:
        raise TypeError
    return number

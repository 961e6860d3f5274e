"""The letters that mark a start and its goals."""

from collections.abc import Callable

from mazeology.formats.planes import only, positions
from mazeology.maze.errors import FormatError

BOTH = "&"
"""A start that is also a goal, where there is room for only one character."""

LETTERS = "SsGgEeAaBb" + BOTH


def find_marks(
    plane: bytes, fault: Callable[[str, int], FormatError]
) -> tuple[int | None, list[int]]:
    """Where in a plane of characters the start and the goals are. `fault` places an error."""
    starts, goals = (only(plane, (kind + BOTH).encode()) for kind in ("Ss", "GgEe"))
    if 1 in (others := only(plane, b"AaBb")):
        if 1 in starts or 1 in goals:
            cause = "the ends are marked both as A and B and as S and G. Use only one pair."
            raise fault(cause, others.find(1))
        starts, goals = only(plane, b"Aa"), only(plane, b"Bb")
    start = starts.find(1)
    if (second := starts.find(1, start + 1)) >= 0:
        raise fault("this is a second start, and a maze has only one.", second)
    return start if start >= 0 else None, list(positions(goals))

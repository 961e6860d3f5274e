"""Even steps along a line, wherever its points happen to fall."""

from collections.abc import Iterator
from math import dist

from mazeology.maze.geometry import between
from mazeology.maze.grid import Point

STEP = 0.25


class Pacer:
    """Marks a growing line every `STEP` of its length, so that event rate makes no difference."""

    def __init__(self, at: Point) -> None:
        self.at = at
        self.since_mark = 0.0

    def to(self, point: Point) -> Iterator[Point]:
        """The marks on the way to `point`."""
        origin, length = self.at, dist(self.at, point)
        along = STEP - self.since_mark
        while along <= length:
            yield between(origin, point, along / length)
            along += STEP
        self.at, self.since_mark = point, length - along + STEP

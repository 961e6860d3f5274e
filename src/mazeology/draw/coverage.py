"""How much of a line lies on the solution."""

from typing import NamedTuple

NEEDED = 0.9
GRACE = 2.0
_ROUNDING = 1e-9


class Coverage(NamedTuple):
    """Two running lengths: all that lies within the maze, and what lies in solution cells.

    `detour` is the part of `total` that the pen has spent in a side branch which it entered by
    the door. It is taken off again if the pen leaves by the door, however short the visit was.
    """

    total: float = 0.0
    inside: float = 0.0
    detour: float = 0.0

    @property
    def ratio(self) -> float:
        return min(1.0, self.inside / self.total) if self.total > _ROUNDING else 1.0

    @property
    def enough(self) -> bool:
        return self.ratio >= NEEDED - _ROUNDING

    @property
    def off_track(self) -> bool:
        return self.total > GRACE and not self.enough

    def after(self, length: float, *, on_solution: bool, by_corridor: bool) -> "Coverage":
        """The lengths after one more step within the maze."""
        total, inside, detour = self
        if on_solution:
            return Coverage(total + length - (detour if by_corridor else 0.0), inside + length)
        return Coverage(total + length, inside, detour + (length if by_corridor else 0.0))

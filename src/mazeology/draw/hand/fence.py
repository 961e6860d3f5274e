"""A closer look at a curve in a narrow corridor, where the room about the spine is too cautious."""

from itertools import pairwise

from mazeology.draw.hand.bezier import Bezier, Vector
from mazeology.draw.hand.corridor import CLEARANCE, Leg, distance, outline
from mazeology.maze.grid import Cell, FlatGrid, Route

# A leg with this much room lets a curve swing freely. Squares and triangles have 0.314.
ROOMY = 0.3
_LEAST_STRIDE = 0.01


class Fence:
    """The sides of a route's cells, all shut but the doors that a curve has to pass."""

    def __init__(self, grid: FlatGrid, route: Route) -> None:
        self._grid, self._route = grid, route

    def clears(self, curve: Bezier, before: Leg, after: Leg) -> bool:
        """Whether a curve between two legs, one of them narrow, is certain to keep off the walls.

        It is walked in strides no longer than the gap to the fence, so no touch is stepped over.
        """
        if min(before.room, after.room) >= ROOMY:
            return False
        start, control, end = curve
        cells = self._route[before.step : after.step + 2]
        if self._grid.cell_at(start.real, start.imag) not in cells:
            return False
        rails = self._rails(cells)
        top_speed = 2 * max(abs(control - start), abs(end - control), _LEAST_STRIDE)
        t = 0.0
        while t <= 1:
            point = (1 - t) * ((1 - t) * start + 2 * t * control) + t * t * end
            stride = min([distance(point, a, b) for a, b in rails]) - CLEARANCE
            if stride < _LEAST_STRIDE:
                return False
            t += stride / top_speed
        return True

    def _rails(self, cells: list[Cell]) -> list[tuple[Vector, Vector]]:
        """The segments that enclose a few consecutive cells."""
        grid, rails = self._grid, []
        for n, cell in enumerate(cells):
            centre, beside = complex(*grid.centre(cell)), cells[max(0, n - 1) : n + 2]
            for side, neighbour in zip(outline(grid, cell), grid.neighbours(cell), strict=True):
                if neighbour not in beside:
                    rails += [(centre + a, centre + b) for a, b in pairwise(side)]
        return rails

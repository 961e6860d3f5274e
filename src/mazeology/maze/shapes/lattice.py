"""What squares, hexagons and triangles share: rows of cells that repeat every two each way."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeology.maze.grid import Cell, FlatGrid, Point, Wall


class Polygon(NamedTuple):
    """A cell's centre, and the two ends of each of its sides."""

    centre: Point
    sides: tuple[tuple[Point, Point], ...]


def polygon(centre: Point, corners: Sequence[Point]) -> Polygon:
    """The cell whose side `n` runs from corner `n` to the next, given offsets from its centre."""
    points = [(centre[0] + dx, centre[1] + dy) for dx, dy in corners]
    return Polygon(centre, tuple(zip(points, points[1:] + points[:1], strict=True)))


class LatticeGrid(FlatGrid):
    """Cell y * width + x is `polygons[y % 2][x % 2]`, moved by x // 2 and y // 2 periods."""

    period: Point
    polygons: Sequence[Sequence[Polygon]]

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = self.size = (width, height)
        self.cells = width * height

    def centre(self, cell: Cell) -> Point:
        y, x = divmod(cell, self.width)
        at_x, at_y = self.polygons[y & 1][x & 1].centre
        return at_x + (x >> 1) * self.period[0], at_y + (y >> 1) * self.period[1]

    def wall(self, cell: Cell, side: int) -> Wall:
        y, x = divmod(cell, self.width)
        (ax, ay), (bx, by) = self.polygons[y & 1][x & 1].sides[side]
        dx, dy = (x >> 1) * self.period[0], (y >> 1) * self.period[1]
        return Wall((ax + dx, ay + dy), (bx + dx, by + dy))

    def layout(self) -> dict[str, object]:
        return {
            "kind": "lattice",
            "columns": self.width,
            "rows": self.height,
            "period": list(self.period),
            "polygons": [
                [
                    {"centre": list(centre), "sides": [[list(a), list(b)] for a, b in sides]}
                    for centre, sides in row
                ]
                for row in self.polygons
            ],
        }

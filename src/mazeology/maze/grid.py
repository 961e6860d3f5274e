"""What every shape of maze must say about its cells.

Lengths are in cells: the distance between neighbouring centres. The y axis points down.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

Cell = int
Point = tuple[float, float]
Route = list[Cell]

OUTSIDE: Cell = -1


class Wall(NamedTuple):
    """One side of a cell: straight, or with a radius, a clockwise arc about the grid's middle."""

    start: Point
    end: Point
    radius: float = 0.0


class Grid(ABC):
    """Cells numbered from 0, each with up to eight numbered sides, and all in one piece."""

    shape: ClassVar[str]
    """The name in codes, flags and JSON: lower-case letters."""
    label: ClassVar[str]
    """The name in menus."""
    binary_id: ClassVar[int]
    """The number in binary files, which may never change."""
    levels: ClassVar[Mapping[str, tuple[int, ...]]] = {}
    """Draw's "easy", "medium" and "hard" sizes: about 225, 625 and 1,600 cells, as wide as high."""
    dimensions: ClassVar[int] = 2
    """How many numbers make a size."""
    size_rule: ClassVar[str] = "A size is a width and a height, in whole numbers from 1."
    """What to tell somebody who gives a wrong size."""
    size: tuple[int, ...]
    cells: int

    @classmethod
    def book_size(cls, n: int) -> tuple[int, ...]:
        """The size that has about n × n cells, and whose plan is about as wide as it is high."""
        return (n,) * cls.dimensions

    @abstractmethod
    def neighbours(self, cell: Cell) -> Sequence[Cell]:
        """The cell behind each side, or OUTSIDE."""

    def gates(self) -> tuple[tuple[Cell, int | None], tuple[Cell, int | None]]:
        """The start and the goal, each with the side that is its gap in the outer wall."""
        last = self.cells - 1
        return (0, min(self.outer_sides(0), default=None)), (
            last,
            max(self.outer_sides(last), default=None),
        )

    def least_steps(self, a: Cell, b: Cell) -> int:
        """A bound below the steps from `a` to `b` in any maze. One step changes it by 1 at most."""
        return 0

    @property
    def whole(self) -> "Grid":
        """The grid that this one is a part of, or else itself."""
        return self

    @property
    def code(self) -> str | None:
        """The first two parts of its mazes' codes, if they are not its shape and its size."""
        return None

    def outer_sides(self, cell: Cell) -> list[int]:
        """The sides of `cell` that have no cell behind them."""
        return [side for side, other in enumerate(self.neighbours(cell)) if other == OUTSIDE]

    def side_towards(self, cell: Cell, neighbour: Cell) -> int:
        """The side of `cell` that faces `neighbour`."""
        return self.neighbours(cell).index(neighbour)

    def _identity(self) -> object:
        """What tells this grid from others of its class."""
        return self.size

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.shape, self.size))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.size}"


class FlatGrid(Grid):
    """A grid that lies in the plane, within the box from (0, 0) to `extent`."""

    extent: Point

    @abstractmethod
    def centre(self, cell: Cell) -> Point:
        """The middle of a cell."""

    @abstractmethod
    def wall(self, cell: Cell, side: int) -> Wall:
        """Where a side of a cell runs, be it open or shut."""

    @abstractmethod
    def cell_at(self, x: float, y: float) -> Cell:
        """The cell that holds a point, or OUTSIDE."""

    def layout(self) -> dict[str, object] | None:
        """The pattern of the cells as JSON data, if they follow one that a renderer knows."""
        return None

    def door(self, cell: Cell, neighbour: Cell) -> Wall:
        """The side that two neighbours share."""
        return self.wall(cell, self.side_towards(cell, neighbour))

    def doorway(self, cell: Cell, neighbour: Cell) -> Point:
        """The middle of the side that two neighbours share."""
        (ax, ay), (bx, by), _ = self.door(cell, neighbour)
        return (ax + bx) / 2, (ay + by) / 2

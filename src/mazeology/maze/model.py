"""The one model of a maze."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Grid, Wall

DISPLAYS: "dict[str, Callable[[Maze], str | None]]" = {}
"""How a maze shows itself, as "text" and as "svg". The package fills this in from its formats."""


@dataclass(frozen=True)
class Maze:
    """A grid, the open sides of its cells, a start and one or more goals.

    Bit `n` of `sides[cell]` is set when side `n` of that cell is open, gaps in the outer wall
    included. `code` names the maze if it was generated, and takes no part in comparisons.

    With `tiles` it is a tile map: a square grid whose blocked tiles have no open side. One that was
    read from a file also has `terrain`, a byte a tile (0 blocked, 1 land, 2 water), which tells a
    walled-in tile from a blocked one.
    """

    grid: Grid
    sides: bytes = field(repr=False)
    start: Cell
    goals: tuple[Cell, ...]
    code: str | None = field(default=None, compare=False)
    tiles: bool = False
    terrain: bytes = field(default=b"", repr=False, compare=False)

    def __str__(self) -> str:
        return self._display("text") or repr(self)

    def _repr_svg_(self) -> str | None:
        return self._display("svg")

    def _display(self, kind: str) -> str | None:
        return DISPLAYS[kind](self) if kind in DISPLAYS else None

    @property
    def goal(self) -> Cell:
        """The first goal; a generated maze has only one."""
        return self.goals[0]

    @property
    def flat(self) -> FlatGrid:
        """The grid, for work that needs it to lie in the plane."""
        if not isinstance(self.grid, FlatGrid):
            raise OptionError(f"This needs a flat maze, not a {self.grid.shape}.")
        return self.grid

    def checked(self, cell: Cell) -> Cell:
        """A caller's cell number, once it is known to be in the maze."""
        if type(cell) is not int or not 0 <= cell < self.grid.cells:
            raise OptionError(
                f"There is no cell {quote(cell)}. They run from 0 to {self.grid.cells - 1}."
            )
        return cell

    def exits(self, cell: Cell) -> list[Cell]:
        """The cells that are one step from `cell`, in the order of its sides."""
        sides = self.sides[cell]
        return [
            neighbour
            for side, neighbour in enumerate(self.grid.neighbours(cell))
            if sides >> side & 1 and neighbour != OUTSIDE
        ]

    def passages(self) -> list[tuple[Cell, Cell]]:
        """Every pair of cells with no wall between them, the lower number first."""
        return [(a, b) for a in range(self.grid.cells) for b in self.exits(a) if a < b]

    def walls(self, *, gaps: bool = True) -> Iterator[Wall]:
        """Every wall of a flat maze, once. Without `gaps` the outer wall is closed all round."""
        grid = self.flat
        for cell, sides in enumerate(self.sides):
            for side, neighbour in enumerate(grid.neighbours(cell)):
                shut = not sides >> side & 1
                if (shut or not gaps) if neighbour == OUTSIDE else (shut and cell < neighbour):
                    yield grid.wall(cell, side)

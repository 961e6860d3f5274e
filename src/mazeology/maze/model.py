"""The one model of a maze."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import InitVar, dataclass, field
from typing import SupportsIndex

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Grid, Route, Wall
from mazeology.maze.numbers import as_whole, as_wholes

CellOrPlace = SupportsIndex | Iterable[SupportsIndex]
"""A cell as a caller may give it: by its number, or by its place, such as (x, y)."""

DISPLAYS: "dict[str, Callable[[Maze, Route | None], str | None]]" = {}
"""How a maze shows itself, as "text" and as "svg". The package fills this in from its formats."""


@dataclass(frozen=True)
class Maze:
    """A grid, the open sides of its cells, a start and one or more goals.

    Bit `n` of `sides[cell]` is set when side `n` of that cell is open, gaps in the outer wall
    included. `code` names the maze if it was generated, and takes no part in comparisons. A copy
    with other walls or ends, made by `dataclasses.replace`, has no code.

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
    _named: InitVar[tuple[object, ...]] = ()
    """The code and what it names. `replace` hands this on, so a copy can tell if it differs."""

    def __post_init__(self, _named: tuple[object, ...]) -> None:
        own = vars(self)
        own["start"], own["goals"] = self.checked(self.start), tuple(map(self.checked, self.goals))
        named = (self.code, self.grid, self.sides, self.start, self.goals)
        if _named and _named[0] == self.code and _named != named:
            own["code"] = None
        # A reader gives a maze its ends last.
        if self.code and self.goals:
            own["_named"] = named

    def __str__(self) -> str:
        return self._display("text") or repr(self)

    def _repr_svg_(self) -> str | None:
        return self._display("svg")

    def _display(self, kind: str) -> str | None:
        return DISPLAYS[kind](self, None) if kind in DISPLAYS else None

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

    def checked(self, cell: CellOrPlace) -> Cell:
        """The number of a caller's cell or place, once it is known to be in the maze."""
        number = cell if type(cell) is int else as_whole(cell)
        if number is None and (place := as_wholes(cell)):
            return self.cell(place)
        if number is None or not 0 <= number < self.grid.cells:
            raise OptionError(
                f"There is no cell {quote(cell)}. They run from 0 to {self.grid.cells - 1}."
            )
        return number

    def cell(self, place: Iterable[SupportsIndex]) -> Cell:
        """The cell at (x, y); in a cube at (x, y, z); in a circle at (ring, n)."""
        from mazeology.maze.places import cell_of, place_form

        if (numbers := as_wholes(place)) is None:
            raise OptionError(
                f"{quote(place)} is not a place. "
                f"Give {place_form(self.grid)}, in whole numbers from 0."
            )
        return cell_of(self.grid, numbers, "tile" if self.tiles else "cell")

    def place(self, cell: SupportsIndex) -> tuple[int, ...]:
        """The place of a cell, as `cell` takes it."""
        from mazeology.maze.places import place_of

        return place_of(self.grid, self.checked(cell))

    def exits(self, cell: CellOrPlace) -> list[Cell]:
        """The cells that are one step from `cell`, in the order of its sides."""
        cell = self.checked(cell)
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


def uncarved(grid: Grid) -> Maze:
    """A grid with every wall shut, on which options can be checked before any work is done."""
    (start, _), (goal, _) = grid.gates()
    return Maze(grid, bytes(grid.cells), start, (goal,))

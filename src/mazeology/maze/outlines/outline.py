"""What a drawing, a word and a silhouette have in common, and the grid that fills one."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Cell, FlatGrid
from mazeology.maze.numbers import as_wholes
from mazeology.maze.outlines.canvas import LATTICES, Canvas, Lattice
from mazeology.maze.outlines.curves import Vertex
from mazeology.maze.shapes import MAX_CELLS, make_grid
from mazeology.maze.shapes.border import side_facing
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import Work, finish, stage

OUTLINE_SHAPES = tuple(LATTICES)

Place = tuple[int, int]
"""A cell's column and row."""
Exit = tuple[Place, Vertex]
"""A cell, and a direction in which no other lies beyond it."""

_HEADINGS = [(x, y) for x in range(-3, 4) for y in range(4) if max(abs(x), y) == 3]


class Outline(ABC):
    """Something that a maze can fill. Its size is the longer side of its grid, in cells."""

    kind: ClassVar[str]
    """The argument of `generate` that gives it."""
    label: str
    name: str | None
    """Its part of a code, if a code can name it."""

    @abstractmethod
    def _showing(self, lattice: Lattice, size: int) -> Work[int]:
        """A size, or if that does not show the outline, a larger one that does."""

    @abstractmethod
    def _usual(self, lattice: Lattice) -> int:
        """The size to try when none is asked for."""

    @abstractmethod
    def _frame(self, lattice: Lattice, size: int) -> tuple[int, int]:
        """The columns and rows that it takes at a size."""

    @abstractmethod
    def _painting(self, lattice: Lattice, size: int) -> Work[Canvas]:
        """Its cells, in one piece."""

    def exits(self, canvas: Canvas) -> tuple[Exit, Exit]:
        """The two cells that lie farthest apart, with the one nearer the top left first."""
        ends = run_ends(canvas, range(canvas.height))
        centres = [canvas.lattice.centre(*place) for place in ends]
        pairs = []
        for x, y in _HEADINGS:
            depths = [x * across + y * down for across, down in centres]
            first, last = depths.index(min(depths)), depths.index(max(depths))
            (ax, ay), (bx, by) = centres[first], centres[last]
            exits = [(ends[first], (-x, -y)), (ends[last], (x, y))]
            start, goal = exits if ax + 2 * ay <= bx + 2 * by else exits[::-1]
            along = 1000 * (depths[last] - depths[first]) ** 2 // (x * x + y * y)
            pairs.append(((ax - bx) ** 2 + (ay - by) ** 2, along, x, start, goal))
        return max(pairs)[-2:]

    def smallest(self, shape: str = "square") -> int:
        """The least size that shows it."""
        return finish(self._showing(lattice_of(shape), 0))

    def usual(self, shape: str = "square") -> int:
        """The size that it has when none is asked for."""
        lattice = lattice_of(shape)
        return finish(self._showing(lattice, self._usual(lattice)))

    def size_for(self, shape: str, cells: int) -> int:
        """The size at which it holds about so many cells, or else its smallest."""
        lattice, usual = lattice_of(shape), self.usual(shape)
        count = finish(self._painting(lattice, usual)).data.count(1)
        size = bisect_left(range(MAX_CELLS), cells * usual**2 // count, key=lambda n: n * n)
        return finish(self._showing(lattice, size))

    def filling(
        self, shape: str, size: int | Sequence[int] | None = None, max_cells: int = MAX_CELLS
    ) -> Work["OutlineGrid"]:
        """The grid that fills it. Given a width and a height, it is the largest that fits them."""
        lattice = lattice_of(shape)
        if size is None:
            side = yield from self._showing(lattice, self._usual(lattice))
        else:
            side = yield from self._fitting(lattice, size, max_cells)
        whole = make_grid(shape, self._frame(lattice, side), max_cells)
        assert isinstance(whole, FlatGrid)
        canvas = yield from stage(self._painting(lattice, side), 0, 0.8)
        return (yield from stage(OutlineGrid.from_canvas(self, whole, canvas), 0.8, 1))

    def _fitting(self, lattice: Lattice, size: int | Sequence[int], max_cells: int) -> Work[int]:
        lengths = as_wholes(size) or as_wholes([size]) or ()
        if len(lengths) not in (1, 2) or min(lengths) < 1:
            raise OptionError(
                "An outline’s size is its longer side, or a width and a height, "
                "in whole numbers from 1."
            )
        width, height = lengths[0], lengths[-1]
        if max(lengths) > max_cells:
            raise OptionError(f"That maze is too large: the limit is {max_cells:,} cells.")

        def overflows(side: int) -> bool:
            columns, rows = self._frame(lattice, side)
            return columns > width or rows > height

        side = width
        if width != height:
            side = bisect_left(range(1, max(lengths) + 1), True, key=overflows)
        make_grid(lattice.shape, self._frame(lattice, max(1, side)), max_cells)
        if (enough := (yield from self._showing(lattice, side))) != side:
            needed = "×".join(map(str, self._frame(lattice, enough)))
            raise OptionError(
                f"A size of {'×'.join(map(str, lengths))} is too small to show {self._called} in "
                f"{lattice.shape} cells. Use {enough if width == height else needed} or more."
            )
        return side

    @property
    def _called(self) -> str:
        return f"the {self.label.lower()}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.label!r})"


def lattice_of(shape: str) -> Lattice:
    if shape not in LATTICES:
        raise OptionError(
            f"An outline cannot be filled with the shape {quote(shape)}. "
            f"Choose from: {', '.join(LATTICES)}."
        )
    return LATTICES[shape]


def frame_for(lattice: Lattice, size: int, width: int, height: int) -> tuple[int, int]:
    """The columns and rows, the more of which are `size`, that keep a picture's proportions."""
    across, down = width * lattice.row, height * lattice.column
    shorter = max(1, (2 * size * min(across, down) // max(across, down) + 1) // 2)
    # A single column of triangles would lie on its side.
    return (size, shorter) if across >= down else (min(size, max(2, shorter)), size)


def run_ends(canvas: Canvas, rows: Iterable[int]) -> list[Place]:
    """The outermost cells of some rows. Two at each end, for triangles lean different ways."""
    ends = []
    for y in rows:
        first, last = canvas.row(y).find(1), canvas.row(y).rfind(1)
        ends += [(x, y) for x in (first, first + 1, last - 1, last) if canvas.holds(x, y)]
    return ends


class OutlineGrid(SubGrid):
    """The cells inside an outline. Its gates are gaps in the outer wall, far apart."""

    outline: Outline
    _gates: tuple[tuple[Cell, int], tuple[Cell, int]]

    @classmethod
    def from_canvas(cls, outline: Outline, whole: FlatGrid, canvas: Canvas) -> Work[Self]:
        grid = cls.__new__(cls)
        yield from grid._numbering(whole, bytes(canvas.data))
        start, goal = outline.exits(canvas)
        grid.outline, grid._gates = outline, (grid._gap(*start), grid._gap(*goal))
        return grid

    def _gap(self, place: Place, heading: Vertex) -> tuple[Cell, int]:
        cell = self.from_whole(place[1] * self.size[0] + place[0])
        return cell, side_facing(self, cell, self.outer_sides(cell), heading)

    def gates(self) -> tuple[tuple[Cell, int], tuple[Cell, int]]:
        return self._gates

    @property
    def code(self) -> str | None:
        return self.outline.name and f"{self.whole.shape}-{self.outline.name}.{max(self.size)}"

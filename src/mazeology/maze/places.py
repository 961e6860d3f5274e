"""Cells by their coordinates.

A place is (x, y) from the top left; (x, y, z) in a cube; (ring, n) in a circle, clockwise from the
top. A sub-grid has the places of its whole. Cells that fill no box go by their own number, as (n,).
"""

from math import prod

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import OUTSIDE, Cell, Grid
from mazeology.maze.shapes.circle import CircleGrid
from mazeology.maze.shapes.subgrid import SubGrid

Place = tuple[int, ...]


def _axes(grid: Grid) -> tuple[int, ...]:
    return grid.size if prod(grid.size) == grid.cells else (grid.cells,)


def place_form(grid: Grid) -> str:
    """What the numbers of a place are, such as `X,Y`."""
    if isinstance(grid.whole, CircleGrid):
        return "RING,N"
    return ("N", "X,Y", "X,Y,Z")[len(_axes(grid.whole)) - 1]


def place_text(place: Place) -> str:
    return ",".join(map(str, place))


def place_of(grid: Grid, cell: Cell) -> Place:
    if isinstance(grid, SubGrid):
        return place_of(grid.whole, grid.kept[cell])
    if isinstance(grid, CircleGrid):
        return grid.position(cell)[:2]
    numbers = []
    for length in _axes(grid):
        cell, number = divmod(cell, length)
        numbers.append(number)
    return tuple(numbers)


def cell_of(grid: Grid, place: Place, unit: str = "cell") -> Cell:
    """The cell at a place. A refusal calls the cells by their `unit`."""
    shown, form = quote(place_text(place)), place_form(grid)
    if len(place) != len(form.split(",")):
        raise OptionError(f"{shown} is not a place. Give {form}, in whole numbers from 0.")
    if isinstance(grid, SubGrid):
        if (cell := grid.from_whole(cell_of(grid.whole, place, unit))) == OUTSIDE:
            raise OptionError(f"{shown} is outside the maze, which leaves that cell out.")
        return cell
    if isinstance(grid, CircleGrid):
        return _in_circle(grid, *place)
    cell = 0
    for number, length in reversed(list(zip(place, _axes(grid), strict=True))):
        if not 0 <= number < length:
            first, last = (place_text(place_of(grid, end)) for end in (0, grid.cells - 1))
            raise OptionError(
                f"{shown} is outside the maze, whose {unit}s run from {first} to {last}."
            )
        cell = cell * length + number
    return cell


def _in_circle(grid: CircleGrid, ring: int, number: int) -> Cell:
    if not 0 <= ring < grid.rings:
        raise OptionError(
            f"Ring {ring} is outside the maze, whose rings run from 0 to {grid.rings - 1}."
        )
    first = 0
    for _ in range(ring):
        first += grid.position(first)[2]
    if not 0 <= number < (count := grid.position(first)[2]):
        raise OptionError(f"Ring {ring} has no cell {number}: they run from 0 to {count - 1}.")
    return first + number

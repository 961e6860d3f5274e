"""Sizes and places as people type them."""

import re
from dataclasses import replace
from math import prod

from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import OUTSIDE, Cell, Grid
from mazeology.maze.model import Maze
from mazeology.maze.shapes.circle import CircleGrid
from mazeology.maze.shapes.subgrid import SubGrid


def read_numbers(text: str, between: str) -> list[int] | None:
    """The whole numbers in `text`, parted by the pattern `between`; None if it holds more."""
    parts = [part.strip() for part in re.split(between, text)]
    whole = all(re.fullmatch(r"-?[0-9]{1,30}", part) for part in parts)
    return [int(part) for part in parts] if whole else None


def read_size(text: str) -> int | list[int]:
    """A size such as `40x30`, or one number for every side."""
    lengths = read_numbers(text, "[xX×]")
    if lengths is None:
        raise OptionError(f"{quote(text)} is not a size. One looks like 40x30, or 40.")
    return lengths if len(lengths) > 1 else lengths[0]


def unit_of(maze: Maze) -> str:
    """What the maze's steps and places count."""
    return "tile" if maze.tiles else "cell"


def _axes(grid: Grid) -> tuple[int, ...]:
    """What a place's numbers run up to. Cells that fill no box go by their own number."""
    return grid.size if prod(grid.size) == grid.cells else (grid.cells,)


def place_of(grid: Grid, cell: Cell) -> str:
    """A cell as `read_place` takes it."""
    if isinstance(grid, SubGrid):
        return place_of(grid.whole, grid.kept[cell])
    if isinstance(grid, CircleGrid):
        return "{},{}".format(*grid.position(cell))
    numbers = []
    for length in _axes(grid):
        cell, number = divmod(cell, length)
        numbers.append(str(number))
    return ",".join(numbers)


def read_place(maze: Maze, text: str) -> Cell:
    """The cell at `X,Y`; in a cube at `X,Y,Z`; in a circle at `RING,N`, clockwise from the top.

    A sub-grid has the places of its whole. On a data grid a place is a cell's number.
    """
    grid, unit = maze.grid, unit_of(maze)
    cell = _in_whole(grid.whole, text, unit)
    if isinstance(grid, SubGrid) and (cell := grid.from_whole(cell)) == OUTSIDE:
        raise OptionError(f"{quote(text)} is outside the maze, which leaves that cell out.")
    if maze.tiles and not (maze.terrain or maze.sides)[cell]:
        raise OptionError(
            f"The tile at {place_of(grid, cell)} is blocked. "
            "A place is column,row, from 0,0 at the top left."
        )
    return cell


def _in_whole(grid: Grid, text: str, unit: str) -> Cell:
    numbers, axes = read_numbers(text, ","), _axes(grid)
    form = "RING,N" if isinstance(grid, CircleGrid) else ("N", "X,Y", "X,Y,Z")[len(axes) - 1]
    if numbers is None or len(numbers) != len(form.split(",")):
        raise OptionError(f"{quote(text)} is not a place. Give {form}, in whole numbers from 0.")
    if isinstance(grid, CircleGrid):
        return _in_circle(grid, *numbers)
    cell = 0
    for number, length in reversed(list(zip(numbers, axes, strict=True))):
        if not 0 <= number < length:
            raise OptionError(
                f"{quote(text)} is outside the maze, whose {unit}s run from "
                f"{place_of(grid, 0)} to {place_of(grid, grid.cells - 1)}."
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


def between(maze: Maze, start: str | None, goal: str | None) -> Maze:
    """The maze with its start and goal moved to these places, where they are given."""
    moved = replace(
        maze,
        start=maze.start if start is None else read_place(maze, start),
        goals=maze.goals if goal is None else (read_place(maze, goal),),
    )
    if not moved.goals:
        raise OptionError("This maze has no goal. Say where to go from, and where to.")
    # A code names a maze with its own start and goal.
    return maze if moved == maze else replace(moved, code=None)

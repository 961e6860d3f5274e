"""Sizes and places as people type them."""

import re
from dataclasses import replace

from mazeology.maze import places
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Cell, Grid
from mazeology.maze.model import Maze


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


def read_pixel(text: str | None) -> tuple[float, float] | None:
    """A point of a picture such as `120,45`, if one is given."""
    if text is None:
        return None
    number = r"\s*(-?[0-9]{1,9}(?:\.[0-9]*)?)\s*"
    if not (found := re.fullmatch(f"{number},{number}", text)):
        raise OptionError(f"{quote(text)} is not a pixel. Give X,Y, such as 120,45.")
    return float(found[1]), float(found[2])


def unit_of(maze: Maze) -> str:
    """What the maze's steps and places count."""
    return "tile" if maze.tiles else "cell"


def place_of(grid: Grid, cell: Cell) -> str:
    """A cell as `read_place` takes it."""
    return places.place_text(places.place_of(grid, cell))


def read_place(maze: Maze, text: str) -> Cell:
    """The cell at a place such as `X,Y`, unless it is a blocked tile."""
    if (numbers := read_numbers(text, ",")) is None:
        form = places.place_form(maze.grid)
        raise OptionError(f"{quote(text)} is not a place. Give {form}, in whole numbers from 0.")
    cell = maze.cell(numbers)
    if maze.tiles and not (maze.terrain or maze.sides)[cell]:
        raise OptionError(
            f"The tile at {place_of(maze.grid, cell)} is blocked. "
            "A place is column,row, from 0,0 at the top left."
        )
    return cell


def between(maze: Maze, start: str | None, goal: str | None) -> Maze:
    """The maze with its start and goal moved to these places, where they are given."""
    moved = replace(
        maze,
        start=maze.start if start is None else read_place(maze, start),
        goals=maze.goals if goal is None else (read_place(maze, goal),),
    )
    if not moved.goals:
        raise OptionError("This maze has no goal. Say where to go from, and where to.")
    return moved

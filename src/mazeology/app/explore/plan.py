"""A maze's geometry, as the shell needs it for drawing.

Every flat grid is sent as *templates*, which are real cells described in full, and a pattern that
says how each other cell is a moved copy of one. A grid with no known pattern lists all its cells.
"""

from array import array
from collections.abc import Sequence
from math import dist
from typing import Literal, NotRequired, TypedDict

from mazeology.app.explore.shows import BufferId, Buffers
from mazeology.maze.geometry import between
from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Point, Wall
from mazeology.maze.model import Maze
from mazeology.maze.shapes import cube
from mazeology.maze.shapes.border import OUTLINE_WEIGHT
from mazeology.maze.shapes.circle import CircleGrid
from mazeology.maze.shapes.lattice import LatticeGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import Work, batches, stage

SHARED_CONSTANTS = {
    "CUBE_SIDE": {
        "north": 1 << cube.NORTH,
        "west": 1 << cube.WEST,
        "above": 1 << cube.ABOVE,
        "below": 1 << cube.BELOW,
    },
    "OUTLINE_WEIGHT": OUTLINE_WEIGHT,
}

_CELLS_PER_SLICE = 64


class RowPattern(TypedDict):
    """Cells in rows, which repeat every two each way, `period` apart.

    The templates are the cells, row by row, where `rows` cross `columns`. Each list holds the
    first, an odd one, an even one and the last, or as many of those as there are.
    """

    kind: Literal["rows"]
    columns: list[int]
    rows: list[int]
    period: Point


class Ring(TypedDict):
    """`count` cells from `first`, clockwise, which are turned copies of the cell `template`."""

    first: Cell
    count: int
    template: Cell
    outer: float


class RingPattern(TypedDict):
    """Rings from the middle outward, each with one template and its `outer` radius."""

    kind: Literal["rings"]
    rings: list[Ring]


class ListPattern(TypedDict):
    """Each cell is its own template."""

    kind: Literal["list"]


Pattern = RowPattern | RingPattern | ListPattern


class Layout(TypedDict):
    """Where a flat grid's cells lie. `templates` is a buffer, and arcs turn about `middle`.

    A sub-grid has the pattern of its whole, and its buffer begins with its `kept` cells.
    """

    extent: Point
    middle: Point
    pattern: Pattern
    templates: BufferId
    kept: NotRequired[int]


class Plan(TypedDict):
    """A cube has no layout. With `tiles`, a square that has no open side is a solid block."""

    code: str | None
    shape: str
    size: tuple[int, ...]
    cells: int
    start: Cell
    goals: Sequence[Cell]
    tiles: bool
    layout: NotRequired[Layout]


def plan_of(maze: Maze, buffers: Buffers) -> Plan:
    grid = maze.grid
    plan: Plan = {
        "code": maze.code,
        "shape": grid.shape,
        "size": grid.size,
        "cells": grid.cells,
        "start": maze.start,
        "goals": maze.goals,
        "tiles": maze.tiles,
    }
    if isinstance(grid, FlatGrid):
        plan["layout"] = _layout_of(grid, buffers)
    return plan


def _layout_of(grid: FlatGrid, buffers: Buffers) -> Layout:
    whole = grid.whole if isinstance(grid, SubGrid) else grid
    pattern, templates = _pattern_of(whole)

    def packing() -> Work[bytes]:
        kept = (yield from stage(_keeping(grid), 0, 0.5)) if isinstance(grid, SubGrid) else b""
        return kept + (yield from stage(_describing(whole, templates), 0.5, 1))

    layout: Layout = {
        "extent": grid.extent,
        "middle": (grid.extent[0] / 2, grid.extent[1] / 2),
        "pattern": pattern,
        "templates": buffers.add(packing()),
    }
    if isinstance(grid, SubGrid):
        layout["kept"] = grid.cells
    return layout


def _pattern_of(grid: FlatGrid) -> tuple[Pattern, Sequence[Cell]]:
    """A grid's pattern, and the cells that are its templates."""
    if isinstance(grid, LatticeGrid):
        columns, rows = ([*range(min(3, n - 1)), n - 1] for n in (grid.width, grid.height))
        cells = [y * grid.width + x for y in rows for x in columns]
        return {"kind": "rows", "columns": columns, "rows": rows, "period": grid.period}, cells
    if isinstance(grid, CircleGrid):
        rings: list[Ring] = []
        first = 0
        while first < grid.cells:
            ring, _, count = grid.position(first)
            # A ring's first cell comes before both of its neighbours, so it is like no other.
            template = first + (count > 1)
            rings.append(
                {"first": first, "count": count, "template": template, "outer": ring + 0.5}
            )
            first += count
        return {"kind": "rings", "rings": rings}, [ring["template"] for ring in rings]
    return {"kind": "list"}, range(grid.cells)


def _keeping(grid: SubGrid) -> Work[bytes]:
    """Two 32-bit floats for each cell: its number in the whole, and the bits of its outer sides."""
    numbers = array("f")
    for batch in batches(grid.cells):
        yield batch.start / grid.cells
        for cell in batch:
            numbers.extend((grid.kept[cell], sum(1 << side for side in grid.outer_sides(cell))))
    return numbers.tobytes()


def _describing(grid: FlatGrid, cells: Sequence[Cell]) -> Work[bytes]:
    """Cells as 32-bit floats: each one's centre and number of sides, and then nine for each side.

    Those are its bit, 1 if this cell draws it and not its neighbour, its radius, its start, its end
    and its doorway. Sides go round the cell, and an anticlockwise arc has a negative radius.
    """
    numbers = array("f")
    for done, cell in enumerate(cells):
        if not done % _CELLS_PER_SLICE:
            yield done / len(cells)
        neighbours = grid.neighbours(cell)
        numbers.extend((*grid.centre(cell), len(neighbours)))
        for side, (start, end, radius) in _outline(grid, cell):
            other = neighbours[side]
            door = between(start, end, 0.5) if other == OUTSIDE else grid.doorway(cell, other)
            numbers.extend((1 << side, other < cell, radius, *start, *end, *door))
    return numbers.tobytes()


def _outline(grid: FlatGrid, cell: Cell) -> list[tuple[int, Wall]]:
    """A cell's sides and their walls, ordered and turned so that they join end to start."""
    left = {side: grid.wall(cell, side) for side in range(len(grid.neighbours(cell)))}
    outline: list[tuple[int, Wall]] = []
    while left:
        at = outline[-1][1].end if outline else left[0].start
        _, is_reversed, side = min(
            (dist(at, point), end, side)
            for side, wall in left.items()
            for end, point in enumerate((wall.start, wall.end))
        )
        wall = left.pop(side)
        outline.append((side, Wall(wall.end, wall.start, -wall.radius) if is_reversed else wall))
    return outline

"""Grids that are none of the five shapes."""

import re
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from mazeology.maze.shapes import LEVEL_SIZES, SHAPES, make_grid
from mazeology.maze.shapes.data import CellData, DataGrid
from mazeology.maze.shapes.subgrid import SubGrid


@contextmanager
def temporary_shapes():
    """Forget afterwards whatever shapes are registered within."""
    # Modules that are first imported within would keep the shapes, so they are imported now.
    import mazeology.app.save
    import mazeology.desktop.cli.app  # noqa: F401

    with patch.dict(SHAPES), patch.dict(LEVEL_SIZES):
        yield


def brick_file():
    """The file with which docs/shapes.md adds a shape."""
    page = (Path(__file__).parents[1] / "docs/shapes.md").read_text("utf-8")
    return re.search(r"## Adding a shape.*?```python\n(.*?)```", page, re.DOTALL)[1]


def without(grid, *holes):
    return SubGrid(grid, set(range(grid.cells)) - set(holes))


def cobbles(width, height, seed=1):
    """Four-sided cells with every corner and centre moved at random."""
    random, squares = Random(seed).random, make_grid("square", (width, height))

    def near(x, y, reach):
        return x + 0.25 + reach * (2 * random() - 1), y + 0.25 + reach * (2 * random() - 1)

    corners = {(x, y): near(x, y, 0.2) for y in range(height + 1) for x in range(width + 1)}
    return [
        CellData(
            near(*squares.centre(cell), 0.08),
            [corners[squares.wall(cell, side).start] for side in range(4)],
            squares.neighbours(cell),
        )
        for cell in range(squares.cells)
    ]


CUSTOM = {
    "squares": without(make_grid("square", (7, 6)), 0, 3, 10, 17, 24, 25, 41),
    "hexagons": without(make_grid("hex", (6, 6)), 2, 8, 14, 15),
    "triangles": without(make_grid("triangle", (9, 5)), 0, 21, 22),
    "rings": without(make_grid("circle", 4), 0, 1, 2, 19, 20),
    "data": DataGrid(cobbles(7, 6)),
    "part of data": without(DataGrid(cobbles(7, 6)), 3, 10, 17),
}

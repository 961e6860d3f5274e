"""Following a carving, passage by passage."""

from array import array
from collections.abc import Callable
from enum import IntEnum
from typing import TYPE_CHECKING

from mazeology.maze.generators.catalogue import GENERATORS
from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.work import Work

if TYPE_CHECKING:
    from mazeology.maze.generators import Recipe


class Change(IntEnum):
    """What just happened to the wall between two cells."""

    OPENED = 0
    SHUT = 1


CarvingWatcher = Callable[[Change, tuple[Cell, Cell]], object]


def carving_watched(recipe: "Recipe", watcher: CarvingWatcher) -> Work[Maze]:
    """Carve, and tell the watcher of each change in order, from a grid with every wall shut.

    So a generator that builds walls in an open room first opens every passage.
    """
    grid, log = recipe.grid, array("I")
    sides = bytearray(grid.cells)

    def toggle(cell: Cell, side: int, neighbour: Cell, back: int) -> None:
        sides[cell] ^= 1 << side
        sides[neighbour] ^= 1 << back
        watcher(Change.OPENED if sides[cell] >> side & 1 else Change.SHUT, (cell, neighbour))

    for cell in range(grid.cells) if GENERATORS[recipe.algorithm].starts_open else ():
        for side, neighbour in enumerate(grid.neighbours(cell)):
            if neighbour > cell:
                toggle(cell, side, neighbour, grid.side_towards(neighbour, cell))
    work = recipe.carving(log)
    maze: Maze | None = None
    while maze is None:
        try:
            yield next(work)
        except StopIteration as done:
            maze = done.value
        for here, there in zip(log[::2], log[1::2], strict=True):
            toggle(*divmod(here, 8), *divmod(there, 8))
        del log[:]
    return maze

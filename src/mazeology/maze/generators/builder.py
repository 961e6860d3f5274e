"""The maze that a generator is building."""

from array import array
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from mazeology.maze.grid import Cell, Grid
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid

T = TypeVar("T")


class MazeBuilder:
    """A maze in the making: its open sides, its one stream of chance, and a log of its changes.

    `ends` are the start and the goal, for a generator that carves with them in mind.
    """

    def __init__(
        self,
        grid: Grid,
        seed: int,
        log: "array[int] | None" = None,
        ends: tuple[Cell, Cell] | None = None,
    ) -> None:
        self.grid = grid
        (start, _), (goal, _) = grid.gates()
        self.ends = ends or (start, goal)
        self.sides = bytearray(grid.cells)
        self.random = Random(seed).random
        self.log = log
        self._facing: dict[int, tuple[int, int]] = {}
        if isinstance(grid, SquareGrid):
            # In a single column a step of 1 is vertical, so those entries come last.
            self._facing = {1: (EAST, WEST), -1: (WEST, EAST)}
            self._facing |= {grid.width: (SOUTH, NORTH), -grid.width: (NORTH, SOUTH)}

    def toggle(self, cell: Cell, neighbour: Cell) -> None:
        """Open the wall between two neighbours, or shut it if it is open."""
        if self._facing:
            side, back = self._facing[neighbour - cell]
        else:
            side = self.grid.side_towards(cell, neighbour)
            back = self.grid.side_towards(neighbour, cell)
        self.sides[cell] ^= 1 << side
        self.sides[neighbour] ^= 1 << back
        if self.log is not None:
            self.log.append(cell * 8 + side)
            self.log.append(neighbour * 8 + back)

    def pick(self, options: Sequence[T]) -> T:
        """One of the options at random. No number is drawn when there is no choice."""
        count = len(options)
        return options[int(self.random() * count)] if count > 1 else options[0]

    def take(self, pool: "array[int]") -> int:
        """Remove an item at random. The last one fills its place, so nothing has to shift."""
        index = int(self.random() * len(pool))
        item, pool[index] = pool[index], pool[-1]
        pool.pop()
        return item

    def marks(self) -> bytearray:
        """A 1 for each cell, then a 0, which is what the index OUTSIDE finds."""
        return bytearray(b"\1") * self.grid.cells + b"\0"

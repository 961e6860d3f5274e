"""The recursive backtracker, without the recursion.

It begins in cell 0 and lists a cell's unvisited neighbours in the order of its sides. It draws
one random number when there are several, and none when there is one. Every seed's maze rests
on those three facts.
"""

from collections.abc import Callable

from mazeology.maze.grid import OUTSIDE, Grid
from mazeology.maze.shapes.square import SquareGrid


def backtracker(grid: Grid, random: Callable[[], float]) -> bytearray:
    """Walk at random into unvisited cells, and back up whenever there is none."""
    sides = bytearray(grid.cells)
    stack = [0]
    while stack:
        cell = stack[-1]
        fresh = [n for n in grid.neighbours(cell) if n != OUTSIDE and not sides[n]]
        if not fresh:
            stack.pop()
            continue
        chosen = fresh[int(random() * len(fresh))] if len(fresh) > 1 else fresh[0]
        sides[cell] |= 1 << grid.side_towards(cell, chosen)
        sides[chosen] |= 1 << grid.side_towards(chosen, cell)
        stack.append(chosen)
    return sides


def square_backtracker(grid: SquareGrid, random: Callable[[], float]) -> bytearray:
    """The same maze as `backtracker`, several times sooner.

    The cells lie in a padded array whose padding counts as visited, so there are no border
    checks. A table turns the set of unvisited neighbours into the moves to choose from, and
    only cells that had a choice go on the stack, since no other is worth returning to.
    """
    width, height = grid.width, grid.height
    row = width + 1
    fresh = bytearray(row) + bytearray(b"\1" * width + b"\0") * height + bytearray(row)
    sides = bytearray(len(fresh))
    moves = ((-row, 1, 4), (1, 2, 8), (row, 4, 1), (-1, 8, 2))
    table = [[move for move in moves if mask & move[1]] for mask in range(16)]
    stack: list[int] = []
    cell = row
    fresh[cell] = 0
    for _ in range(grid.cells - 1):
        while not (
            options := table[
                fresh[cell - row]
                + 2 * fresh[cell + 1]
                + 4 * fresh[cell + row]
                + 8 * fresh[cell - 1]
            ]
        ):
            cell = stack.pop()
        count = len(options)
        if count > 1:
            stack.append(cell)
            step, out, back = options[int(random() * count)]
        else:
            step, out, back = options[0]
        sides[cell] |= out
        cell += step
        sides[cell] = back
        fresh[cell] = 0
    return bytearray().join(sides[y * row : y * row + width] for y in range(1, height + 1))

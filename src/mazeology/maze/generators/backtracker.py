"""The recursive backtracker, without the recursion.

It begins in cell 0 and lists a cell's unvisited neighbours in the order of its sides. It draws
one random number when there are several, and none when there is one. Every seed's maze rests
on those three facts.
"""

from array import array

from mazeology.maze.generators.builder import MazeBuilder
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import SLICE, Work


def backtracker(builder: MazeBuilder) -> Work[None]:
    """Walk at random into unvisited cells, and back up whenever there is none."""
    return (
        square_backtracker(builder)
        if isinstance(builder.grid, SquareGrid)
        else any_backtracker(builder)
    )


def any_backtracker(builder: MazeBuilder) -> Work[None]:
    """The backtracker on any shape."""
    neighbours, cells = builder.grid.neighbours, builder.grid.cells
    fresh = builder.marks()
    fresh[0] = 0
    stack = array("i", [0])
    left = cells - 1
    while left:
        # The stack outlasts this many steps, so no step need check that it is empty.
        for _ in range(min(SLICE, left + len(stack))):
            cell = stack[-1]
            if options := [n for n in neighbours(cell) if fresh[n]]:
                chosen = builder.pick(options)
                builder.toggle(cell, chosen)
                fresh[chosen] = 0
                stack.append(chosen)
                left -= 1
            else:
                stack.pop()
        yield 1 - left / cells


def square_backtracker(builder: MazeBuilder) -> Work[None]:
    """The same maze as `any_backtracker`, several times sooner.

    The cells lie in a padded array whose padding counts as visited, so there are no border
    checks. A table turns the set of unvisited neighbours into the moves to choose from, and
    only cells that had a choice go on the stack, since no other is worth returning to.
    """
    (width, height), random, log = builder.grid.size, builder.random, builder.log
    row = width + 1
    fresh = bytearray(row) + bytearray(b"\1" * width + b"\0") * height + bytearray(row)
    sides = bytearray(len(fresh))
    moves = ((-row, 1, 4), (1, 2, 8), (row, 4, 1), (-1, 8, 2))
    table = [[move for move in moves if mask & move[1]] for mask in range(16)]
    stack = array("i")
    cell = row
    fresh[cell] = 0
    left = builder.grid.cells - 1
    while left:
        for _ in range(4 * SLICE):
            options = table[
                fresh[cell - row]
                + 2 * fresh[cell + 1]
                + 4 * fresh[cell + row]
                + 8 * fresh[cell - 1]
            ]
            count = len(options)
            if count > 1:
                stack.append(cell)
                step, out, back = options[int(random() * count)]
            elif count:
                step, out, back = options[0]
            elif left:
                cell = stack.pop()
                continue
            else:
                break
            sides[cell] |= out
            if log is not None:
                log.append((cell - cell // row - width) * 8 + out.bit_length() - 1)
                log.append((cell + step - (cell + step) // row - width) * 8 + back.bit_length() - 1)
            cell += step
            sides[cell] = back
            fresh[cell] = 0
            left -= 1
        yield 1 - left / builder.grid.cells
    del sides[width::row]
    builder.sides[:] = memoryview(sides)[width:-width]

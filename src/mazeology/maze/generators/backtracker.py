"""The recursive backtracker, without the recursion.

It begins in cell 0 and lists a cell's unvisited neighbours in the order of its sides. It draws
one random number when there are several, and none when there is one. Every seed's maze rests
on those three facts.
"""

from array import array
from itertools import repeat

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

    The cells lie in a padded array. One is visited once it has an open side, and the padding
    counts as visited, so there are no border checks. The choice among unvisited neighbours is
    written out as a tree of tests, which is quicker than listing them. Only cells that had a
    choice go on the stack, since no other is worth returning to. `way` is the bit of the side
    by which the walk leaves a cell, and `back` of the side by which it came in.
    """
    (width, height), random, log = builder.grid.size, builder.random, builder.log
    row = width + 1
    sides = bytearray(b"\xff" * row + (bytes(width) + b"\xff") * height + b"\xff" * row)
    stack = array("i")
    push, pop = stack.append, stack.pop
    cell, back = row, 0
    for done in range(0, builder.grid.cells - 1, 4 * SLICE):
        for _ in repeat(None, min(4 * SLICE, builder.grid.cells - 1 - done)):
            while True:
                if sides[north := cell - row]:
                    if sides[east := cell + 1]:
                        if sides[south := cell + row]:
                            if sides[west := cell - 1]:
                                sides[cell] = back
                                cell = pop()
                                while (
                                    sides[cell - row]
                                    and sides[cell + 1]
                                    and sides[cell + row]
                                    and sides[cell - 1]
                                ):
                                    cell = pop()
                                back = sides[cell]
                                continue
                            way = 8
                        elif sides[west := cell - 1]:
                            way = 4
                        else:
                            push(cell)
                            way = 4 if random() < 0.5 else 8
                    elif sides[south := cell + row]:
                        if sides[west := cell - 1]:
                            way = 2
                        else:
                            push(cell)
                            way = 2 if random() < 0.5 else 8
                    else:
                        push(cell)
                        if sides[west := cell - 1]:
                            way = 2 if random() < 0.5 else 4
                        else:
                            way = 2 if (third := random() * 3.0) < 1.0 else 4 if third < 2.0 else 8
                elif sides[east := cell + 1]:
                    if sides[south := cell + row]:
                        if sides[west := cell - 1]:
                            way = 1
                        else:
                            push(cell)
                            way = 1 if random() < 0.5 else 8
                    else:
                        push(cell)
                        if sides[west := cell - 1]:
                            way = 1 if random() < 0.5 else 4
                        else:
                            way = 1 if (third := random() * 3.0) < 1.0 else 4 if third < 2.0 else 8
                else:
                    push(cell)
                    if not sides[south := cell + row]:
                        way = 1 if (third := random() * 3.0) < 1.0 else 2 if third < 2.0 else 4
                    elif sides[west := cell - 1]:
                        way = 1 if random() < 0.5 else 2
                    else:
                        way = 1 if (third := random() * 3.0) < 1.0 else 2 if third < 2.0 else 8
                break
            sides[cell] = back + way
            if way < 4:
                if way == 1:
                    cell, back = north, 4
                else:
                    cell, back = east, 8
            elif way == 4:
                cell, back = south, 1
            else:
                cell, back = west, 2
            if log is not None:
                number = cell - cell // row - width
                before = builder.grid.neighbours(number)[back.bit_length() - 1]
                log.extend((before * 8 + way.bit_length() - 1, number * 8 + back.bit_length() - 1))
        yield done / builder.grid.cells
    sides[cell] = back
    del sides[width::row]
    builder.sides[:] = memoryview(sides)[width:-width]

"""Where a maze meets the outside: its outer wall, and the rims of its holes."""

from collections.abc import Iterable

from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Grid, Wall
from mazeology.maze.model import Maze
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.work import SLICE, Work, batches, stage

OUTLINE_WEIGHT = 2.0
"""How many times as wide as other walls an outline is drawn."""


def split_walls(maze: Maze) -> tuple[list[Wall], list[Wall]]:
    """A flat maze's plain walls, and those of its outline. Only a sub-grid has an outline."""
    grid = maze.flat
    if not isinstance(grid, SubGrid):
        return list(maze.walls()), []
    inner: list[Wall] = []
    outline: list[Wall] = []
    for cell, sides in enumerate(maze.sides):
        for side, neighbour in enumerate(grid.neighbours(cell)):
            if not sides >> side & 1 and not OUTSIDE < neighbour < cell:
                (outline if neighbour == OUTSIDE else inner).append(grid.wall(cell, side))
    return inner, outline


def finding_outer_wall(grid: Grid) -> Work[dict[Cell, list[int]]]:
    """The sides that face the outside, by cell. Those that face a hole are left out."""
    whole, wall = grid.whole, dict[Cell, list[int]]()
    for batch in batches(whole.cells):
        wall |= {c: whole.outer_sides(c) for c in batch if OUTSIDE in whole.neighbours(c)}
        yield batch.stop / whole.cells / 2
    if isinstance(grid, SubGrid):
        return (yield from stage(_flooding(grid, wall), 0.5, 1))
    return wall


def _flooding(grid: SubGrid, frame: dict[Cell, list[int]]) -> Work[dict[Cell, list[int]]]:
    """Flood the cells that were left out, from the whole grid's outer wall."""
    wall = {grid.from_whole(cell): sides for cell, sides in frame.items() if grid.mask[cell]}
    flooded, seen = [cell for cell in frame if not grid.mask[cell]], bytearray(grid.whole.cells)
    for cell in flooded:
        seen[cell] = 1
    for count, cell in enumerate(flooded):
        for other in grid.whole.neighbours(cell):
            if other != OUTSIDE and grid.mask[other]:
                side = grid.whole.side_towards(other, cell)
                wall.setdefault(grid.from_whole(other), []).append(side)
            elif other != OUTSIDE and not seen[other]:
                seen[other] = 1
                flooded.append(other)
        if not count % SLICE:
            yield count / grid.whole.cells
    return {cell: sorted(wall[cell]) for cell in sorted(wall)}


def thousandths(length: float) -> int:
    """A length as a whole number, which no last digit of a sine or a root can change."""
    return round(length * 1000 + 0.01)


def side_facing(grid: FlatGrid, cell: Cell, sides: Iterable[int], heading: tuple[int, int]) -> int:
    """Of some sides of a cell, the first that faces most nearly one way."""
    x, y = grid.centre(cell)

    def along(side: int) -> int:
        (ax, ay), (bx, by), _ = grid.wall(cell, side)
        outward = thousandths((ax + bx) / 2 - x), thousandths((ay + by) / 2 - y)
        return outward[0] * heading[0] + outward[1] * heading[1]

    return max(sides, key=along)

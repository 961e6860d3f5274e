"""The check that a grid is in one piece. No generator could finish one that is not."""

from array import array

from mazeology.maze.errors import OptionError
from mazeology.maze.grid import Grid
from mazeology.maze.work import SLICE, Work


def checking_connected(grid: Grid) -> Work[None]:
    """Refuse a grid in which some cell cannot be reached from cell 0."""
    # The last entry is the one that the index OUTSIDE finds.
    unseen = bytearray(b"\0" + b"\1" * (grid.cells - 1) + b"\0")
    reached = array("i", [0])
    for count, cell in enumerate(reached, 1):
        for neighbour in grid.neighbours(cell):
            if unseen[neighbour]:
                unseen[neighbour] = 0
                reached.append(neighbour)
        if not count % SLICE:
            yield count / grid.cells
    if len(reached) < grid.cells:
        raise OptionError(
            f"The grid is not in one piece: no path leads from its cell 0 to its cell "
            f"{unseen.index(1)}. Join the pieces, or keep only one."
        )

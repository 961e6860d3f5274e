"""How a maze prints, and shows in a notebook. The writers load only when they are needed."""

from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid

# A notebook shows a maze unasked, and stalls on a picture much larger than this.
_MOST_CELLS = 100_000


def as_text(maze: Maze, route: Route | None) -> str | None:
    """A square maze as wall lines, or a tile map as blocks."""
    from mazeology.formats.data import write

    if not isinstance(maze.grid.whole, SquareGrid):
        return None
    return write(maze, "blocks" if maze.tiles else "text", route).decode().removesuffix("\n")


def as_svg(maze: Maze, route: Route | None) -> str | None:
    """A picture of the maze, unless it is huge."""
    from mazeology.printing.svg import svg

    return svg(maze, route) if maze.grid.cells <= _MOST_CELLS else None

"""Mazes as other libraries' objects. Each library loads at first use."""

from typing import TYPE_CHECKING, Any

from mazeology.formats.reading import read_rows
from mazeology.formats.tables import walls_of
from mazeology.formats.tiles import terrain_of
from mazeology.formats.tiling import as_tile_map
from mazeology.maze.errors import FormatError
from mazeology.maze.grid import FlatGrid
from mazeology.maze.model import Maze

if TYPE_CHECKING:
    import networkx as nx
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def to_array(maze: Maze) -> "NDArray[np.uint8]":
    """A square maze as rows of tiles, with 1 for wall. Cell (x, y) is at `[2 * y + 1, 2 * x + 1]`.

    A tile map keeps its own tiles.
    """
    import numpy as np

    tiles = as_tile_map(maze)
    return np.frombuffer(walls_of(tiles), np.uint8).reshape(tiles.grid.size[::-1])


def from_array(rows: "ArrayLike", *, legend: str | None = None) -> Maze:
    """The tile map in an array or in nested lists, with 1 or True for wall.

    Its ends are picked as in a text file: marks, or else two gaps, or else the corners.
    """
    table: Any = rows
    if hasattr(table, "__array__"):
        table = _as_rows(table.__array__())
    try:
        table = [row if isinstance(row, bytes | list) else list(row) for row in table]
    except TypeError:
        raise FormatError("A maze is a table of two dimensions: rows of numbers.") from None
    return read_rows(table, legend=legend).maze


def _as_rows(array: "NDArray[Any]") -> object:
    if array.ndim != 2:
        raise FormatError(f"A maze is an array of two dimensions, not of shape {array.shape}.")
    is_small = array.dtype.kind in "bui" and array.size and 0 <= array.min() <= array.max() < 256
    return [row.tobytes() for row in array.astype("u1")] if is_small else array.tolist()


def to_networkx(maze: Maze) -> "nx.Graph[int]":
    """The cells as nodes and the passages as edges, for networkx, which you install.

    A node is a cell's number, with its `place` and, if the maze is flat, the `pos` of its centre.
    The graph has the maze's `start`, `goals` and `code`. Blocked tiles are left out.
    """
    import networkx as nx

    graph: nx.Graph[int] = nx.Graph(start=maze.start, goals=maze.goals, code=maze.code)
    grid, terrain = maze.grid, terrain_of(maze) if maze.tiles else None
    for cell in range(grid.cells):
        if terrain is None or terrain[cell]:
            position = {"pos": grid.centre(cell)} if isinstance(grid, FlatGrid) else {}
            graph.add_node(cell, place=maze.place(cell), **position)
    graph.add_edges_from(maze.passages())
    return graph

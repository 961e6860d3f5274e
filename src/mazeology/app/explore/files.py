"""Mazes as they leave Lab: as files, and for Draw."""

from contextlib import suppress
from typing import Literal, NamedTuple, TypedDict

from mazeology.app import link
from mazeology.draw.graph import MAX_CELLS, MazeGraph
from mazeology.formats.data import writing
from mazeology.formats.tiles import as_cells
from mazeology.maze.errors import MazeError
from mazeology.maze.grid import FlatGrid
from mazeology.maze.model import Maze
from mazeology.maze.search import searching
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.shapes.subgrid import SubGrid
from mazeology.maze.statistics import distances
from mazeology.maze.work import Work, finish, stage
from mazeology.printing.figure import Style
from mazeology.printing.svg import drawing_svg

# A browser's canvas holds no picture much over 4,000 pixels a side.
LONGEST_SIDE = 3950

FileKind = Literal["png", "svg", "text", "blocks", "unicode", "json", "binary", "csv", "npy", "tmx"]
SolutionStyle = Literal["none", "plain", "hand"]


class _Format(NamedTuple):
    label: str
    extension: str
    media_type: str
    needs_squares: bool = False


_FORMATS: dict[FileKind, _Format] = {
    "png": _Format("PNG picture", "png", "image/png"),
    "svg": _Format("SVG drawing", "svg", "image/svg+xml"),
    "text": _Format("Text, with +--+ walls", "txt", "text/plain", True),
    "blocks": _Format("Text, with # blocks", "txt", "text/plain", True),
    "unicode": _Format("Text, with Unicode lines", "txt", "text/plain", True),
    "json": _Format("JSON", "json", "application/json"),
    "binary": _Format("Compact binary file", "maze", "application/octet-stream"),
    "csv": _Format("CSV table", "csv", "text/csv", True),
    "npy": _Format("NumPy array", "npy", "application/octet-stream", True),
    "tmx": _Format("Tiled map", "tmx", "application/xml", True),
}


class FileChoice(TypedDict):
    """A file that a maze can be saved as."""

    kind: FileKind
    label: str
    name: str
    mediaType: str
    holdsSolution: bool


def file_choices(maze: Maze) -> list[FileChoice]:
    squares = isinstance(maze.grid.whole, SquareGrid)
    return [
        {
            "kind": kind,
            "label": label,
            "name": f"{maze.code or 'maze'}.{extension}",
            "mediaType": media_type,
            "holdsSolution": kind != "binary",
        }
        for kind, (label, extension, media_type, needs_squares) in _FORMATS.items()
        if squares or not needs_squares
    ]


def _style(maze: Maze, hand_seed: int | None) -> Style:
    """The usual style, with cells made smaller until the picture fits a canvas."""
    cells = max(maze.grid.extent) if isinstance(maze.grid, FlatGrid) else max(maze.grid.size)
    cell = max(1 if maze.tiles else 2, min(20, int(LONGEST_SIDE / cells)))
    wall = 2 if cell >= 10 else 1
    return Style(cell, 20, wall, hand=hand_seed is not None, seed=hand_seed or 0)


def exporting(
    maze: Maze, kind: FileKind, solution: SolutionStyle, diagonal: str, seed: int
) -> Work[bytes]:
    """A file's bytes. For a PNG they are the SVG, which the browser's canvas then paints."""
    route = None
    if solution != "none":
        route = (yield from stage(searching(maze, diagonal=diagonal), 0, 0.3)).path
        if not route:
            raise MazeError("This maze has no route, so it cannot be saved with its solution.")
    if kind not in ("png", "svg"):
        return (yield from stage(writing(maze, kind, route), 0.3, 1))
    style = _style(maze, seed if solution == "hand" else None)
    return (yield from stage(drawing_svg(maze, route, style), 0.3, 1)).encode()


def _with_walls(maze: Maze) -> Maze:
    """A tile map as cells if walls and cells take turns in it, and else as its floor alone."""
    with suppress(MazeError):
        return as_cells(maze)
    steps = finish(distances(maze))
    floor = SubGrid(maze.flat, (cell for cell, step in enumerate(steps) if step >= 0))
    sides = bytes(maze.sides[cell] for cell in floor.kept)
    goals = tuple(floor.from_whole(goal) for goal in maze.goals if steps[goal] >= 0)
    return Maze(floor, sides, floor.from_whole(maze.start), goals)


def link_for_draw(maze: Maze) -> str:
    """The query that opens a maze in Draw. It is refused here if Draw would refuse it."""
    if not maze.goals:
        raise MazeError("This maze has no goal to draw to.")
    # Walls and cells take turns in a tile map, so it has about four tiles to a cell.
    if maze.tiles and maze.grid.cells < 5 * MAX_CELLS:
        maze = _with_walls(maze)
    MazeGraph(maze)
    return f"maze={maze.code}" if maze.code else f"file={finish(link.packing(maze))}"

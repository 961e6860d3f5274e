"""A carving or a search as an animated GIF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import pairwise
from math import ceil
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeology.desktop.png import channels
from mazeology.desktop.raster import coverage
from mazeology.maze.errors import OptionError
from mazeology.maze.generators import GENERATORS, Recipe
from mazeology.maze.generators.watching import Change, carving_watched
from mazeology.maze.grid import OUTSIDE, Cell, FlatGrid, Route
from mazeology.maze.model import Maze
from mazeology.maze.search import Event, solve
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.work import Work, finish
from mazeology.printing.figure import Figure, Style, drawing, picture_size
from mazeology.printing.figure.plan import extent

T = TypeVar("T")

MAX_CELLS, MAX_PIXELS = 50_000, 4_000_000
_USUAL_SIDE = 900
"""The pixels that the maze takes, across or down, unless a cell's size is given."""
_LARGEST_CELL = 40

_MOST_FRAMES = 150
_FRAME_MS, _SLOWEST_FRAME_MS, _WHOLE_MS, _LAST_FRAME_MS = 60, 300, 6000, 3000

# A pixel is 16 × its paint + how much wall is on it. The last eight paints are a route's edge.
_PAPER, _SOLID, _VISITED, _FRONTIER, _PATH, _BACKED_OUT, _HEAD = range(7)
_ROUTE = 8
_PAINTS = {
    Event.REACHED: _FRONTIER,
    Event.EXPANDED: _VISITED,
    Event.ADVANCED: _PATH,
    Event.BACKTRACKED: _BACKED_OUT,
}


def fitted(maze: Maze, style: Style) -> Style:
    """The style, with cells of a size that suits a slide."""
    cell = min(_LARGEST_CELL, max(2, int(_USUAL_SIDE / max(extent(maze.grid)))))
    return replace(style, cell=cell, wall=max(1, style.wall * cell // style.cell))


def check_size(maze: Maze, style: Style) -> None:
    if maze.grid.cells > MAX_CELLS:
        raise OptionError(
            f"That maze is too large to animate: it has {maze.grid.cells:,} cells, "
            f"and the limit is {MAX_CELLS:,}."
        )
    width, height = picture_size(maze, style)
    if width * height > MAX_PIXELS or max(width, height) > 65_535:
        raise OptionError(
            f"That animation would be {width:,} × {height:,} pixels, and the limit is "
            f"{MAX_PIXELS:,}, or 65,535 a side. Use a smaller cell size."
        )


class _Film:
    """Frames in the making. The caller changes `paints`, a byte a cell, between them."""

    def __init__(self, maze: Maze, style: Style, paint: int) -> None:
        self._style, self._frames = style, list[Image.Image]()
        self._figure = finish(drawing(maze, None, style))
        self._cells = _cells_of_pixels(maze, self._figure)
        # One entry more than there are cells, for the index OUTSIDE to find.
        self.paints = np.array([paint] * maze.grid.cells + [_PAPER], np.uint8)
        self.draw(maze)

    def draw(self, maze: Maze, route: Route | None = None) -> None:
        """Use these walls and this route in the frames from now on."""
        figure = finish(drawing(maze, route, self._style))
        self._walls = coverage(figure, self._style.wall_colour) >> 4
        self._line = coverage(figure, self._style.route_colour) >> 5

    def shoot(self, head: Cell = OUTSIDE) -> None:
        paints = self.paints.copy()
        paints[head] = _PAPER if head == OUTSIDE else _HEAD
        picture = np.where(self._line, _ROUTE + self._line, paints[self._cells])
        self._frames.append(Image.fromarray(picture << 4 | self._walls))

    def gif(self) -> bytes:
        count, palette = len(self._frames), _palette(self._style)
        each = min(_SLOWEST_FRAME_MS, max(_FRAME_MS, _WHOLE_MS // count // 10 * 10))
        for frame in self._frames:
            frame.putpalette(palette)
        file, (first, *rest) = BytesIO(), self._frames
        durations = [each] * (count - 1) + [_LAST_FRAME_MS]
        first.save(file, "gif", save_all=True, append_images=rest, duration=durations, loop=0)
        return file.getvalue()


def _cells_of_pixels(maze: Maze, figure: Figure) -> NDArray[np.int32]:
    """The cell under each pixel. A cube's figure has a group for each of its layers."""
    grid = maze.grid if isinstance(maze.grid, FlatGrid) else SquareGrid(*maze.grid.size[:2])
    cells = np.full((int(figure.height), int(figure.width)), OUTSIDE, np.int32)
    for layer, (_, left, top, scale) in enumerate(figure.groups):
        columns, rows = (
            range(int(begin), ceil(begin + length * scale))
            for begin, length in zip((left, top), grid.extent, strict=True)
        )
        xs = [(column + 0.5 - left) / scale for column in columns]
        found = np.array([[grid.cell_at(x, (row + 0.5 - top) / scale) for x in xs] for row in rows])
        found[found != OUTSIDE] += layer * grid.cells
        cells[rows.start : rows.stop, columns.start : columns.stop] = found
    return cells


def _palette(style: Style) -> bytes:
    paper, route, ink = channels(style)

    def tint(colour: NDArray[np.float64], share: float) -> NDArray[np.float64]:
        return np.asarray(paper + (colour - paper) * share)

    paints = [paper, tint(ink, 0.22), tint(ink, 0.1), tint(route, 0.55), tint(route, 0.35)]
    paints += [tint(ink, 0.22), route, paper, *(tint(route, n / 7) for n in range(8))]
    shares = np.linspace(0, 1, 16)[:, None]
    return bytes(np.rint([paint + (ink - paint) * shares for paint in paints]).astype(np.uint8))


def _frames_of(steps: Sequence[T]) -> Iterator[tuple[Sequence[T], float]]:
    """The steps that each frame shows, and the share done after it."""
    count = min(len(steps), _MOST_FRAMES)
    for begin, end in pairwise(len(steps) * n // max(count, 1) for n in range(count + 1)):
        yield steps[begin:end], end / len(steps)


def animating_carving(recipe: Recipe, style: Style, *, solved: bool) -> Work[bytes]:
    """The making of a maze. With `solved`, the last frame has its route."""
    steps: list[tuple[Change, tuple[Cell, Cell]]] = []
    maze = finish(carving_watched(recipe, lambda change, cells: steps.append((change, cells))))
    grid, starts_open = maze.grid, GENERATORS[recipe.algorithm].starts_open
    film, sides = _Film(maze, style, _SOLID), bytearray(grid.cells)
    opening = next((n for n, step in enumerate(steps) if step[0] == Change.SHUT), len(steps))
    first = opening if starts_open else 0
    for some, share in [(steps[:first], 0), *_frames_of(steps[first:])]:
        head = OUTSIDE
        for _, (cell, head) in some:
            sides[cell] ^= 1 << grid.side_towards(cell, head)
            sides[head] ^= 1 << grid.side_towards(head, cell)
            film.paints[[cell, head]] = _PAPER
        film.draw(Maze(grid, bytes(sides), 0, ()))
        film.shoot(OUTSIDE if starts_open else head)
        yield share
    film.paints[:] = _PAPER
    film.draw(maze, solve(maze).path if solved else None)
    film.shoot()
    return film.gif()


def animating_search(maze: Maze, style: Style, algorithm: str, diagonal: str) -> Work[bytes]:
    """A search from the start, which ends on the route if there is one."""
    steps: list[list[tuple[Event, Cell]]] = [[]]

    def watch(event: Event, cell: Cell) -> None:
        if event != Event.REACHED:
            steps.append([])
        steps[-1].append((event, cell))

    solution = solve(maze, algorithm, diagonal=diagonal, watcher=watch)
    film = _Film(maze, style, _PAPER)
    for some, share in _frames_of(steps):
        for step in some:
            for event, cell in step:
                film.paints[cell] = _PAINTS[event]
        film.shoot()
        yield share
    film.paints[solution.path] = _PAPER
    film.draw(maze, solution.path)
    film.shoot()
    return film.gif()

"""The maze in a picture file: by the exact reader if it is clean, and else by the photo reader."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from PIL import Image

from mazeology.desktop.decode import as_photo, as_pixels, load_image, sample
from mazeology.formats.assemble import NO_ENDS, gaps_of
from mazeology.formats.opened import DESKTOP, Opened, Placement
from mazeology.formats.photo import NoMazeError, PhotoReader
from mazeology.formats.pictures import picture_kind
from mazeology.formats.pixels import recognising
from mazeology.formats.pixels.picture import UnreadableError, may_be_clean
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Cell, Point, Route
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, stage

# The photo reader cannot make out the signs in a larger maze.
_MOST_CELLS_WITH_SIGNS = 40_000


@dataclass(frozen=True)
class _Reduced:
    """A `Placement` in an SVG's own pixels, from one in an image that is `zoom` times as large."""

    placement: Placement
    zoom: float

    @property
    def corridor(self) -> float:
        return self.placement.corridor / self.zoom

    def cell_at(self, maze: Maze, pixel: Point) -> Cell:
        return self.placement.cell_at(maze, (pixel[0] * self.zoom, pixel[1] * self.zoom))

    def points(self, maze: Maze, route: Route) -> list[Point]:
        return [(x / self.zoom, y / self.zoom) for x, y in self.placement.points(maze, route)]


def opening_picture(
    data: bytes, from_pixel: Sequence[float] | None, to_pixel: Sequence[float] | None
) -> Work[Opened]:
    """The maze, between the pixels that are given and else the ends that the picture shows."""
    image, kind = load_image(data), picture_kind(data)
    zoom = image.info.get("zoom", 1)
    size = image.width / zoom, image.height / zoom
    start, goal = (_point(pixel, size, kind) for pixel in (from_pixel, to_pixel))
    exact = yield from stage(_reading_exactly(data, image), 0, 0.3)
    if exact and any(_is_far(exact, end, zoom) for end in (start, goal) if end):
        exact = None
    if exact and exact.ends_contradicted and not (start and goal):
        if (start or goal) and len(gaps := gaps_of(exact.maze)) == 1:
            maze = replace(exact.maze, start=gaps[0], goals=(gaps[0],))
            exact = replace(exact, maze=maze, notes=["The gap in the border is the other end."])
        else:
            exact = yield from stage(_seeking_ends(exact, image), 0.3, 1)
    if exact and exact.placement:
        placement = _Reduced(exact.placement, zoom) if kind == "svg" else exact.placement
        return _between(
            replace(exact, placement=placement, is_vector=kind == "svg"), placement, start, goal
        )

    from mazeology.desktop.photos import opening_photo

    photo = as_photo(image)
    del image
    opened = yield from stage(opening_photo(photo, size, start, goal), 0.3, 1)
    return replace(opened, is_vector=kind == "svg")


def _reading_exactly(data: bytes, image: Image.Image) -> Work[Opened | None]:
    kind = picture_kind(data)
    if kind in ("png", "svg"):
        from mazeology.desktop import own

        work = own.reading_png(data) if kind == "png" else own.reading_svg(data, image)
        if opened := (yield from stage(work, 0, 0.5)):
            return opened
    if may_be_clean(image.width * image.height, sample(image).convert("L").tobytes()):
        with suppress(UnreadableError):
            return (yield from stage(recognising(as_pixels(image), DESKTOP), 0.5, 1))
    return None


def _is_far(opened: Opened, pixel: Point, zoom: float) -> bool:
    """Whether an end is so far outside a square maze that another on the page may be meant."""
    if not opened.lattice:
        return False
    (left, top), (right, bottom) = ([middles[n] for middles in opened.lattice] for n in (0, -1))
    x, y = zoom * pixel[0], zoom * pixel[1]
    slack = max(3 * opened.lattice.corridor, (right - left + bottom - top) / 8)
    return max(left - x, x - right, top - y, y - bottom) > slack


def _seeking_ends(opened: Opened, image: Image.Image) -> Work[Opened]:
    """The maze with the ends that the photo reader finds, as it knows more signs, or with none."""
    maze, placement = opened.maze, opened.placement
    if placement and maze.grid.cells <= _MOST_CELLS_WITH_SIGNS:
        with suppress(NoMazeError):
            photo = as_photo(image)
            walls = yield from PhotoReader(photo).finding_walls()
            scale = image.width / photo.width
            shown = filter(None, (walls.start, walls.goal))
            ends = [placement.cell_at(maze, (x * scale, y * scale)) for x, y in shown]
            if len(set(ends)) == 2:
                maze = replace(maze, start=ends[0], goals=(ends[1],))
                return Opened(
                    maze, "picture", [*walls.notes], lattice=opened.lattice, placement=placement
                )
    return replace(opened, maze=replace(maze, goals=()), notes=[NO_ENDS])


def _point(pixel: Sequence[float] | None, size: Point, kind: str | None) -> Point | None:
    """The middle of a caller's pixel. It may lie just outside the picture, as a gap may."""
    if pixel is None:
        return None
    try:
        x, y = map(float, pixel)
    except (TypeError, ValueError):
        raise OptionError(f"{quote(pixel)} is not a pixel. Give x and y.") from None
    (width, height), slack = size, max(size) / 50
    if not (-slack <= x <= width + slack and -slack <= y <= height + slack):
        raise OptionError(
            f"Pixel {x:g},{y:g} is outside the picture, "
            f"which is {width:g} wide and {height:g} high."
        )
    return (x, y) if kind == "svg" else (x + 0.5, y + 0.5)


def _between(
    opened: Opened, placement: Placement, start: Point | None, goal: Point | None
) -> Opened:
    """One end that is given at the other's place turns the route round."""
    maze = opened.maze
    first, last = (placement.cell_at(maze, end) if end else None for end in (start, goal))
    if first is not None and last is not None:
        maze = replace(maze, start=first, goals=(last,))
        return replace(opened, maze=maze, notes=[], ends_guessed=False, ends_contradicted=False)
    if first is not None:
        maze = replace(
            maze, start=first, goals=(maze.start,) if first in maze.goals else maze.goals
        )
    elif last is not None and maze.goals:
        maze = replace(maze, start=maze.goal if last == maze.start else maze.start, goals=(last,))
    return replace(opened, maze=maze)

"""The maze in a picture file: by the exact reader if it is clean, and else by the photo reader."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from PIL import Image

from mazeology.desktop.decode import as_photo, as_pixels, load_image, sample
from mazeology.desktop.photos import opening_photo
from mazeology.formats.opened import DESKTOP, Opened
from mazeology.formats.pixels import recognising
from mazeology.formats.pixels.picture import UnreadableError, may_be_clean
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.grid import Point
from mazeology.maze.work import Work, stage


def opening_picture(
    data: bytes, from_pixel: Sequence[float] | None, to_pixel: Sequence[float] | None
) -> Work[Opened]:
    """The maze, between the pixels that are given and else the ends that the picture shows."""
    image = load_image(data)
    size = image.size
    start, goal = _point(from_pixel, size), _point(to_pixel, size)
    if exact := (yield from stage(_reading_exactly(image), 0, 0.3)):
        return _between(exact, start, goal)
    photo = as_photo(image)
    del image
    return (yield from stage(opening_photo(photo, size, start, goal), 0.3, 1))


def _reading_exactly(image: Image.Image) -> Work[Opened | None]:
    if may_be_clean(image.width * image.height, sample(image).convert("L").tobytes()):
        with suppress(UnreadableError):
            return (yield from recognising(as_pixels(image), DESKTOP))
    return None


def _point(pixel: Sequence[float] | None, size: tuple[int, int]) -> Point | None:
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
            f"Pixel {x:g},{y:g} is outside the picture, which is {width} wide and {height} high."
        )
    return x + 0.5, y + 0.5


def _between(opened: Opened, start: Point | None, goal: Point | None) -> Opened:
    maze, placement = opened.maze, opened.placement
    if not placement or not (start or goal):
        return opened
    first = placement.cell_at(maze, start) if start else maze.start
    goals = (placement.cell_at(maze, goal),) if goal else maze.goals
    if not (start and goal) and len(maze.goals) == 1:
        # One end that is given at the other's place turns the route round.
        if start and first == maze.goal:
            goals = (maze.start,)
        elif goal and goals == (first,):
            first = maze.goal
    elif not start and not maze.goals:
        return opened
    moved = replace(opened, maze=replace(maze, start=first, goals=goals))
    return replace(moved, notes=[], ends_guessed=False) if start and goal else moved

"""The icons and the social cards, as figures for the package's own rasteriser."""

from array import array
from collections.abc import Iterable
from itertools import pairwise

from PIL import Image, ImageFont

from mazeology import generate, solve
from mazeology.desktop.raster import coverage
from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH, trace_route
from mazeology.maze.grid import Point
from mazeology.printing.figure.marks import (
    Blocks,
    Figure,
    Group,
    Line,
    Mark,
    Text,
    dot,
    flat,
    polyline,
)
from tools.site import brand

CARD_CELLS = 15
CARD_SEED = 7
CARD_MARGIN = 75


def walls(segments: Iterable[tuple[Point, Point]], width: float) -> Mark:
    """Level and upright strokes with square ends."""
    ends = flat(end for segment in segments for end in sorted(segment))
    return Line(ends, width, brand.INK, sharp=True)


def disc(centre: Point, radius: float, colour: str) -> Mark:
    return Line(dot(centre), 2 * radius, colour)


def brand_mark() -> list[Mark]:
    return [
        walls(pairwise(brand.MARK_WALL), brand.MARK_WALL_WIDTH),
        disc(brand.MARK_GOAL, brand.MARK_GOAL_RADIUS, brand.AMBER),
    ]


def solved_maze() -> list[Mark]:
    maze = generate(CARD_CELLS, seed=CARD_SEED)
    line = trace_route(maze, solve(maze).path, CARD_SEED).points(LINE_WIDTH / 4)
    start, goal = maze.flat.centre(maze.start), maze.flat.centre(maze.goal)
    return [
        walls(((wall.start, wall.end) for wall in maze.walls(gaps=False)), WALL_WIDTH),
        disc(goal, 0.3, brand.INK),
        disc(goal, 0.3 - WALL_WIDTH, brand.PAPER),
        Line(polyline(line), LINE_WIDTH, brand.AMBER),
        disc(start, 0.26, brand.INK),
    ]


def paint(figure: Figure) -> Image.Image:
    """A figure on paper, each mark over those before it."""
    image = Image.new("RGB", (int(figure.width), int(figure.height)), brand.PAPER)
    for group in figure.groups:
        for mark in group.marks:
            alone = figure._replace(groups=[group._replace(marks=[mark])], texts=())
            image.paste(mark.colour, mask=Image.fromarray(coverage(alone, mark.colour)))
    for text in figure.texts:
        alone = figure._replace(groups=(), texts=[text])
        # The basic layout is the same everywhere; the other rests on a library of the system's.
        words = coverage(alone, text.colour, ImageFont.Layout.BASIC)
        image.paste(text.colour, mask=Image.fromarray(words))
    return image


def rounded_square(size: int) -> Image.Image:
    """A mask: a smaller square, and a round pen drawn along its edge."""
    near = round(size * 0.22)
    far = size - near
    edge = polyline([(near, near), (far, near), (far, far), (near, far), (near, near)])
    inside = array("d", (near, near, far - near, far - near))
    marks: list[Mark] = [Line(edge, 2 * near, brand.PAPER), Blocks(inside, brand.PAPER)]
    return Image.fromarray(coverage(Figure(size, size, [Group(marks)]), brand.PAPER))


def paint_icon(size: int, unit: int, *, rounded: bool) -> Image.Image:
    """The mark on a square of paper, `unit` pixels to a step of its grid."""
    margin = (size - unit * brand.MARK_SIZE) // 2
    image = paint(Figure(size, size, [Group(brand_mark(), margin, margin, unit)]))
    if rounded:
        image.putalpha(rounded_square(size))
    return image


def paint_card(width: int, height: int) -> Image.Image:
    """The name on the left, and a solved maze on the right."""
    left, bottom = CARD_MARGIN, height - CARD_MARGIN
    side = bottom - CARD_MARGIN
    # Walls are three pixels wide, so their middles lie on half pixels.
    corner = width - CARD_MARGIN - side + 0.5, CARD_MARGIN + 0.5
    groups = [
        Group(solved_maze(), *corner, side / CARD_CELLS),
        Group(brand_mark(), left, CARD_MARGIN - 1, 4),
    ]
    texts = [
        Text(brand.NAME, left - 6, bottom - 122, 92, brand.INK, "bold"),
        Text("Solve a maze by hand,", left - 1, bottom - 46, 34, brand.GREY),
        Text("or watch it solve itself.", left - 1, bottom, 34, brand.GREY),
    ]
    return paint(Figure(width, height, groups, texts))

"""Painting the icons and the social cards with Pillow."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from mazeology import generate, solve
from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH, trace_route
from mazeology.maze.grid import Point
from tools.site import brand
from tools.site.fonts import FONTS

# Pillow does not smooth the edges of shapes, so everything is painted larger and then shrunk.
OVERSIZE = 4

CARD_CELLS = 15
CARD_SEED = 7
CARD_MARGIN = 75


class Pen:
    """Draws in units of `scale` pixels, counted from `origin`."""

    def __init__(self, image: Image.Image, origin: Point = (0, 0), scale: float = 1) -> None:
        self.draw = ImageDraw.Draw(image)
        self.origin = origin
        self.scale = scale

    def at(self, x: float, y: float) -> Point:
        left, top = self.origin
        return (left + x * self.scale) * OVERSIZE, (top + y * self.scale) * OVERSIZE

    def box(self, start: Point, end: Point, margin: float) -> tuple[float, float, float, float]:
        """The pixels, first to last, of the box that reaches `margin` beyond two points."""
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
        x, y = self.at(right + margin, bottom + margin)
        return (*self.at(left - margin, top - margin), x - 1, y - 1)

    def wall(self, start: Point, end: Point, width: float) -> None:
        """A level or upright stroke with square ends."""
        self.draw.rectangle(self.box(start, end, width / 2), brand.INK)

    def dot(self, centre: Point, radius: float, colour: str) -> None:
        self.draw.ellipse(self.box(centre, centre, radius), colour)

    def line(self, points: Sequence[Point], width: float, colour: str) -> None:
        """A smooth stroke, through points that lie much closer together than it is wide."""
        for point in points:
            self.dot(point, width / 2, colour)

    def text(self, baseline: Point, words: str, size: int, weight: int, colour: str) -> None:
        # The basic layout is the same everywhere; the other rests on a library of the system's.
        font = ImageFont.truetype(
            FONTS["sans"], size * OVERSIZE, layout_engine=ImageFont.Layout.BASIC
        )
        font.set_variation_by_axes([weight])
        self.draw.text(self.at(*baseline), words, colour, font, anchor="ls")


def paint_mark(pen: Pen) -> None:
    for start, end in pairwise(brand.MARK_WALL):
        pen.wall(start, end, brand.MARK_WALL_WIDTH)
    pen.dot(brand.MARK_GOAL, brand.MARK_GOAL_RADIUS, brand.AMBER)


def paint_solved_maze(pen: Pen) -> None:
    maze = generate(CARD_CELLS, seed=CARD_SEED)
    for wall in maze.walls(gaps=False):
        pen.wall(wall.start, wall.end, WALL_WIDTH)
    line = trace_route(maze, solve(maze).path, CARD_SEED).points(LINE_WIDTH / 20)
    start, goal = maze.flat.centre(maze.start), maze.flat.centre(maze.goal)
    pen.dot(goal, 0.3, brand.INK)
    pen.dot(goal, 0.3 - WALL_WIDTH, brand.PAPER)
    pen.line(line, LINE_WIDTH, brand.AMBER)
    pen.dot(start, 0.26, brand.INK)


def paint_icon(size: int, unit: int, *, rounded: bool) -> Image.Image:
    """The mark on a square of paper, `unit` pixels to a step of its grid."""
    side = size * OVERSIZE
    image = Image.new("RGBA" if rounded else "RGB", (side, side))
    radius = side * 0.22 if rounded else 0
    ImageDraw.Draw(image).rounded_rectangle((0, 0, side - 1, side - 1), radius, brand.PAPER)
    margin = (size - unit * brand.MARK_SIZE) // 2
    paint_mark(Pen(image, (margin, margin), unit))
    return image.reduce(OVERSIZE)


def paint_card(width: int, height: int) -> Image.Image:
    """The name on the left, and a solved maze on the right."""
    image = Image.new("RGB", (width * OVERSIZE, height * OVERSIZE), brand.PAPER)
    side = height - 2 * CARD_MARGIN
    paint_solved_maze(Pen(image, (width - CARD_MARGIN - side, CARD_MARGIN), side / CARD_CELLS))
    paint_mark(Pen(image, (CARD_MARGIN, CARD_MARGIN - 1), 4))
    words = Pen(image, (CARD_MARGIN, height - CARD_MARGIN))
    words.text((-6, -122), brand.NAME, 92, 600, brand.INK)
    words.text((-1, -46), "Solve a maze by hand,", 34, 400, brand.GREY)
    words.text((-1, 0), "or watch it solve itself.", 34, 400, brand.GREY)
    return image.reduce(OVERSIZE)

"""A maze as a picture, described once for SVG, PNG and PDF.

`marks` is the vocabulary. `walls`, `routes` and `signs` draw in cells, and `plan` gathers them.
"""

from dataclasses import dataclass
from math import ceil

from mazeology.draw.hand import LINE_WIDTH
from mazeology.maze.errors import OptionError, quote
from mazeology.maze.generators import MAX_SEED
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.numbers import as_whole
from mazeology.maze.work import Work
from mazeology.printing.figure.colours import AMBER, INK, NO_PAPER, WHITE, read_colour
from mazeology.printing.figure.marks import Figure
from mazeology.printing.figure.pens import Pens
from mazeology.printing.figure.plan import extent, planning

__all__ = ["AMBER", "INK", "PLAIN", "Figure", "Style", "check_whole", "drawing", "picture_size"]

# A sign in a narrower corridor would be a smudge.
_LEAST_ROOM_FOR_SIGNS = 4


def check_whole(name: str, value: object, least: int, most: int) -> int:
    """An option as an `int`. One that is not a whole number within bounds is refused."""
    if (number := as_whole(value)) is None or not least <= number <= most:
        raise OptionError(f"{name} is a whole number from {least} to {most}, not {quote(value)}.")
    return number


@dataclass(frozen=True)
class Style:
    """How a picture looks, in pixels. With `hand`, `seed` decides how the route wanders.

    A `paper_colour` of "none" leaves the background clear. With `millimetres` an SVG or a PDF is
    that wide, and white paper is left out, as a plotter or a cutter needs.
    """

    cell: int = 20
    margin: int = 20
    wall: int = 2
    hand: bool = False
    seed: int = 0
    wall_colour: str = INK
    paper_colour: str = WHITE
    route_colour: str = AMBER
    millimetres: float | None = None

    def __post_init__(self) -> None:
        for field, name, least, most in (
            ("cell", "The cell size", 1, 1000),
            ("margin", "The margin", 0, 10_000),
            ("wall", "The wall width", 1, 999),
            ("seed", "The seed", 0, MAX_SEED),
        ):
            object.__setattr__(self, field, check_whole(name, getattr(self, field), least, most))
        for part in ("wall", "paper", "route"):
            given = getattr(self, f"{part}_colour")
            is_clear = part == "paper" and str(given).lower() in (NO_PAPER, "transparent")
            colour = NO_PAPER if is_clear else read_colour(part, given)
            object.__setattr__(self, f"{part}_colour", colour)
        if (width := self.millimetres) is not None:
            if not (hasattr(width, "__float__") and 1 <= float(width) <= 5000):
                raise OptionError(f"A width is from 1 to 5000 millimetres, not {quote(width)}.")
            object.__setattr__(self, "millimetres", float(width))

    @property
    def paper(self) -> str | None:
        """The colour behind the maze, if there is any."""
        is_left_out = self.millimetres and self.paper_colour == WHITE
        return None if is_left_out or self.paper_colour == NO_PAPER else self.paper_colour


PLAIN = Style()


def _wall(maze: Maze, style: Style) -> int:
    """The pixels that a wall takes from a cell. Tiles have no walls between them."""
    if maze.tiles:
        return 0
    if style.wall >= style.cell:
        raise OptionError(
            f"A wall width of {style.wall} leaves no corridor at a cell size of {style.cell}. "
            "Make the walls thinner or the cells larger."
        )
    return style.wall


def picture_size(maze: Maze, style: Style) -> tuple[int, int]:
    """A picture's width and height. The margin lies outside the outer wall."""
    frame = _wall(maze, style) + 2 * style.margin
    width, height = (ceil(cells * style.cell - 1e-6) + frame for cells in extent(maze.grid))
    return width, height


def drawing(maze: Maze, route: Route | None = None, style: Style = PLAIN) -> Work[Figure]:
    """The picture of a maze, and of a route through it."""
    wall, cell = _wall(maze, style), style.cell
    room = cell - wall
    if style.hand:
        line = max(1, min(LINE_WIDTH * cell, room / 3))
    else:
        # Equal whole pixels on either side keep a ruled line sharp.
        line = room - 2 * min(round(room * 0.38), (room - 1) // 2)
    sign = 0.42 * room if room >= _LEAST_ROOM_FOR_SIGNS else 0
    colours, hand = (style.wall_colour, style.route_colour), style.seed if style.hand else None
    plan = yield from planning(
        maze, route, Pens(wall / cell, line / cell, sign / cell, *colours, hand)
    )
    (width, height), corner = picture_size(maze, style), style.margin + wall / 2
    placed = plan.placed(corner, corner, cell)
    return Figure(width, height, *placed, maze.code or "", paper=style.paper)

"""What the photo reader takes and gives. Every place and length is in the `Photo`'s pixels."""

from dataclasses import dataclass, field

from mazeology.formats.photo.mask import Mask
from mazeology.formats.planes import Box
from mazeology.maze.errors import FormatError

Point = tuple[float, float]
"""x and y from the top left corner. The middle of the first pixel is (0.5, 0.5)."""

MOST_PIXELS = 2_000_000
LEAST_PIXELS = 1_400_000
INK_STEPS = 4
"""`Adjustments.ink` runs from minus this to this."""


def working_size(width: int, height: int) -> tuple[int, int]:
    """The size to which a picture should be scaled, smoothly, before it is read."""
    area = width * height
    scale = min(3.0, (min(max(area, LEAST_PIXELS), MOST_PIXELS) / area) ** 0.5)
    return max(1, round(width * scale)), max(1, round(height * scale))


class NoMazeError(FormatError):
    """A picture in which nothing looks like a maze."""

    def __init__(self) -> None:
        super().__init__("No maze was found in that picture.")


@dataclass(frozen=True)
class Photo:
    """A picture at its `working_size`, laid on white: a byte a pixel, in rows from the top left."""

    width: int
    height: int
    red: bytes = field(repr=False)
    green: bytes = field(repr=False)
    blue: bytes = field(repr=False)

    def __post_init__(self) -> None:
        sizes = {len(self.red), len(self.green), len(self.blue), self.width * self.height}
        if min(self.width, self.height) < 1 or len(sizes) > 1:
            raise FormatError("That picture is damaged: its pixels do not match its size.")


@dataclass(frozen=True)
class Mend:
    """A stroke of the pen, which adds wall, or of the eraser."""

    points: tuple[Point, ...]
    radius: float
    wall: bool


@dataclass(frozen=True)
class Adjustments:
    """What a person may change. More `ink` takes fainter lines for walls.

    `focus` is a point in the maze that is meant, such as halfway between two ends that are known.
    """

    crop: Box | None = None
    ink: int = 0
    light_walls: bool | None = None
    mends: tuple[Mend, ...] = ()
    focus: Point | None = None


@dataclass(frozen=True)
class Gap:
    """An opening in the outer wall: its middle, on the floor's edge, and its width."""

    at: Point
    width: float


@dataclass(frozen=True)
class Walls:
    """A maze as found. The masks have the photo's size, whatever the crop.

    `ink` is the maze's walls alone. `floor` is the rest of the maze: it ends in the gaps, and
    borders what lies outside only there. Its pixels join by their sides, not by their corners.
    `corridor` and `wall` are usual widths. `corners` run clockwise from the top left, if the
    maze has four straight sides. `start` and `goal` are on the floor, or None if not evident.
    `faint` is the ink that may be no wall, `narrows` are doorways that may be mere breaks,
    `loose` is the ink of blots in the corridors, and `traces` are floor that may be wall.
    `unlikely` walls make a poor maze.
    """

    ink: Mask
    floor: Mask
    corridor: float
    wall: float
    box: Box
    corners: tuple[Point, Point, Point, Point] | None
    gaps: tuple[Gap, ...]
    start: Point | None
    goal: Point | None
    light_walls: bool
    notes: tuple[str, ...] = ()
    faint: Mask | None = None
    narrows: tuple[Point, ...] = ()
    loose: Mask | None = None
    traces: Mask | None = None
    unlikely: bool = False


@dataclass(frozen=True)
class Doubt:
    """A spot on which the answer hangs, and a sentence about it that names no place."""

    at: Point
    reason: str


@dataclass(frozen=True)
class Route:
    """The ends, moved on to the floor, and the way between them. No `points` means no route.

    `walls` are those to play on. They differ from those given where an end stood on a mark that
    had been taken for ink, or where a doubtful spot had to be opened.
    """

    start: Point
    goal: Point
    points: tuple[Point, ...]
    doubts: tuple[Doubt, ...]
    walls: Walls

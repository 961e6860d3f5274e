"""A figure, described once for every device. The y axis points down."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from mazeology.maze.grid import Point

Colour = str
"""Written `#rrggbb`."""

Numbers: TypeAlias = "array[float]"
Font = Literal["plain", "bold", "mono"]


class Line(NamedTuple):
    """Béziers of one `degree`, each as the x and y of its `degree + 1` points.

    One that begins where the last ended continues it. Ends and joins are round, unless the line
    is `sharp`: then each piece runs right or down between whole numbers, and has square caps.
    """

    numbers: Numbers
    width: float
    colour: Colour
    degree: int = 1
    sharp: bool = False


class Blocks(NamedTuple):
    """Filled rectangles, each as x, y, width and height in whole numbers."""

    numbers: Numbers
    colour: Colour


class Polygons(NamedTuple):
    """Filled shapes, each as the x and y of as many `corners`."""

    numbers: Numbers
    corners: int
    colour: Colour


Mark = Line | Blocks | Polygons


class Group(NamedTuple):
    """Marks in units of their own, such as cells, enlarged by `scale` and then moved to (x, y)."""

    marks: Sequence[Mark]
    x: float = 0
    y: float = 0
    scale: float = 1


class Text(NamedTuple):
    """One line of words on a baseline. `align` is the share of its width that lies left of `x`."""

    words: str
    x: float
    y: float
    size: float
    colour: Colour
    font: Font = "plain"
    align: float = 0


class QrCode(NamedTuple):
    """The square that a QR code is to fill. The desktop and the shell each have an encoder."""

    text: str
    x: float
    y: float
    size: float


class Figure(NamedTuple):
    """Groups and then texts, on `paper`. A picture is in pixels, and a page in millimetres."""

    width: float
    height: float
    groups: Sequence[Group]
    texts: Sequence[Text] = ()
    title: str = ""
    qr_codes: Sequence[QrCode] = ()
    paper: Colour | None = "#ffffff"


def flat(points: Iterable[Point]) -> Numbers:
    """The coordinates of some points, one after another."""
    return array("d", [value for point in points for value in point])


def polyline(points: Iterable[Point]) -> Numbers:
    """The straight pieces that join some points."""
    return flat(end for piece in pairwise(points) for end in piece)


def dot(point: Point) -> Numbers:
    """A piece that round caps make into a disc. Some programs drop one of no length at all."""
    x, y = point
    return array("d", (x - 0.001, y, x + 0.001, y))


def stride(mark: Mark) -> int:
    """How many numbers make one piece of a mark."""
    if isinstance(mark, Line):
        return 2 * mark.degree + 2
    return 2 * mark.corners if isinstance(mark, Polygons) else 4


def pieces(numbers: Iterable[float], length: int) -> Iterator[tuple[float, ...]]:
    """Numbers, `length` at a time."""
    return zip(*[iter(numbers)] * length, strict=True)


def slices(mark: Mark, count: int) -> Iterator[Numbers]:
    """A mark's numbers, `count` pieces at a time."""
    step = count * stride(mark)
    return (mark.numbers[first : first + step] for first in range(0, len(mark.numbers), step))

"""The widths and colours of a drawing."""

from typing import NamedTuple

from mazeology.printing.figure.marks import Colour


class Pens(NamedTuple):
    """What a maze is drawn with. Widths are in cells, and `hand` is the hand's seed, if any.

    The start and goals get signs of radius `sign`. Unless `signs_at_gaps`, a gap stands for one.
    """

    wall: float
    line: float
    sign: float
    wall_colour: Colour
    line_colour: Colour
    hand: int | None = None
    signs_at_gaps: bool = False

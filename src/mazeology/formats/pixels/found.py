"""A maze's walls as they were read from a scan, before its ends are chosen."""

from collections.abc import Sequence
from typing import NamedTuple

INK, COLOUR = 2, 4
"""What something is drawn in: the walls' own ink, or another colour."""

FEW_MARKS = 8
"""What is drawn in more cells than this may be a route, or walls that were missed."""


class Found(NamedTuple):
    """`content` has each tile's openness or each cell's open sides, and `xs`, `ys` their middles.

    `drawn` says what is drawn in each, and `wall` is the width of the lines between them. It is
    `certain` when nothing could have been mistaken for a wall, and `routed` when a line in the
    walls' ink passes cleanly through its openings.
    """

    tiles: bool
    xs: Sequence[float]
    ys: Sequence[float]
    content: bytes
    drawn: bytes
    certain: bool
    wall: float = 0
    routed: bool = False

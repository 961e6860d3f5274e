"""A ray tracer, and the rules of a puzzle played with it.

Lengths are pixels of a bench 900 wide and 600 high, with y downward. Angles are degrees, clockwise
from the x axis. A lamp gives a brightness of 1 in each of its bands.
"""

from mazeology.light.pieces import Lamp, Lens, Mirror, Piece, Prism, Receiver, Wall
from mazeology.light.tracer import Reading, Segment, read, trace

__all__ = [
    "Lamp",
    "Lens",
    "Mirror",
    "Piece",
    "Prism",
    "Reading",
    "Receiver",
    "Segment",
    "Wall",
    "read",
    "trace",
]

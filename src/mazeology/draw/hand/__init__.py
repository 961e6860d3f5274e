"""The machine's hand: a route, drawn as a person would draw it.

Pure steps, a file each: `corridor` finds the room, `waypoints` wander in it, `curve` joins them
(asking `fence` where it is narrow) and `timing` paces the pen. `path` runs them in turn.
"""

from mazeology.draw.hand.corridor import LINE_WIDTH, WALL_WIDTH
from mazeology.draw.hand.path import HandPath, trace_route

__all__ = ["LINE_WIDTH", "WALL_WIDTH", "HandPath", "trace_route"]

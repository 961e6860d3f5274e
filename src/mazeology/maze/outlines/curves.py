"""The notation of the drawings and the letters, and its curves as straight pieces.

A path is points such as `10,20`. One written `~10,20` is a control point, which the curve bends
towards. Between two control points the curve passes through their middle, as in TrueType.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

Vertex = tuple[int, int]

_STEPS = 8
SCALE = 2 * _STEPS**2
"""A flattened path is this much larger than its notation, which keeps every vertex whole."""


class Node(NamedTuple):
    x: int
    y: int
    is_control: bool


def read_paths(notation: str) -> list[list[Node]]:
    """The paths between the semicolons."""
    return [[_node(word) for word in path.split()] for path in notation.split(";")]


def _node(word: str) -> Node:
    x, y = word.lstrip("~").split(",")
    return Node(int(x), int(y), word.startswith("~"))


def segments(path: list[Node]) -> Iterator[tuple[Vertex | None, Vertex]]:
    """The control point, if any, and the end of each segment, at twice the notation's size."""
    for before, node in pairwise(path):
        control = (2 * before.x, 2 * before.y) if before.is_control else None
        if not node.is_control:
            yield control, (2 * node.x, 2 * node.y)
        elif control:
            yield control, (before.x + node.x, before.y + node.y)


def flattened(path: list[Node]) -> list[Vertex]:
    """The vertices of a polyline that follows the path."""
    ax, ay = 2 * path[0].x, 2 * path[0].y
    vertices = [(ax * _STEPS**2, ay * _STEPS**2)]
    for control, (cx, cy) in segments(path):
        bx, by = control or (0, 0)
        for t in range(1 if control else _STEPS, _STEPS + 1):
            a, b, c = (_STEPS - t) ** 2, 2 * t * (_STEPS - t), t**2
            vertices.append((a * ax + b * bx + c * cx, a * ay + b * by + c * cy))
        ax, ay = cx, cy
    return vertices

"""Knowing a plan for a plain rectangle of squares, which needs no grid of its own."""

from mazeology.formats.corridors.cells import Tiling
from mazeology.formats.corridors.plan import Plan
from mazeology.maze.shapes.data import STEPS_PER_UNIT
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST, SquareGrid


def as_squares(plan: Plan) -> Tiling | None:
    """The squares, if every edge is a side of one and the outer wall is a rectangle."""
    if any(p.real % STEPS_PER_UNIT or p.imag % STEPS_PER_UNIT for p in plan.points):
        return None
    xs = [int(point.real) // STEPS_PER_UNIT for point in plan.points]
    ys = [int(point.imag) // STEPS_PER_UNIT for point in plan.points]
    left, top = min(xs), min(ys)
    width, height = max(xs) - left, max(ys) - top
    sides, rim = bytearray(b"\x0f") * (width * height), 0
    for (a, b), is_gap in plan.edges.items():
        if abs(xs[a] - xs[b]) + abs(ys[a] - ys[b]) != 1:
            return None
        x, y = min(xs[a], xs[b]) - left, min(ys[a], ys[b]) - top
        both = (
            [(x, y, NORTH), (x, y - 1, SOUTH)]
            if ys[a] == ys[b]
            else [(x, y, WEST), (x - 1, y, EAST)]
        )
        beside = [
            (v * width + u, side) for u, v, side in both if 0 <= u < width and 0 <= v < height
        ]
        rim += len(beside) == 1
        if not (is_gap and len(beside) == 1):
            for cell, side in beside:
                sides[cell] &= ~(1 << side)
    if rim != 2 * (width + height):
        return None
    return Tiling(SquareGrid(width, height), bytes(sides), complex(left, top))

"""Where a piece may stand."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import dist
from typing import NamedTuple

from mazeology.light.geometry import HEIGHT, WIDTH, are_apart, heading
from mazeology.light.pieces import Piece

GAP = 2
"""The least room between two pieces."""

FARTHEST_SHIFT = 160
_SHIFT_STEP, _DIRECTIONS = 4, 16


class Pose(NamedTuple):
    x: float
    y: float
    angle: float

    def on_grid(self) -> "Pose":
        """The nearest pose that the controls give: whole pixels and half degrees."""
        return Pose(round(self.x), round(self.y), round(2 * self.angle) / 2 % 360)


@lru_cache(maxsize=64)
def posed(piece: Piece, pose: Pose) -> Piece:
    return replace(piece, x=pose.x, y=pose.y, angle=pose.angle)


def fits(piece: Piece, scene: Sequence[Piece]) -> bool:
    """Whether a piece is wholly on the bench, and clear of every other in the scene."""
    return all(0 <= x <= WIDTH and 0 <= y <= HEIGHT for x, y in piece.outline) and all(
        other.id == piece.id or are_apart(piece.outline, other.outline, GAP) for other in scene
    )


def on_bench(piece: Piece, pose: Pose) -> Pose:
    """The nearest pose in which the piece is within the bench's edges."""
    pose = pose.on_grid()
    xs, ys = zip(*posed(piece, pose).outline, strict=True)
    dx = max(0.0, 0.5 - min(xs)) - max(0.0, max(xs) + 0.5 - WIDTH)
    dy = max(0.0, 0.5 - min(ys)) - max(0.0, max(ys) + 0.5 - HEIGHT)
    return Pose(pose.x + dx, pose.y + dy, pose.angle).on_grid()


def nearest_legal(piece: Piece, pose: Pose, scene: Sequence[Piece]) -> Pose | None:
    """The nearest pose at the same angle in which the piece fits, if there is one close by."""
    wanted = x, y, angle = on_bench(piece, pose)
    ways = [heading(360 * n / _DIRECTIONS) for n in range(_DIRECTIONS)]

    def legal(shifts: range) -> list[Pose]:
        poses = {Pose(x + n * dx, y + n * dy, angle).on_grid() for n in shifts for dx, dy in ways}
        return sorted(pose for pose in poses if fits(posed(piece, pose), scene))

    # Rings of places are tried outward, and then the band within the first ring that has one.
    for shift in range(0, FARTHEST_SHIFT + 1, _SHIFT_STEP):
        if legal(range(shift, shift + 1)):
            band = range(max(0, shift - _SHIFT_STEP + 1), shift + 1)
            return min(legal(band), key=lambda found: dist(found, wanted))
    return None

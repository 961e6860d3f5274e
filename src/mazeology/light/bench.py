"""One state of a level's bench, what can be done to it, and what it scores."""

from collections.abc import Mapping
from math import ceil, floor
from typing import Literal, NamedTuple, get_args

from mazeology.light.geometry import HEIGHT, WIDTH
from mazeology.light.level import Level
from mazeology.light.placing import Pose, fits, nearest_legal, posed
from mazeology.light.tracer import Reading, Segment

NudgeSize = Literal["near", "far"]
TurnSize = Literal["fine", "usual", "snap"]
Star = Literal["finish", "par", "elegance"]

NUDGES: dict[NudgeSize, int] = {"near": 1, "far": 10}
TURNS: dict[TurnSize, float] = {"fine": 0.5, "usual": 5, "snap": 15}
STARS: tuple[Star, ...] = get_args(Star)


class Bench(NamedTuple):
    """The poses of the movable pieces that are out of the tray.

    Adjustments to one piece in a row are one move, so `last` is the piece last adjusted.
    """

    poses: Mapping[str, Pose]
    moves: int = 0
    last: str | None = None

    def _with(self, name: str, pose: Pose | None) -> "Bench":
        if pose == self.poses.get(name):
            return self
        poses = {other: p for other, p in {**self.poses, name: pose}.items() if p is not None}
        return Bench(poses, self.moves + (name != self.last), name)

    def drop(self, level: Level, name: str, pose: Pose) -> "Bench":
        """Put a piece down at the nearest legal place, or leave it where it was."""
        legal = nearest_legal(level.movable[name], pose, level.scene(self.poses))
        return self._with(name, legal) if legal else self

    def take_out(self, level: Level, name: str) -> "Bench":
        """Put a piece from the tray on a free place, near the middle if there is one."""
        angle = level.movable[name].angle
        for x, y in [(2, 2), (1, 2), (3, 2), (2, 1), (2, 3), (1, 1), (3, 3), (1, 3), (3, 1)]:
            bench = self.drop(level, name, Pose(x * WIDTH / 4, y * HEIGHT / 4, angle))
            if name in bench.poses:
                return bench
        return self

    def put_back(self, level: Level, name: str) -> "Bench":
        """Return a piece to the tray or, if it began on the bench, to where it began."""
        if name in level.start:
            return self.drop(level, name, level.start[name])
        return self._with(name, None)

    def nudge(self, level: Level, name: str, dx: int, dy: int, size: NudgeSize) -> "Bench":
        """Move a piece by a step. It hops over whatever is in its way, if there is room beyond."""
        (x, y, angle), scene = self.poses[name], level.scene(self.poses)
        for step in range(NUDGES[size], 200, 2):
            pose = Pose(x + dx * step, y + dy * step, angle)
            if fits(posed(level.movable[name], pose), scene):
                return self._with(name, pose)
        return self

    def turn(self, level: Level, name: str, direction: int, size: TurnSize) -> "Bench":
        """Turn a piece by a step, or with "snap" to the next multiple of 15 degrees."""
        pose, step = self.poses[name], TURNS[size]
        angle = pose.angle
        if size == "snap":
            angle = step * (floor if direction > 0 else ceil)(angle / step)
        return self.drop(level, name, pose._replace(angle=angle + direction * step))

    def elegance(self, level: Level, segments: list[Segment], reading: Reading) -> int:
        """The figure that the level's elegance goal limits."""
        if level.checkpoint:
            return level.checkpoint.percent(segments)
        if level.measure == "pieces":
            return len(self.poses.keys() - level.start.keys())
        return round(reading.path)

    def stars(self, level: Level, segments: list[Segment], reading: Reading) -> list[Star]:
        """The stars that this bench earns: none unless it wins."""
        earned: dict[Star, bool] = {
            "finish": True,
            "par": self.moves <= level.par,
            "elegance": level.is_elegant(self.elegance(level, segments, reading)),
        }
        return [star for star, is_earned in earned.items() if is_earned and reading.wins]

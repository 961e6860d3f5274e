"""One go at one level: its benches to undo and redo, the piece in the hand, and its clock."""

from mazeology.app.game import History
from mazeology.app.save.light import LIGHT_PLAY
from mazeology.app.schema import Json
from mazeology.light.bench import Bench
from mazeology.light.level import load
from mazeology.light.placing import Pose, fits
from mazeology.light.tracer import Reading, Segment, read, trace

STORED_STEPS = 60


class Play:
    def __init__(self, number: int, stored: Json = None) -> None:
        self.number, self.level = number, load(number)
        state = LIGHT_PLAY.read(stored or {"level": number})
        done, undone = ([*filter(None, map(self._bench, state[n]))] for n in ("done", "undone"))
        self.history = History(done, undone)
        self.hints: int = int(state["hints"])
        self.elapsed: int = state["elapsed"]
        self.held: tuple[str, Pose] | None = None
        self._traced: tuple[Json, list[Segment], Reading] | None = None

    def _bench(self, stored: Json) -> Bench | None:
        """A stored bench, unless it is not one that this level could be in."""
        poses = {p["id"]: Pose(p["x"], p["y"], p["angle"]) for p in stored["poses"]}
        if not self.level.start.keys() <= poses.keys() <= self.level.movable.keys():
            return None
        scene = self.level.scene(poses)
        is_legal = all(fits(piece, scene) for piece in scene[len(self.level.fixed) :])
        return Bench(poses, int(stored["moves"]), stored.get("last")) if is_legal else None

    @property
    def bench(self) -> Bench:
        return self.history.done[-1] if self.history.done else Bench(self.level.start)

    @property
    def poses(self) -> dict[str, Pose]:
        """Where the pieces are, the one in the hand included."""
        return {**self.bench.poses, **dict(filter(None, [self.held]))}

    def go_to(self, bench: Bench) -> None:
        if bench != self.bench:
            self.history.add(bench)

    def light(self) -> tuple[list[Segment], Reading]:
        """The trace of the scene as it is. An unchanged scene gives the very same list again."""
        poses = self.poses
        if not self._traced or self._traced[0] != poses:
            scene = self.level.scene(poses)
            segments = trace(scene)
            self._traced = poses, segments, read(scene, segments)
        return self._traced[1:]

    def stored(self) -> Json:
        def plain(bench: Bench) -> Json:
            poses = [{"id": name, **pose._asdict()} for name, pose in bench.poses.items()]
            return {"poses": poses, "moves": bench.moves} | (
                {"last": bench.last} if bench.last else {}
            )

        return {
            "level": self.number,
            "done": [*map(plain, self.history.done[-STORED_STEPS:])],
            "undone": [*map(plain, self.history.undone[-STORED_STEPS:])],
            "hints": self.hints,
            "elapsed": self.elapsed,
        }

"""The game of Light."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from mazeology.app.game import Game, History
from mazeology.app.light import progress, views
from mazeology.app.light.play import Play
from mazeology.app.save.light import LIGHT_PLAY
from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.light.bench import TURNS, Bench, NudgeSize, Star, TurnSize
from mazeology.light.level import COUNT
from mazeology.light.placing import Pose, on_bench
from mazeology.light.tracer import Segment

SNAPSHOT_VERSION = 1


class LightGame(Game):
    """With `debug` any level opens, and nothing reaches the save.

    Each move carries `at`: milliseconds on a clock that stops while the bench is not in play.
    """

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._play: Play | None = None
        self._events: views.LightEvents = {}
        self._debug = self._changed = self._moved = False
        self._stars: list[Star] = []
        self._last_at: float | None = None
        self._sent: list[Segment] | None = None

    @property
    def _won(self) -> bool:
        return bool(self._stars)

    def on_open(self, level: int, debug: bool, at: float) -> None:
        """Open a level, with its bench as it was left."""
        if type(level) is not int or level not in progress.NUMBERS:
            self._refuse(f"There is no such level. They run from 1 to {COUNT}.")
        elif not debug and not progress.is_open(self.store, level):
            self._refuse(f"Level {level} is locked. Win level {level - 1} first.")
        else:
            self._tick(at)
            self.keep()
            self._begin(
                Play(level, None if debug else progress.kept_bench(self.store, level)), debug
            )
            self._last_at = at

    def _refuse(self, reason: str) -> None:
        self.store.notices.append(reason)
        self._events["refused"] = True

    def _begin(self, play: Play, debug: bool) -> None:
        self._play, self._debug, self._sent = play, debug, None
        self._stars = play.bench.stars(play.level, *play.light())
        self._events = {"level": views.level_view(play.number, play.level, debug=debug)}

    # The hand

    def on_hold(self, piece: str, pose: views.PoseView, snap: bool, at: float) -> None:
        """Beams follow a held piece, but nothing is won or counted. Only a view traces them."""
        if self._play and piece in self._play.level.movable:
            x, y, angle = pose
            angle = TURNS["snap"] * round(angle / TURNS["snap"]) if snap else angle
            self._play.held = piece, on_bench(self._play.level.movable[piece], Pose(x, y, angle))
            self._tick(at)

    def on_release(self, cancel: bool, at: float) -> None:
        """Put the held piece down at the nearest legal place, or back where it was."""
        held = self._play and self._play.held
        with self._moving(at) as play:
            if held and not cancel:
                play.go_to(play.bench.drop(play.level, *held))

    def on_take_out(self, piece: str, at: float) -> None:
        with self._moving(at) as play:
            if piece in play.level.movable and piece not in play.bench.poses:
                play.go_to(play.bench.take_out(play.level, piece))

    def on_put_back(self, piece: str, at: float) -> None:
        with self._moving(at) as play:
            play.go_to(play.bench.put_back(play.level, piece))

    def on_nudge(self, piece: str, dx: int, dy: int, size: NudgeSize, at: float) -> None:
        with self._moving(at) as play:
            if piece in play.bench.poses:
                play.go_to(play.bench.nudge(play.level, piece, dx, dy, size))

    def on_turn(self, piece: str, direction: Literal[-1, 1], size: TurnSize, at: float) -> None:
        with self._moving(at) as play:
            if piece in play.bench.poses:
                play.go_to(play.bench.turn(play.level, piece, direction, size))

    def on_undo(self, at: float) -> None:
        with self._moving(at) as play:
            play.history.undo()

    def on_redo(self, at: float) -> None:
        with self._moving(at) as play:
            play.history.redo()

    def on_reset(self, at: float) -> None:
        """Begin again, with no moves made. After a win it is a new go, with a new clock."""
        was_won = self._won
        with self._moving(at) as play:
            play.go_to(Bench(play.level.start))
            if was_won:
                # Undo would otherwise win again in no time at all.
                play.history, play.elapsed = History(), 0

    def on_hint(self, at: float) -> None:
        with self._moving(at) as play:
            play.hints = min(len(play.level.hints), play.hints + 1)

    def on_solve(self, at: float) -> None:
        with self._moving(at) as play:
            if self._debug:
                solution = play.level.solution
                moves = sum(pose != play.level.start.get(name) for name, pose in solution.items())
                play.go_to(Bench(solution, moves))

    def on_look(self, at: float) -> None:
        """Only the clock moves."""
        self._tick(at)

    def on_erase(self, at: float) -> None:
        self._tick(at)
        progress.erase(self.store)
        self.forget()

    def forget(self) -> None:
        self._play, self._changed, self._moved = None, False, False

    @contextmanager
    def _moving(self, at: float) -> Iterator[Play]:
        """Around every move that may change the bench: the clock before it, and any win after."""
        # A move that was on its way when progress was erased is played on a bench of no account.
        play = self._play or Play(1)
        self._tick(at)
        play.held, before = None, play.bench
        yield play
        if play is self._play:
            self._changed = True
            self._moved |= play.bench != before
            had, self._stars = self._stars, play.bench.stars(play.level, *play.light())
            # A player who stays after a win can still go on to earn another star.
            if {*self._stars} - {*had}:
                self._events["win"] = self._win(play)

    def _tick(self, at: float) -> None:
        if self._play and self._last_at is not None and not self._won:
            self._play.elapsed += max(0, round(at - self._last_at))
            self._changed |= at > self._last_at
        self._last_at = at

    def _win(self, play: Play) -> views.Win:
        bench, time = play.bench, max(1, play.elapsed)
        records: progress.NewRecords = {"isBestMoves": False, "isBestTime": False}
        if not self._debug:
            records = progress.add_win(self.store, play.number, self._stars, bench.moves, time)
        return {
            **records,
            "stars": self._stars,
            "moves": bench.moves,
            "time": time,
            "elegance": bench.elegance(play.level, *play.light()),
            "next": play.number + 1 if play.number < COUNT else None,
        }

    # Showing and saving

    def view(self) -> views.LightView:
        events, self._events = self._events, {}
        return {**events, "bench": self._bench_view(self._play) if self._play else None}

    def _bench_view(self, play: Play) -> views.BenchView:
        view, (segments, _) = views.bench_view(play, solved=self._won), play.light()
        if segments is not self._sent:
            view["rays"], self._sent = views.rays_view(segments), segments
        return view

    def ask_progress(self) -> progress.LightProgress:
        self.keep()
        return progress.overview(self.store)

    def ask_state(self) -> str:
        """The bench, with its poses as a level's file gives its solution."""
        if not self._play:
            return "{}"
        play, reading = self._play, self._play.light()[1]
        state = {"level": play.number, "solution": play.poses, "moves": play.bench.moves}
        return json.dumps(state | reading._asdict(), indent=2)

    @property
    def busy(self) -> bool:
        return bool(self._play and self._play.held)

    def keep(self) -> None:
        """A level that is won opens afresh next time, so its bench is not kept."""
        if self._play and self._changed and not self._debug:
            progress.keep_bench(
                self.store, self._play.number, None if self._won else self._play.stored()
            )
            if self._moved:
                progress.set_latest(self.store, self._play.number)
        self._changed = self._moved = False

    def snapshot(self) -> Json:
        if not self._play:
            return None
        live = {"debug": self._debug, "at": self._last_at, "held": self._play.held}
        return {"version": SNAPSHOT_VERSION, "play": self._play.stored(), **live}

    def restore(self, snapshot: Json) -> None:
        play = Play(snapshot["play"]["level"], LIGHT_PLAY.checked(snapshot["play"]))
        self._begin(play, snapshot["debug"])
        self._last_at = snapshot["at"]
        if held := snapshot["held"]:
            play.held = held[0], Pose(*held[1])

"""The game of Draw: one maze at a time, its clock, and what a solve earns."""

from mazeology.app.draw import records, words
from mazeology.app.draw.ink import InkView
from mazeology.app.draw.sheet import Sheet
from mazeology.app.game import Game, History
from mazeology.app.levels import LEVELS, level_maze, ready_made
from mazeology.app.save import DRAWING
from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.draw.course import MAX_CELLS, Course
from mazeology.draw.hand import trace_route
from mazeology.formats.codes import pack_walls, read_code
from mazeology.formats.paths import wall_path
from mazeology.maze.errors import MazeError
from mazeology.maze.model import Maze

SNAPSHOT_VERSION = 1


class DrawGame(Game):
    """Moves that happen in time carry `at`: milliseconds on a clock that stops while hidden.

    A `seed` is fresh digits from the shell. It also names the drawing among the unfinished ones.
    """

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.sheet: Sheet
        self._state: Json = None
        self._changed = False

    # Changing mazes

    def on_new(self, level: str, seed: str) -> None:
        self._start(level_maze(level, int(seed)), seed)

    def on_daily(self, today: str, seed: str) -> None:
        self.on_open(records.daily_code(today), today, seed)

    def on_open(self, code: str, today: str, seed: str, walls: str | None = None) -> None:
        """Open a code. With `walls` the shell is showing the maze already, or so it believes."""
        try:
            maze = read_code(code, MAX_CELLS).carve()
            self._start(maze, seed)
        except MazeError as error:
            self.store.notices.append(f"{error} Here is a fresh maze instead.")
            self.on_new(self.store.settings["level"], seed)
            return
        if maze.code == records.daily_code(today):
            self._state["day"] = today
        self._walls_shown = walls is not None and walls == self._packed
        if walls is not None and not self._walls_shown:
            self.store.notices.append(
                "That link was damaged. This is the maze that its code names."
            )

    def on_resume(self) -> None:
        if earlier := self._resumable():
            try:
                self.restore(earlier)
            except MazeError as error:
                self._forget(earlier["id"])
                raise MazeError(f"That drawing cannot be opened. {error}") from error

    def _start(self, maze: Maze, name: str, state: Json = None) -> None:
        course = Course(maze)
        self.keep()
        self._state = state or DRAWING.read({"id": name, "code": maze.code})
        self.sheet = Sheet(course, History(self._state.pop("done"), self._state.pop("undone")))
        self._packed = pack_walls(maze) if maze.grid.shape == "square" else None
        self._ink = InkView()
        self._maze_sent = self._walls_shown = self._auto_sent = False
        self._auto: int | None = None
        self._auto_last = False
        self._last_at: float | None = None
        self._aside = self._ways = ""
        self._award: Json = {}
        self._won = self.sheet.drawing.winner is not None

    # Drawing

    def on_down(self, x: float, y: float, pixel: float, at: float) -> None:
        self._ink_at(at)
        self.sheet.down((x, y), pixel, hints=self._hints)
        self._settle()

    def on_move(self, points: list[float], at: float) -> None:
        if self.sheet.pen:
            self._ink_at(at)
            for point in zip(points[::2], points[1::2], strict=True):
                self.sheet.move(point)
            self._settle()

    def on_up(self, at: float) -> None:
        self._tick(at)
        pen = self.sheet.lift()
        if pen and pen.missed_tap and self.sheet.drawing.main:
            self._aside = words.MISSED_TAP
        self._settle()

    def on_cancel(self, at: float) -> None:
        """The contact was the first finger of a pinch."""
        self._tick(at)
        self.sheet.take_back()
        if not self.sheet.history.done and not self.sheet.history.undone:
            self._last_at, self._state["elapsed"] = None, 0
        self._settle()

    def on_step(self, heading: str, at: float) -> None:
        self._by_key({"do": "step", "heading": heading}, at)

    def on_back(self, at: float) -> None:
        self._by_key({"do": "back", "hints": self._hints}, at)

    def on_undo(self, at: float) -> None:
        self._tick(at)
        if not self._auto_last:
            self.sheet.undo()
        self._auto, self._auto_last = None, False
        self._settle()

    def on_redo(self, at: float) -> None:
        self._tick(at)
        self.sheet.redo()
        self._settle()

    def on_clear(self, at: float) -> None:
        self._tick(at)
        self.sheet.act({"do": "clear"})
        self._auto, self._auto_last = None, False
        self._settle()

    def on_solve(self, seed: int, at: float) -> None:
        self._tick(at)
        self.sheet.lift()
        self._settle()
        self._auto, self._auto_last, self._auto_sent = seed, True, False
        records.add(self.store, "shown", [self._state["code"]])

    def on_look(self, at: float) -> None:
        """Change nothing but the clock: the shell wants a view."""
        if self._state:
            self._tick(at)

    def _by_key(self, action: Json, at: float) -> None:
        self._ink_at(at)
        moved = self.sheet.act(action)
        self._settle()
        if not self._won:
            self._ways = words.open_ways(self.sheet.drawing, blocked=not moved)

    @property
    def _hints(self) -> bool:
        return bool(self.store.settings["hints"])

    # The clock and the records

    def _tick(self, at: float) -> None:
        self._aside = self._ways = ""
        if self._last_at is not None:
            self._state["elapsed"] += max(0, round(at - self._last_at))
            self._last_at = at
            self._changed = True

    def _ink_at(self, at: float) -> None:
        self._tick(at)
        self._auto_last = False
        if self._won:
            return
        if self._state["finished"] and not self.sheet.drawing.strokes and not self.sheet.pen:
            self._state["elapsed"] = 0
        self._last_at = at
        self._state["hinted"] |= self._hints

    def _settle(self) -> None:
        self._changed = True
        won, self._won = self._won, self.sheet.drawing.winner is not None
        if self._won and not won:
            self._last_at = None
            self._award = {} if self._state["finished"] else self._earn()
            self._state["finished"] = True

    def _earn(self) -> Json:
        state, store = self._state, self.store
        if state["code"] in store.data["draw"]["shown"]:
            return {"shown": True}
        award: Json = {}
        if level := records.level_of(state["code"]):
            time = max(1, state["elapsed"])
            award["best"] = records.add_time(store, level, time, hinted=state["hinted"])
        if day := state.get("day"):
            records.add(store, "days", [day])
            award["streak"] = records.streak(store.data["draw"]["days"], day)
        return award

    # Saving

    @property
    def busy(self) -> bool:
        return bool(self._state and self.sheet.pen)

    def keep(self) -> None:
        if not self._changed:
            return
        self._changed = False
        if (self.sheet.drawing.strokes or self.sheet.pen) and not self._won:
            records.add(self.store, "unfinished", [self._drawing()])
        elif any(d["id"] == self._state["id"] for d in self.store.data["draw"]["unfinished"]):
            self._forget(self._state["id"])

    def _forget(self, name: str) -> None:
        def forget(data: Json) -> None:
            data["draw"]["unfinished"] = [d for d in data["draw"]["unfinished"] if d["id"] != name]

        self.store.change(forget)

    def _resumable(self) -> Json:
        """The newest unfinished drawing but this one; from an older one, the next older."""
        drawings = self.store.data["draw"]["unfinished"]
        names = [drawing["id"] for drawing in drawings]
        here = names.index(self._state["id"]) if self._state and self._state["id"] in names else 0
        earlier = drawings[here - 1] if drawings else None
        return (
            earlier
            if earlier and not (self._state and earlier["id"] == self._state["id"])
            else None
        )

    def _drawing(self) -> Json:
        undone = list(self.sheet.history.undone)
        return {**self._state, "done": self.sheet.actions(), "undone": undone}

    def snapshot(self) -> Json:
        if not self._state:
            return None
        live = {"pen": self.busy, "at": self._last_at, "auto": self._auto, "award": self._award}
        return {
            **self._drawing(),
            "version": SNAPSHOT_VERSION,
            "live": live | {"last": self._auto_last},
        }

    def restore(self, snapshot: Json) -> None:
        state = DRAWING.read({k: v for k, v in snapshot.items() if k not in ("version", "live")})
        self._start(read_code(state["code"], MAX_CELLS).carve(), state["id"], state)
        if live := snapshot.get("live"):
            self._last_at, self._award = live["at"], live["award"]
            self._auto, self._auto_last = live["auto"], live["last"]
            if live["pen"]:
                self.sheet.press_again()

    # Showing

    def view(self) -> Json:
        if not self._state:
            return None
        drawing, history = self.sheet.drawing, self.sheet.history
        status, message = words.verdict(drawing, hints=self._hints)
        if status == "idle" and "day" in self._state:
            message = words.DAILY
        if self._auto_last and not self._won:
            status, message = "auto-solved", words.AUTO
        wrong = drawing.latest.trail.wrong if drawing.latest and status == "dead-end" else None
        view = {
            "status": status,
            "message": self._aside or message,
            "ways": self._ways,
            "ink": self._ink.changes(self.sheet, hints=self._hints),
            "fork": drawing.course.grid.centre(wrong.fork) if wrong else None,
            "tip": drawing.main.tip if drawing.main and not self._won else None,
            "canRedo": bool(history.undone),
            "canExport": self._won or self._auto is not None,
            "canResume": self._resumable() is not None,
            "result": self._result(),
            "auto": self._auto,
        }
        if not self._maze_sent:
            view["maze"] = self._maze_view()
        if self._auto is not None and not self._auto_sent:
            course = drawing.course
            hand = trace_route(course.maze, course.solution, self._auto)
            times = [round(time, 5) for time in hand.times]
            view["hand"] = {"path": hand.svg_path(), "times": times, "duration": hand.duration}
        self._maze_sent = self._auto_sent = True
        return view

    def _result(self) -> Json:
        if not (winner := self.sheet.drawing.winner):
            return None
        return {"time": self._state["elapsed"], "accuracy": winner.coverage.ratio, **self._award}

    def _maze_view(self) -> Json:
        maze, grid = self.sheet.course.maze, self.sheet.course.grid
        return {
            "code": maze.code,
            "extent": grid.extent,
            "start": grid.centre(maze.start),
            "goal": grid.centre(maze.goal),
            "path": None if self._walls_shown else wall_path(maze.walls(gaps=False)),
            "walls": self._packed,
            "level": records.level_of(self._state["code"]),
            "day": self._state.get("day"),
        }

    def ask_spare(self, level: str, seed: str) -> tuple[str, str]:
        """A ready-made maze for the shell to keep for its next start."""
        return ready_made(level, int(seed))

    def ask_records(self, today: str) -> Json:
        saved = self.store.data["draw"]
        return {
            "best": {level: saved["best"][level] for level in LEVELS},
            "streak": records.streak(saved["days"], today),
            "doneToday": today in saved["days"],
        }

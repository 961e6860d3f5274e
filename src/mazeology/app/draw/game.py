"""The game of Draw: its moves and its questions."""

from collections.abc import Iterator
from contextlib import contextmanager

from mazeology.app.draw import records, words
from mazeology.app.draw.attempt import Attempt, maze_of
from mazeology.app.draw.sheet import Sheet
from mazeology.app.draw.unfinished import Unfinished
from mazeology.app.draw.view import AttemptView
from mazeology.app.game import Game
from mazeology.app.levels import LEVELS, level_maze, ready_made, record_name
from mazeology.app.schema import Json
from mazeology.app.steering import open_ways, steps_meant
from mazeology.app.store import Store
from mazeology.maze.errors import MazeError
from mazeology.maze.moves import key_moves
from mazeology.maze.work import Work

_DAMAGED_LINK = "That link was damaged. This is the maze that its code names."


class DrawGame(Game):
    """Moves that happen in time carry `at`: milliseconds on a clock that stops while hidden.

    A `seed` is fresh digits from the shell. It also names the drawing among the unfinished ones.
    """

    attempt: Attempt

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._unfinished = Unfinished(store)
        self._view: AttemptView | None = None
        self._changed = False
        self._aside = self._ways = ""

    # Changing mazes

    def on_new(self, level: str, seed: str, shape: str = "square") -> None:
        maze = level_maze(level, int(seed), shape)
        self._begin(Attempt(maze, {"id": seed, "code": maze.code}))

    def on_daily(self, today: str, seed: str) -> None:
        self.on_open(records.daily_code(today), today, seed)

    def on_open(
        self, code: str, today: str, seed: str, walls: str | None = None, file: str | None = None
    ) -> None:
        """Open a code or a packed file. With `walls`, the shell believes that it shows the maze."""
        try:
            source = {"code": code} if file is None else {"file": file}
            maze = maze_of(source)
            source |= {"code": maze.code} if maze.code else {}
            source |= {"day": today} if maze.code == records.daily_code(today) else {}
            view = self._begin(Attempt(maze, {"id": seed, **source}), walls)
        except MazeError as error:
            self.store.notices.append(f"{error} Here is a fresh maze instead.")
            self.on_new(self.store.settings["level"], seed)
        else:
            if walls is not None and not view.has_walls:
                self.store.notices.append(_DAMAGED_LINK)

    def on_resume(self, seed: str, at: float) -> None:
        self.keep()
        if drawing := self._unfinished.next_after(self.attempt):
            try:
                self._begin(self._unfinished.resume(drawing, seed))
            except MazeError as error:
                self._unfinished.forget(drawing["id"])
                raise MazeError(f"That drawing cannot be opened. {error}") from error
            self.attempt.start_clock(at)

    def _begin(self, attempt: Attempt, shown_walls: str | None = None) -> AttemptView:
        self.keep()
        self.attempt, self._view = attempt, AttemptView(attempt, shown_walls)
        self._aside = self._ways = ""
        return self._view

    # Drawing

    @contextmanager
    def _moving(self, at: float, *, inks: bool = False) -> Iterator[Sheet]:
        """Around every move on the sheet: the clock before it, and any solve after it."""
        attempt = self.attempt
        attempt.tick(at)
        self._aside = self._ways = ""
        self._changed = True
        if inks:
            attempt.auto_last = False
            attempt.start_clock(at)
        yield attempt.sheet
        attempt.state["hinted"] |= self._hints and bool(attempt.sheet.drawing.strokes)
        if attempt.check_for_win():
            attempt.award = records.earn(self.store, attempt.maze, attempt.state)

    def on_down(self, x: float, y: float, pixel: float, at: float) -> None:
        with self._moving(at, inks=True) as sheet:
            sheet.down((x, y), pixel, hints=self._hints)

    def on_move(self, points: list[float], at: float) -> None:
        with self._moving(at) as sheet:
            for point in zip(points[::2], points[1::2], strict=True):
                sheet.move(point)

    def on_up(self, at: float) -> None:
        with self._moving(at) as sheet:
            if (pen := sheet.lift()) and pen.missed_tap:
                self._aside = words.MISSED_TAP if sheet.drawing.main else words.FIRST_TAP

    def on_cancel(self, at: float) -> None:
        """The contact was the first finger of a pinch."""
        with self._moving(at) as sheet:
            sheet.take_back()
            if not sheet.history.done and not sheet.history.undone:
                self.attempt.reset_clock()

    def on_step(self, headings: list[str], at: float) -> None:
        with self._moving(at, inks=True) as sheet:
            steps = steps_meant(headings, self._key_moves())
            moved = [sheet.act({"do": "step", "heading": heading}) for heading in steps]
            self._ways = open_ways(self._key_moves(), blocked=not any(moved))

    def on_back(self, at: float) -> None:
        with self._moving(at, inks=True) as sheet:
            sheet.act({"do": "back", "hints": self._hints})
            self._ways = open_ways(self._key_moves(), blocked=False)

    def on_undo(self, at: float) -> None:
        with self._moving(at) as sheet:
            if not self.attempt.auto_last:
                sheet.undo()
            self.attempt.auto, self.attempt.auto_last = None, False

    def on_redo(self, at: float) -> None:
        with self._moving(at) as sheet:
            sheet.redo()

    def on_clear(self, at: float) -> None:
        with self._moving(at) as sheet:
            sheet.act({"do": "clear"})
            self.attempt.auto, self.attempt.auto_last = None, False

    def on_solve(self, seed: int, at: float) -> None:
        with self._moving(at) as sheet:
            sheet.lift()
        self.attempt.auto, self.attempt.auto_last = seed, True
        if code := self.attempt.maze.code:
            records.add(self.store, "shown", [code])

    def on_look(self, at: float) -> None:
        """The settings may have changed, and the shell wants a view."""
        if self._view:
            self.attempt.tick(at)
            self.attempt.state["hinted"] |= self._hints and bool(self.attempt.sheet.drawing.strokes)

    def _key_moves(self) -> dict[str, int]:
        return key_moves(self.attempt.maze, self.attempt.sheet.drawing.cell)

    @property
    def _hints(self) -> bool:
        return bool(self.store.settings["hints"])

    # Showing and saving

    def view(self) -> Json:
        if not self._view:
            return None
        view = self._view.next(hints=self._hints)
        return view | {
            "message": self._aside or view["message"],
            "ways": self._ways,
            "canResume": self._unfinished.next_after(self.attempt) is not None,
        }

    @property
    def busy(self) -> bool:
        return bool(self._view and self.attempt.sheet.pen)

    def keep(self) -> None:
        if self._changed:
            self._changed = False
            self._unfinished.keep(self.attempt)

    def snapshot(self) -> Json:
        return self.attempt.snapshot() if self._view else None

    def restore(self, snapshot: Json) -> None:
        self._begin(Attempt.restore(snapshot))

    def ask_spare(self, level: str, seed: str) -> tuple[str, str]:
        """A ready-made maze for the shell to keep for its next start."""
        return ready_made(level, int(seed))

    def ask_sheet(self, paper: str) -> Work[Json]:
        from mazeology.app.worksheets import sheet

        return sheet(self.attempt.maze, paper)

    def ask_records(self, today: str, shape: str = "square") -> Json:
        saved = self.store.data["draw"]
        return {
            "best": {level: saved["best"][record_name(shape, level)] for level in LEVELS},
            "streak": records.streak(saved["days"], today),
            "doneToday": today in saved["days"],
        }

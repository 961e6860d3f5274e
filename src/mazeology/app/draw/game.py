"""The game of Draw: its moves and its questions."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mazeology.app.draw import daily, dealing, drawings, records, words
from mazeology.app.draw.attempt import Attempt, maze_of, source_of
from mazeology.app.draw.editor import Editor
from mazeology.app.draw.ready_made import ready_made
from mazeology.app.draw.types import Confirmation, DrawView, OutlineChoices, Records
from mazeology.app.draw.unfinished import Unfinished
from mazeology.app.draw.view import AttemptView, check_showable
from mazeology.app.game import Game
from mazeology.app.levels import Kind, level_maze
from mazeology.app.printout import Paper, Printout
from mazeology.app.save.draw import PIXEL
from mazeology.app.schema import Json, checksum
from mazeology.app.steering import open_ways, steps_meant
from mazeology.app.store import Store
from mazeology.draw.tolerance import Pointer
from mazeology.maze.errors import MazeError
from mazeology.maze.model import Maze
from mazeology.maze.moves import key_moves
from mazeology.maze.shapes.sizes import LEVEL_SIZES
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
        self._changed = self._was_auto_last = False
        self._aside = self._ways = ""
        self._today: str | None = None
        self._question: Confirmation | None = None

    # Changing mazes

    def on_deal(
        self, level: str, shape: str, tricky: bool, seed: str, outline: str = "", width: int = 0
    ) -> None:
        """New. Seeds in a row give different mazes. `width` is the room for a board, in pixels."""
        kind = Kind(level, shape if shape in LEVEL_SIZES else "square", tricky)
        if outline:
            from mazeology.app.draw import outlines

            try:
                maze = outlines.deal(outline, kind, width, int(seed))
                return self._begin_fresh(maze, seed, outline=outline, level=level)
            except MazeError as error:
                self.store.notices.append(f"{error} Here is a plain maze instead.")
        return self._begin_fresh(dealing.deal(kind, int(seed)), seed)

    def on_new(self, level: str, seed: str, shape: str = "square") -> None:
        """New, in the journals of releases without bands: the seed is the maze's own."""
        self._begin_fresh(level_maze(level, int(seed), shape), seed)

    def on_daily(self, today: str, seed: str) -> None:
        """The daily maze, in those same journals."""
        self.on_open(daily.unbanded_code(today), today, seed)

    def _begin_fresh(self, maze: Maze, name: str, **facts: str) -> None:
        self._unfinished.start_over()
        self._begin(Attempt(maze, {"id": name, **source_of(maze), **facts}))

    def on_open(
        self, code: str, today: str, seed: str, walls: str | None = None, file: str | None = None
    ) -> None:
        """Open a code or a packed file. With `walls`, the shell believes that it shows the maze."""
        self._today = today
        self._unfinished.start_over()
        try:
            # A link may have picked up padding or punctuation on its way.
            source = {"code": code} if file is None else {"file": re.sub(r"(?a)[^\w-]", "", file)}
            maze = maze_of(source)
            source |= {"code": maze.code} if maze.code else {}
            source |= {"day": today} if daily.is_daily(maze, today) else {}
            view = self._begin(Attempt(maze, {"id": seed, **source}), walls)
        except MazeError as error:
            self.store.notices.append(f"{error} Here is a fresh maze instead.")
            chosen = self.store.settings
            self.on_deal(chosen["level"], chosen["shape"], chosen["tricky"], seed)
        else:
            if walls is not None and not view.has_walls:
                self.store.notices.append(_DAMAGED_LINK)

    def on_resume(self, seed: str, at: float, name: str | None = None) -> None:
        """`name` is the drawing that was on offer, so that asking twice for it opens no other."""
        if name == self.attempt.state["id"]:
            return
        self.keep()
        unfinished = self._unfinished
        drawing = unfinished.named(name) if name else unfinished.next_after(self.attempt)
        if drawing and (attempt := unfinished.resume(drawing, seed, self.attempt)):
            self._begin(attempt, is_detour=True)
            attempt.start_clock(at)

    def on_date(self, today: str) -> None:
        """The date on the device's calendar, when the page opens and whenever it changes."""
        self._today = today
        if self._view and daily.is_daily(self.attempt.maze, today):
            self.attempt.state["day"] = today

    def forget(self) -> None:
        """Put a blank board in place of the drawing, and store nothing of it."""
        if self._view:
            old, self._changed = self.attempt, False
            kept = ("code", "file", "day", "outline", "level")
            state = {name: old.state[name] for name in kept if name in old.state}
            blank = Attempt(old.maze, {"id": checksum(old.state["id"]), **state})
            self._begin(blank, is_detour=self._view.is_detour)

    def _begin(
        self, attempt: Attempt, shown_walls: str | None = None, *, is_detour: bool = False
    ) -> AttemptView:
        self.keep()
        self.attempt, self._view = attempt, AttemptView(attempt, shown_walls, is_detour=is_detour)
        self._aside = self._ways = ""
        self._question = None
        return self._view

    # Drawing

    @contextmanager
    def _moving(self, at: float, *, inks: bool = False) -> Iterator[Editor]:
        """Around every move on the board: the clock before it, and any solve after it."""
        attempt = self.attempt
        attempt.tick(at)
        self._aside = self._ways = ""
        self._changed = True
        if inks:
            attempt.auto_last = False
            attempt.start_clock(at)
        yield attempt.editor
        if attempt is not self.attempt:
            return
        attempt.drop_empty_round()
        attempt.state["hinted"] |= self._hints and bool(attempt.editor.drawing.strokes)
        if attempt.check_for_win():
            attempt.finish(records.earn(self.store, attempt, self._today))

    def on_down(
        self, x: float, y: float, pixel: float, at: float, pointer: Pointer = "touch"
    ) -> None:
        self._was_auto_last = self.attempt.auto_last
        with self._moving(at, inks=True) as editor:
            editor.down((x, y), PIXEL.read(pixel), pointer, hints=self._hints)

    def on_move(self, points: list[float], at: float) -> None:
        with self._moving(at) as editor:
            for point in zip(points[::2], points[1::2], strict=True):
                editor.move(point)

    def on_up(self, at: float) -> None:
        with self._moving(at) as editor:
            if (pen := editor.lift()) and pen.missed_tap:
                self._aside = words.MISSED_TAP if editor.drawing.main else words.FIRST_TAP
                self._ignore_contact()

    def on_cancel(self, at: float) -> None:
        """The contact was the first finger of a pinch."""
        with self._moving(at) as editor:
            editor.take_back()
            self._ignore_contact()

    def _ignore_contact(self) -> None:
        """Nothing came of the last contact, so it starts no clock and leaves Undo as it was."""
        attempt, history = self.attempt, self.attempt.editor.history
        attempt.auto_last = self._was_auto_last and attempt.auto is not None
        if not history.done and not history.undone:
            attempt.reset_clock()

    def on_step(self, headings: list[str], at: float) -> None:
        with self._moving(at, inks=True) as editor:
            steps = steps_meant(headings, self._key_moves())
            moved = [editor.act({"do": "step", "heading": heading}) for heading in steps]
            self._ways = open_ways(self._key_moves(), blocked=not any(moved))

    def on_back(self, at: float) -> None:
        with self._moving(at, inks=True) as editor:
            editor.act({"do": "back", "hints": self._hints})
            self._ways = open_ways(self._key_moves(), blocked=False)

    def on_undo(self, at: float) -> None:
        with self._moving(at):
            if not self.attempt.auto_last:
                self._replay(self.attempt.undo)
            self.attempt.auto, self.attempt.auto_last = None, False

    def on_redo(self, at: float) -> None:
        with self._moving(at):
            self._replay(self.attempt.redo)

    def _replay(self, move: Callable[[], None]) -> None:
        """Undo or Redo, which may reach actions of a saved drawing that Resume did not play."""
        before = self.attempt.stored()
        try:
            move()
            check_showable(self.attempt)
        except Exception:
            drawings.set_aside(self.store, before)
            self.forget()

    def on_clear(self, at: float) -> None:
        with self._moving(at) as editor:
            editor.act({"do": "clear"})
            self.attempt.auto, self.attempt.auto_last = None, False

    def on_solve(self, seed: int, at: float, ask: bool = False) -> None:
        """With `ask`, a Solve that would forfeit a daily maze only puts a question in the view."""
        with self._moving(at) as editor:
            editor.lift()
        attempt, saved = self.attempt, self.store.data["draw"]
        for day in filter(None, [attempt.state.get("day"), self._today] if ask else []):
            if daily.is_at_stake(saved, day, attempt.maze):
                self._question = words.forfeit_question(daily.streak(saved["days"], day))
                return
        attempt.auto, attempt.auto_last = seed, True
        records.add(self.store, daily.shown_entry(attempt.maze, self._today))

    def on_look(self, at: float) -> None:
        """The settings may have changed, and the shell wants a view."""
        if self._view:
            self.attempt.tick(at)
            self.attempt.state["hinted"] |= self._hints and bool(
                self.attempt.editor.drawing.strokes
            )

    def _key_moves(self) -> dict[str, int]:
        return key_moves(self.attempt.maze, self.attempt.editor.drawing.cell)

    @property
    def _hints(self) -> bool:
        return bool(self.store.settings["hints"])

    # Showing and saving

    def view(self) -> DrawView | None:
        if not self._view:
            return None
        view = self._view.next(hints=self._hints)
        offered = self._unfinished.next_after(self.attempt)
        question, self._question = self._question, None
        return {
            **view,
            "message": self._aside or self._about_daily(view["status"]) or view["message"],
            "ways": self._ways,
            "canResume": offered is not None,
            "offered": offered and offered["id"],
            "question": question,
        }

    def _about_daily(self, status: str) -> str | None:
        """What to say of a daily maze in place of the usual words, if anything."""
        day = self.attempt.state.get("day")
        if not day or status not in ("idle", "auto-solved"):
            return None
        is_forfeited = daily.status_of(self.store.data["draw"], day) == "forfeited"
        if status == "idle":
            return words.daily(day, self._today or day, is_forfeited=is_forfeited)
        return words.AUTO_FORFEITED if is_forfeited else None

    @property
    def busy(self) -> bool:
        return bool(self._view and self.attempt.editor.pen)

    def keep(self) -> None:
        if self._changed:
            self._changed = False
            self._unfinished.keep(self.attempt)

    def snapshot(self) -> Json:
        if not self._view:
            return None
        snapshot = self.attempt.snapshot()
        snapshot["live"] |= {"today": self._today, "detour": self._view.is_detour}
        return snapshot

    def restore(self, snapshot: Json) -> None:
        live = snapshot["live"]
        self._begin(Attempt.restore(snapshot), is_detour=live.get("detour", False))
        self._today = live.get("today")

    def ask_spare(
        self, level: str, seed: str, shape: str = "square", tricky: bool = False
    ) -> Work[tuple[str, str] | None]:
        """A seed's maze, ready-made for the shell to keep, if it is within its level's band."""
        maze = yield from dealing.trying(Kind(level, shape, tricky), int(seed))
        return ready_made(maze) if maze else None

    def ask_daily(self, today: str) -> Work[str]:
        """The code of the daily maze."""
        self.keep()
        return daily.choosing(self.store.data["draw"], today)

    def ask_outlines(self) -> OutlineChoices:
        from mazeology.app.draw import outlines

        return outlines.choices()

    def ask_word(self, text: str) -> str:
        """The name of a word's outline, for `deal`."""
        from mazeology.app.draw import outlines

        return outlines.name_of_word(text)

    def ask_silhouette(self, width: int, height: int, attachment: bytes) -> Work[str]:
        """The same for a picture, given planes of grey and of alpha."""
        from mazeology.app.draw import outlines

        return outlines.naming_picture(width, height, attachment)

    def ask_sheet(self, paper: Paper) -> Work[Printout]:
        from mazeology.app.sheets import sheet

        return sheet(self.attempt.maze, paper)

    def ask_records(self, today: str, shape: str = "square") -> Records:
        """The best times of one shape and of every other that has any, and the streak."""
        saved = self.store.data["draw"]
        others = {each: records.best_times(saved, each) for each in LEVEL_SIZES if each != shape}
        tricky = {each: records.best_times(saved, each, tricky=True) for each in LEVEL_SIZES}
        status = daily.status_of(saved, today)
        return {
            "best": records.best_times(saved, shape),
            "others": {each: best for each, best in others.items() if any(best.values())},
            "tricky": {each: best for each, best in tricky.items() if any(best.values())},
            "streak": 0 if status == "forfeited" else daily.streak(saved["days"], today),
            "today": words.TODAY[status],
        }

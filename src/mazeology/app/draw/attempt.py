"""One go at one maze: its drawing, its clock and the machine's line."""

from dataclasses import replace
from typing import NamedTuple

from mazeology.app.draw.editor import Editor
from mazeology.app.game import History
from mazeology.app.save.draw import DRAWING, LONGEST_FILE
from mazeology.app.schema import Json
from mazeology.draw.graph import MAX_CELLS, MazeGraph
from mazeology.formats.codes import read_code
from mazeology.maze.errors import MazeError
from mazeology.maze.model import Maze
from mazeology.maze.work import finish

SNAPSHOT_VERSION = 1


def maze_of(state: Json) -> Maze:
    """The maze that a drawing names by its `code`, or carries as a `file`."""
    if "file" not in state:
        return read_code(state.get("code", ""), MAX_CELLS).carve()
    if len(state["file"]) > LONGEST_FILE:
        raise MazeError("That maze is too large for Draw to keep. Lab can open it.")
    # The reader is too much to load for every start of Draw.
    from mazeology.app.link import unpacking

    maze = finish(unpacking(state["file"], MAX_CELLS))
    if maze.tiles or not maze.goals:
        raise MazeError("Draw needs a maze of walls, with a goal.")
    return replace(maze, code=None)


def source_of(maze: Maze) -> Json:
    """What a drawing holds in order to name a maze."""
    if maze.code:
        return {"code": maze.code}
    from mazeology.app.link import packing

    return {"file": finish(packing(maze))}


class Round(NamedTuple):
    """The ink from one blank board on, with the clock that timed it and what it earned."""

    editor: Editor
    clock: Json
    award: Json


_NEW_CLOCK = {"elapsed": 0, "hinted": False, "finished": False}


class Attempt:
    """`state` is the part that the save keeps, as `save.DRAWING` describes it, less the actions.

    Ink on a board that was wiped after a solve begins a new round. Undo and Redo pass from one
    round to another, so a line always comes back with its own time.
    """

    def __init__(self, maze: Maze, state: Json) -> None:
        self.maze = maze
        self.state = DRAWING.checked(state)
        self.editor = Editor(
            MazeGraph(maze), History(self.state.pop("done"), self.state.pop("undone"))
        )
        self._earlier: list[Round] = []
        self._later: list[Round] = []
        self.won = self.editor.drawing.winner is not None
        self.award: Json = {}
        # The amber line's seed, and whether it is the last thing that was drawn.
        self.auto: int | None = None
        self.auto_last = False
        self._last_at: float | None = None

    @property
    def outline(self) -> str:
        """The name of the outline that the maze was dealt in or that its code names, or nothing."""
        named = self.maze.code and self.maze.code.partition(".")[0].partition("-")[2]
        return self.state.get("outline") or named or ""

    def tick(self, at: float) -> None:
        """Bring the clock up to date, if it is running."""
        if self._last_at is not None:
            self.state["elapsed"] += max(0, round(at - self._last_at))
            self._last_at = at

    def start_clock(self, at: float) -> None:
        """Run the clock. It starts again from nothing on a board wiped after a solve."""
        self._later.clear()
        if self.won:
            return
        if self.state["finished"] and not self.editor.drawing.strokes and not self.editor.pen:
            self._earlier.append(self._switch_to(Round(Editor(self.editor.graph), _NEW_CLOCK, {})))
        elif self.state["finished"]:
            self.award = {}
        self._last_at = at

    def reset_clock(self) -> None:
        self._last_at, self.state["elapsed"] = None, 0

    def undo(self) -> None:
        self.editor.lift()
        if self._earlier and not self.editor.history.done:
            self._later.append(self._switch_to(self._earlier.pop()))
            self.editor.history.undone.clear()
        self.editor.undo()

    def redo(self) -> None:
        self.editor.lift()
        if self._later and not self.editor.history.undone and not self.editor.drawing.strokes:
            self._earlier.append(self._switch_to(self._later.pop()))
        self.editor.redo()

    @property
    def can_redo(self) -> bool:
        return bool(self.editor.history.undone or (self._later and not self.editor.drawing.strokes))

    def drop_empty_round(self) -> None:
        """Go back to the last round if nothing came of this one, as after a pinch."""
        history = self.editor.history
        if self._earlier and not (history.done or history.undone or self.editor.pen):
            self._switch_to(self._earlier.pop())

    def _switch_to(self, other: Round) -> Round:
        """Take up another round, and return the one that was in play."""
        left = Round(self.editor, {name: self.state[name] for name in _NEW_CLOCK}, self.award)
        self.editor, self.award, self._last_at = other.editor, other.award, None
        self.state |= other.clock
        return left

    def check_for_win(self) -> bool:
        """Stop the clock if the maze has just been solved. True if that solve has no award yet."""
        was_won, self.won = self.won, self.editor.drawing.winner is not None
        if was_won or not self.won:
            return False
        self._last_at = None
        return not self.award

    def finish(self, award: Json) -> None:
        self.award, self.state["finished"] = {"time": self.state["elapsed"], **award}, True

    def stored(self) -> Json:
        actions = {"done": self.editor.actions(), "undone": [*self.editor.history.undone]}
        return {**self.state, **actions, "progress": self.editor.drawing.progress}

    def snapshot(self) -> Json:
        live = {"pen": bool(self.editor.pen), "at": self._last_at, "award": self.award}
        live |= {"auto": self.auto, "last": self.auto_last}
        return {**self.stored(), "version": SNAPSHOT_VERSION, "live": live}

    @classmethod
    def restore(cls, snapshot: Json) -> "Attempt":
        """The attempt that gave a snapshot, or a drawing in the save."""
        state = {name: value for name, value in snapshot.items() if name not in ("version", "live")}
        attempt = cls(maze_of(state), state)
        if live := snapshot.get("live"):
            attempt._last_at, attempt.award = live["at"], live["award"]
            attempt.auto, attempt.auto_last = live["auto"], live["last"]
            if live["pen"]:
                attempt.editor.press_again()
        return attempt

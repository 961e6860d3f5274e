"""An attempt as the shell shows it."""

from mazeology.app.draw import words
from mazeology.app.draw.attempt import Attempt
from mazeology.app.draw.ink import InkView, pieces
from mazeology.app.draw.types import BoardView, InkChanges, MazeView, Result
from mazeology.app.levels import level_of, nearest_level
from mazeology.draw.drawing import Drawing
from mazeology.draw.stroke import Stroke
from mazeology.formats.codes import pack_walls
from mazeology.maze.grid import Point
from mazeology.maze.model import Maze
from mazeology.printing.paths import wall_path


class AttemptView:
    """The maze and each amber line are sent once; the walls not at all if the shell has them."""

    def __init__(
        self, attempt: Attempt, shown_walls: str | None = None, *, is_detour: bool = False
    ) -> None:
        self._attempt = attempt
        # New does not take after a maze whose shape and level the player did not just choose.
        can_be_dealt = attempt.maze.grid.levels or attempt.outline
        self.is_detour = is_detour or "day" in attempt.state or not can_be_dealt
        self._ink = InkView()
        self._packed = pack_walls(attempt.maze) if attempt.maze.grid.shape == "square" else None
        self.has_walls = shown_walls is not None and shown_walls == self._packed
        self._maze_sent = False
        self._auto_sent: int | None = None

    def next(self, *, hints: bool) -> BoardView:
        attempt = self._attempt
        editor = attempt.editor
        view = _board(attempt, self._ink.changes(editor, hints=hints), hints=hints)
        if not self._maze_sent:
            view["maze"] = self._maze()
        if attempt.auto is not None and attempt.auto != self._auto_sent:
            from mazeology.draw.hand import trace_route

            hand = trace_route(attempt.maze, editor.graph.solution, attempt.auto)
            times = [round(time, 5) for time in hand.times]
            view["hand"] = {"path": hand.svg_path(), "times": times, "duration": hand.duration}
        self._maze_sent, self._auto_sent = True, attempt.auto
        return view

    def _maze(self) -> MazeView:
        maze, outline = self._attempt.maze, self._attempt.outline
        level = self._attempt.state.get("level") or nearest_level(maze.grid.cells)
        return {
            "code": maze.code,
            "file": self._attempt.state.get("file"),
            "shape": maze.grid.whole.shape,
            "outline": outline,
            "border": _border(maze),
            "extent": maze.flat.extent,
            "start": maze.flat.centre(maze.start),
            "goals": [maze.flat.centre(goal) for goal in maze.goals],
            "path": None if self.has_walls else wall_path(maze.walls(gaps=False)),
            "walls": self._packed,
            "level": level if outline else level_of(maze),
            "day": self._attempt.state.get("day"),
            "isDetour": self.is_detour,
        }


def _border(maze: Maze) -> str | None:
    """The outline of a maze that fills only a part of its grid."""
    grid = maze.flat
    if grid.whole is grid:
        return None
    sides = ((cell, side) for cell in range(grid.cells) for side in grid.outer_sides(cell))
    return wall_path(grid.wall(*each) for each in sides)


def check_showable(attempt: Attempt) -> None:
    """Raise whatever showing an attempt's ink would raise, at no cost for each of its points."""
    list(pieces(attempt.editor, hints=True))
    _board(attempt, {"fresh": False, "gone": [], "changed": []}, hints=True)


def _board(attempt: Attempt, ink: InkChanges, *, hints: bool) -> BoardView:
    drawing = attempt.editor.drawing
    status, message = words.verdict(drawing, hints=hints)
    if attempt.auto_last and not attempt.won:
        status, message = "auto-solved", words.AUTO
    return {
        "status": status,
        "message": message,
        "ink": ink,
        "fork": _way_back(drawing.latest) if hints and not attempt.won else None,
        "tip": drawing.main.tip if drawing.main and not attempt.won else None,
        "pointTo": _carry_on_from(drawing, hints=hints),
        "canRedo": attempt.can_redo,
        "canExport": attempt.won or attempt.auto is not None,
        "result": _result(attempt),
        "auto": attempt.auto,
    }


def _result(attempt: Attempt) -> Result | None:
    if not (winner := attempt.editor.drawing.winner):
        return None
    return {
        "time": attempt.award.get("time", attempt.state["elapsed"]),
        "accuracy": winner.coverage,
        "goal": winner.tip,
        "toBeat": attempt.award.get("toBeat"),
        "remarks": [*words.route_remarks(winner), *words.remarks(attempt.award)],
    }


def _way_back(stroke: Stroke | None) -> Point | None:
    """Where a line has to go back to, if it does."""
    if not stroke or stroke.way_back is None:
        return None
    return stroke.graph.grid.centre(stroke.trails[stroke.way_back].cell)


def _carry_on_from(drawing: Drawing, *, hints: bool) -> Point | None:
    """While the latest ink is only a note, where the main line can be taken up."""
    main = drawing.main
    if not main or main.solved or main is drawing.latest:
        return None
    return (_way_back(main) if hints else None) or main.tip

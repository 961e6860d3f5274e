"""The maze on show: a walk through it, its statistics, and one film or heat map at a time."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager

from mazeology.app.explore import bookmarks, shows
from mazeology.app.explore.files import file_choices
from mazeology.app.explore.form import fields_of
from mazeology.app.explore.plan import plan_of
from mazeology.app.explore.shows import Buffers, FilmShow, HeatShow, ShowKind
from mazeology.app.explore.sources import Source
from mazeology.app.explore.views import Diagonals, MazeNews, MazeView, StatisticsView
from mazeology.app.explore.walk import Walk, layer_of
from mazeology.app.schema import Json
from mazeology.app.steering import open_ways, steps_meant
from mazeology.app.tasks import Tasks
from mazeology.maze.grid import Cell, FlatGrid, Grid, Route
from mazeology.maze.search import RULES
from mazeology.maze.shapes import SHAPES
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.statistics import Statistics, measuring
from mazeology.maze.work import Work


def _diagonals(grid: Grid) -> Diagonals:
    if isinstance(grid, SquareGrid):
        return "optional"
    is_slanted = isinstance(grid, FlatGrid) and not isinstance(grid.whole, SquareGrid)
    return "always" if is_slanted else "never"


def _size(grid: Grid) -> str:
    sign = "\N{MULTIPLICATION SIGN}"
    return sign.join(map(str, grid.size)) if grid.shape in SHAPES else f"{grid.cells:,} cells"


def _costs(rule_name: str) -> str:
    if not (rule := RULES[rule_name]):
        return ""
    step, diagonal = (f"{cost:g}" if cost == int(cost) else f"√{cost**2:g}" for cost in rule.costs)
    return f"A step costs {step}, a diagonal {diagonal}"


def _maze_view(source: Source, buffers: Buffers) -> MazeView:
    maze, grid = source.maze, source.maze.grid
    return {
        "plan": plan_of(maze, buffers),
        "sides": buffers.add(maze.sides),
        "fields": fields_of(source.recipe, maze) if source.recipe else None,
        "name": source.name,
        "key": bookmarks.key_of(source),
        "file": buffers.add(source.file.encode()) if source.file else None,
        "size": _size(grid),
        "diagonals": _diagonals(grid),
        "costs": _costs(source.rule),
        "layers": layer_of(grid, grid.cells - 1),
        "goalLayer": layer_of(grid, maze.goals[0]) if maze.goals else 1,
        "files": file_choices(maze),
    }


class Exploration:
    """A new one takes over the tasks and the buffers of the one before.

    `diagonal` is the rule for diagonal moves that is in force. Its owner calls `set_eight_way`
    first of all.
    """

    def __init__(self, source: Source, walk: Walk, tasks: Tasks, buffers: Buffers) -> None:
        self.source, self.walk = source, walk
        self.diagonal = "none"
        self._tasks, self._buffers = tasks, buffers
        self.cancel()
        buffers.clear()
        self._news: MazeNews = {"maze": _maze_view(source, buffers)}
        self._statistics: Statistics | None = None
        self._watching: tuple[ShowKind, str] | None = None

    def _measuring(self) -> Work[StatisticsView]:
        maze = self.source.maze
        found = self._statistics = self._statistics or (yield from measuring(maze))
        length, wasted = found.solution_length, found.wasted_steps
        if length and self.diagonal != "none":
            length = len((yield from self.walk.hints.route(maze.start, self.diagonal))) - 1
        return {
            "solutionLength": length,
            "isEightWay": self.diagonal != "none",
            "decisions": found.decisions,
            "wastedSteps": None if wasted is None else round(wasted),
            "deadEnds": found.dead_ends,
            "junctions": found.junctions,
            "loops": found.loops,
            "longestPath": found.longest_path,
            "longestIsExact": found.longest_is_exact,
        }

    def set_eight_way(self, on: bool) -> None:
        """Whatever was measured or searched by the other rule is done again."""

        def measured(statistics: StatisticsView) -> None:
            self._news["statistics"] = statistics

        is_on = on and _diagonals(self.source.maze.grid) == "optional"
        self.diagonal = self.source.rule if is_on else "none"
        self._drop_hint()
        self._tasks.cancel("route")
        self._tasks.start("statistics", "", self._measuring(), measured)
        if self._watching and "show" in self._tasks:
            self.watch(*self._watching)

    def cancel(self) -> None:
        """Stop the work that the player asked for."""
        self._tasks.cancel("route", "hint", "show")

    def watch(self, kind: ShowKind, algorithm: str) -> None:
        def ready(show: FilmShow | HeatShow) -> None:
            self._news["show"] = show

        self._drop_hint()
        self._watching = kind, algorithm
        work = shows.preparing(self.source, kind, algorithm, self.diagonal, self._buffers)
        self._tasks.start("show", shows.LABELS[kind], work, ready)

    def restart(self, walked: Json = None) -> None:
        self._drop_hint()
        self._tasks.cancel("route")
        self.walk.restart(walked)

    def step(self, headings: list[str]) -> None:
        walk, diagonal = self.walk, self.diagonal
        with self._moving():
            for heading in steps_meant(headings, walk.moves(diagonal)):
                if not walk.step(heading, diagonal):
                    self._news["blocked"] = heading

    def swipe(self, x: float, y: float) -> None:
        with self._moving():
            self.walk.go(self.walk.swiped(x, y, self.diagonal))

    def walk_to(self, cell: Cell, beside: Cell | None) -> None:
        def found(route: Route) -> None:
            if not route:
                self._news["unreachable"] = True
            elif len(route) > 1:
                with self._moving():
                    self.walk.be_led(route[1:])

        cells = range(self.source.maze.grid.cells)
        if cell in cells and (beside is None or beside in cells):
            work = self.walk.aiming(cell, beside, self.diagonal)
            self._tasks.start("route", "Searching", work, found)

    @contextmanager
    def _moving(self) -> Iterator[None]:
        """Stop the searches that began at the walker's place, and report where it gets to."""
        walk = self.walk
        self._tasks.cancel("route", "hint")
        steps, had_arrived = walk.steps, walk.arrived
        yield
        self._news["ways"] = open_ways(walk.moves(self.diagonal), blocked=walk.steps == steps)
        if walk.arrived and not had_arrived:
            self._news["arrival"] = True

    def toggle_hint(self) -> None:
        """Show the best route from where the walker stands, or hide it if it is shown."""

        def found(route: "array[int]") -> None:
            self._news["hint"] = self._buffers.add(route.tobytes())

        if self.walk.hint is None:
            self._tasks.start("hint", "Searching", self.walk.hinting(self.diagonal), found)
        else:
            self._drop_hint()

    def _drop_hint(self) -> None:
        self._tasks.cancel("hint")
        self.walk.hint = None

    def take_news(self) -> MazeNews:
        news, self._news = self._news, {}
        news["walk"] = self.walk.view()
        return news

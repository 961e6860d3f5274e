"""The maze on show: a walk through it, its statistics, and one film or heat map at a time."""

from array import array

from mazeology.app.explore import shows
from mazeology.app.explore.files import file_choices
from mazeology.app.explore.form import fields_of
from mazeology.app.explore.plan import plan_of
from mazeology.app.explore.shows import Buffers, FilmShow, HeatShow, ShowKind
from mazeology.app.explore.sources import Source
from mazeology.app.explore.views import Diagonals, MazeNews, MazeView
from mazeology.app.explore.walk import Walk, layer_of
from mazeology.app.steering import open_ways, steps_meant
from mazeology.app.tasks import Tasks
from mazeology.maze.grid import FlatGrid, Grid
from mazeology.maze.search import RULES
from mazeology.maze.shapes import SHAPES
from mazeology.maze.shapes.square import SquareGrid
from mazeology.maze.statistics import Statistics, measuring


def _diagonals(grid: Grid) -> Diagonals:
    if isinstance(grid, SquareGrid):
        return "optional"
    return "always" if isinstance(grid, FlatGrid) else "never"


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
        "fields": fields_of(source.recipe) if source.recipe else None,
        "size": _size(grid),
        "diagonals": _diagonals(grid),
        "costs": _costs(source.rule),
        "layers": layer_of(grid, grid.cells - 1),
        "goalLayer": layer_of(grid, maze.goals[0]) if maze.goals else 1,
        "files": file_choices(maze),
    }


class Exploration:
    """A new one takes over the tasks and the buffers of the one before.

    `diagonal` is the rule for diagonal moves that is in force.
    """

    def __init__(self, source: Source, walk: Walk, tasks: Tasks, buffers: Buffers) -> None:
        self.source, self.walk = source, walk
        self.diagonal = "none"
        self._tasks, self._buffers = tasks, buffers
        self.cancel()
        buffers.clear()
        self._news: MazeNews = {"maze": _maze_view(source, buffers)}
        tasks.start("statistics", "", measuring(source.maze), self._report_statistics)

    def _report_statistics(self, found: Statistics) -> None:
        self._news["statistics"] = {
            "solutionLength": found.solution_length,
            "deadEnds": found.dead_ends,
            "junctions": found.junctions,
            "loops": found.loops,
            "longestPath": found.longest_path,
            "longestIsExact": found.longest_is_exact,
        }

    def set_eight_way(self, on: bool) -> None:
        is_on = on and _diagonals(self.source.maze.grid) == "optional"
        self.diagonal = self.source.rule if is_on else "none"
        self._drop_hint()

    def cancel(self) -> None:
        """Stop the work that the player asked for."""
        self._tasks.cancel("hint", "show")

    def watch(self, kind: ShowKind, algorithm: str) -> None:
        def ready(show: FilmShow | HeatShow) -> None:
            self._news["show"] = show

        self._drop_hint()
        work = shows.preparing(self.source, kind, algorithm, self.diagonal, self._buffers)
        self._tasks.start("show", shows.LABELS[kind], work, ready)

    def restart(self) -> None:
        self._drop_hint()
        self.walk.restart()

    def step(self, headings: list[str]) -> None:
        walk, diagonal = self.walk, self.diagonal
        self._tasks.cancel("hint")
        had_arrived = walk.arrived
        moved = [walk.step(way, diagonal) for way in steps_meant(headings, walk.moves(diagonal))]
        self._news["ways"] = open_ways(walk.moves(diagonal), blocked=not any(moved))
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

"""The game behind Lab and Cube."""

from array import array
from collections.abc import Callable
from typing import ClassVar

from mazeology.app.explore import files, shows, sources
from mazeology.app.explore.form import MazeLimits, fields_of, size_fields
from mazeology.app.explore.headers import picture_size
from mazeology.app.explore.plan import Plan, plan_of
from mazeology.app.explore.sources import Source
from mazeology.app.explore.walk import Walk
from mazeology.app.game import FieldError, Game
from mazeology.app.jobs import Jobs
from mazeology.app.schema import Json
from mazeology.app.steering import open_ways, steps_meant
from mazeology.app.store import Store
from mazeology.app.worksheets import sheet
from mazeology.formats.opened import LAB, Opened
from mazeology.formats.pixels import Pixels, check_area, recognising
from mazeology.formats.reading import picture_kind, reading
from mazeology.maze.errors import MazeError
from mazeology.maze.generators import GENERATORS, Recipe, generators_for
from mazeology.maze.grid import FlatGrid
from mazeology.maze.model import Maze
from mazeology.maze.search import SEARCHES
from mazeology.maze.statistics import Statistics, measuring
from mazeology.maze.work import Work, finish

SNAPSHOT_VERSION = 1
# A sheet for a maze of up to this many cells is quick enough to have ready, unasked.
READY_SHEET_CELLS = 3600


class Explorer(Game):
    """One maze, a walk through it, and one show at a time: a film or the heat map.

    A view holds only what is new since the last. While it reports a job, the shell sends `work`.
    """

    limits: ClassVar[MazeLimits]

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._jobs = Jobs("restore", "maze", "hint", "show", "statistics")
        self._buffers = shows.Buffers()
        self._news: Json = {}
        self._source: Source | None = None
        self._walk: Walk | None = None
        self._coming: str | None = None
        self._later: list[Callable[[], None]] = []
        self._eight_way = False

    # Choosing a maze

    def on_open(self, code: str | None, seed: str) -> None:
        """Follow a link. Without a valid code, and with no maze to stay on, take a fresh one."""
        can_stay = self._source or "restore" in self._jobs
        try:
            if code is not None and not (self._source and code == self._source.maze.code):
                self._carve(self.limits.read_code(code))
                return
        except MazeError as error:
            self.store.notices.append(
                f"{error}{'' if can_stay else ' Here is a fresh maze instead.'}"
            )
        if can_stay:
            self._jobs.cancel("maze")
            self._news["stays"] = True
        else:
            self._carve(self.limits.fresh(seed))

    def on_type_code(self, code: str) -> None:
        try:
            self._carve(self.limits.read_code(code))
        except MazeError as error:
            self._news["refusal"] = {"field": "code", "message": str(error)}

    def on_build(self, fields: dict[str, str]) -> None:
        try:
            self._carve(self.limits.read_fields(fields))
        except FieldError as error:
            self._news["refusal"] = {"field": error.field, "message": str(error)}

    def ask_read_file(self, attachment: bytes) -> bool:
        """Begin to open a file. False if it is a picture, which the shell must decode first."""
        if kind := picture_kind(attachment):
            LAB.check_bytes(len(attachment))
            check_area(*picture_size(attachment, kind), LAB)
        else:
            self._open(reading(attachment, LAB))
        return not kind

    def ask_read_pixels(self, width: int, height: int, attachment: bytes) -> None:
        """Begin to open a picture, from its planes of grey, alpha and tint in a row."""
        area = width * height
        grey, alpha, tint = (attachment[n * area : (n + 1) * area] for n in range(3))
        self._open(recognising(Pixels(width, height, grey, alpha, tint), LAB))

    def _open(self, work: Work[Opened]) -> None:
        notes: list[str] = []

        def done(source: Source) -> None:
            self.store.notices += notes
            self._eight_way = source.rule == "both"
            self._adopt(source)
            self._news["eightWay"] = self._eight_way

        self._coming = None
        self._jobs.start("maze", "Reading", sources.opening(work, self.limits, notes), done)

    def _carve(self, recipe: Recipe) -> None:
        if recipe.grid.shape not in self.limits.shapes:
            mode = "lab" if isinstance(recipe.grid, FlatGrid) else "cube"
            self._news["elsewhere"] = {"mode": mode, "code": recipe.code}
            return
        self._coming, self._news["refusal"] = recipe.code, None
        self._jobs.start("maze", "Carving", sources.carving(recipe), self._adopt)

    def _adopt(self, source: Source, walked: Json = None) -> None:
        def measured(found: Statistics) -> None:
            self._news["statistics"] = found._asdict() | {
                "longest_is_exact": found.longest_is_exact
            }

        maze = source.maze
        self._source, self._walk = source, Walk(maze, walked)
        self._jobs.cancel("hint", "show")
        self._jobs.start("statistics", "", measuring(maze), measured)
        self._buffers.clear()
        fields = source.recipe and fields_of(source.recipe)
        sides = self._buffers.add(maze.sides)
        self._news = {
            "maze": {
                "plan": plan_of(maze, self._buffers),
                "sides": sides,
                "fields": fields,
                "rule": source.rule,
            }
        }

    # Long work

    @property
    def _is_changing(self) -> bool:
        return "maze" in self._jobs or "restore" in self._jobs

    def on_work(self) -> None:
        self._jobs.run()
        while self._later and not self._is_changing:
            self._later.pop(0)()

    def on_cancel(self, seed: str) -> None:
        self._jobs.cancel("hint", "show")
        self._later.clear()
        if "maze" in self._jobs:
            self.on_open(None, seed)

    # Shows and walking. What is asked for while a maze is on its way is meant for that maze.

    def on_watch(self, kind: str, algorithm: str) -> None:
        if self._is_changing:
            self._later.append(lambda: self.on_watch(kind, algorithm))
        elif self._source:
            self._drop_hint()
            work = shows.staging(self._source, kind, algorithm, self._diagonal, self._buffers)
            self._jobs.start(
                "show", shows.LABELS[kind], work, lambda show: self._news.update(show=show)
            )

    @property
    def _diagonal(self) -> str:
        source = self._source
        is_on = self._eight_way and source and source.maze.grid.shape == "square"
        return source.rule if source and is_on else "none"

    def on_eight_way(self, on: bool) -> None:
        if on != self._eight_way:
            self._eight_way = on
            self._drop_hint()

    def on_restart(self) -> None:
        if self._walk:
            self._drop_hint()
            self._walk.restart()

    def on_step(self, headings: list[str]) -> None:
        walk, diagonal = self._walk, self._diagonal
        if not walk:
            self._later.append(lambda: self.on_step(headings))
            return
        self._jobs.cancel("hint")
        had_arrived = walk.arrived
        moved = [walk.step(way, diagonal) for way in steps_meant(headings, walk.moves(diagonal))]
        self._news["ways"] = open_ways(walk.moves(diagonal), blocked=not any(moved))
        if walk.arrived and not had_arrived:
            self._news["arrival"] = True

    def on_hint(self) -> None:
        """Show the best route from where the walker stands, or hide it if it is shown."""

        def found(route: "array[int]") -> None:
            self._news["hint"] = self._buffers.add(route.tobytes())

        if self._is_changing:
            self._later.append(self.on_hint)
        elif self._walk and self._walk.hint is None:
            self._jobs.start("hint", "Searching", self._walk.hinting(self._diagonal), found)
        else:
            self._drop_hint()

    def _drop_hint(self) -> None:
        self._jobs.cancel("hint")
        if self._walk:
            self._walk.hint = None

    # Questions

    @property
    def _maze(self) -> Maze:
        if not self._source:
            raise MazeError("There is no maze yet.")
        return self._source.maze

    def ask_buffer(self, number: int) -> bytes | None:
        """None if a later maze has made it stale."""
        return self._buffers.take(number)

    def ask_catalogue(self) -> Json:
        return {
            "shapes": {
                shape: {"sizes": size_fields(shape), "generators": list(generators_for(shape))}
                for shape in self.limits.shapes
            },
            "generators": {name: each.summary for name, each in GENERATORS.items()},
            "searches": {name: each.summary for name, each in SEARCHES.items()},
        }

    def ask_plan(self) -> Plan:
        return plan_of(self._maze, self._buffers)

    def ask_drawable(self) -> str:
        return files.link_for_draw(self._maze)

    def ask_file(self, kind: str, solution: str, seed: int) -> Work[bytes]:
        return files.exporting(self._maze, kind, solution, self._diagonal, seed)

    def ask_sheet(self, paper: str) -> Work[Json]:
        return sheet(self._maze, paper)

    def ask_ready_sheet(self, paper: str) -> Json:
        """A sheet for the browser's own Print, which cannot wait for one."""
        is_small = self._source and self._maze.grid.cells <= READY_SHEET_CELLS
        return finish(sheet(self._maze, paper)) if is_small else None

    # Showing and saving

    def view(self) -> Json:
        view, self._news = self._news, {}
        return view | {"job": self._jobs.view(), "walk": self._walk and self._walk.view()}

    @property
    def busy(self) -> bool:
        return self._jobs.view() is not None

    def snapshot(self) -> Json:
        return {
            "version": SNAPSHOT_VERSION,
            "source": self._source and self._source.stored(),
            "walk": self._walk and self._walk.stored(),
            "coming": self._coming if "maze" in self._jobs else None,
            "eight": self._eight_way,
        }

    def restore(self, snapshot: Json) -> None:
        self._eight_way = snapshot["eight"]
        if snapshot["source"]:
            work = sources.restoring(snapshot["source"], self.limits)
            self._jobs.start(
                "restore", "Restoring", work, lambda s: self._adopt(s, snapshot["walk"])
            )
        if snapshot["coming"]:
            self._carve(self.limits.read_code(snapshot["coming"]))


class LabGame(Explorer):
    limits = MazeLimits(("square", "hex", "triangle", "circle"), longest_side=1000, usual_side=20)


class CubeGame(Explorer):
    limits = MazeLimits(("cube",), longest_side=20, usual_side=6)

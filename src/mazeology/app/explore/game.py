"""The game behind Lab and Cube."""

from collections.abc import Callable

from mazeology.app.explore import bookmarks, files, sources
from mazeology.app.explore.choosing import MazeChooser
from mazeology.app.explore.exploration import Exploration
from mazeology.app.explore.files import FileKind, SolutionStyle
from mazeology.app.explore.form import Catalogue, MazeLimits
from mazeology.app.explore.shows import BufferId, Buffers, ShowKind
from mazeology.app.explore.sources import Source
from mazeology.app.explore.views import ExploreView, Left, MazeNews
from mazeology.app.explore.walk import Walk
from mazeology.app.printout import Paper, Printout
from mazeology.app.save import STEPS_WORTH_PROTECTING
from mazeology.app.schema import Json
from mazeology.app.sheets import ready_sheet, sheet
from mazeology.app.store import Store
from mazeology.maze.errors import MazeError
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, finish

SNAPSHOT_VERSION = 1


class Explorer(MazeChooser):
    """Hands moves and questions to the maze on show.

    What is asked for while a maze is on its way is meant for that maze, and waits for it.
    """

    task_order = ("restore", "maze", "route", "hint", "show", "statistics")

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._buffers = Buffers()
        self._exploration: Exploration | None = None
        self._waiting: list[Callable[[Exploration], None]] = []
        self._left: tuple[Source, Json] | None = None

    @property
    def _maze_on_show(self) -> Maze | None:
        return self._exploration.source.maze if self._exploration else None

    def _adopt(self, source: Source, walked: Json = None) -> None:
        self._note_leaving(is_for_another=True)
        walk = Walk(source.maze, walked)
        self._exploration = Exploration(source, walk, self.tasks, self._buffers)
        self._exploration.set_eight_way(self._eight_way)
        self._news = {"eightWay": self._eight_way} if "eightWay" in self._news else {}

    def _note_leaving(self, is_for_another: bool) -> None:
        """Hold on to what one slip would lose: a walk under way, or a maze that has no code."""
        if shown := self._exploration:
            is_long = shown.walk.steps >= STEPS_WORTH_PROTECTING
            if (is_long and not shown.walk.arrived) or (is_for_another and shown.source.file):
                self._left = shown.source, shown.walk.stored()
            elif is_long:
                self._left = None

    @property
    def _last(self) -> Left | None:
        """What can be gone back to, until the next walk is worth protecting too."""
        if not self._left or self._shown.walk.steps >= STEPS_WORTH_PROTECTING:
            return None
        return "walk" if self._left[0] is self._shown.source else "maze"

    def forget(self) -> None:
        """The walk goes, and so does an opened file, which would otherwise be stored again."""
        self.on_leave()
        self.tasks.cancel("restore")
        self._set_eight_way(False)
        if shown := self._exploration:
            usual = sources.carving(self.limits.fresh("1"))
            self._adopt(finish(usual) if shown.source.file else shown.source)
        self._left = self._silhouette = None

    def _when_settled(self, action: Callable[[Exploration], None]) -> None:
        self._waiting.append(action)
        self._act_if_settled()

    def _act_if_settled(self) -> None:
        if self._exploration and "maze" not in self.tasks and "restore" not in self.tasks:
            while self._waiting:
                self._waiting.pop(0)(self._exploration)

    def work(self) -> None:
        try:
            super().work()
        finally:
            self._act_if_settled()

    # Moves

    def on_cancel(self, seed: str) -> None:
        self._waiting.clear()
        if self._exploration:
            self._exploration.cancel()
        if "maze" in self.tasks:
            self.on_open(None, seed)

    def on_leave(self) -> None:
        """Another mode is opened: stop all work that the player would no longer see."""
        self._waiting.clear()
        self.tasks.cancel("maze", "route", "hint", "show")

    def on_watch(self, kind: ShowKind, algorithm: str = "bfs") -> None:
        self._when_settled(lambda exploration: exploration.watch(kind, algorithm))

    def on_hint(self) -> None:
        self._when_settled(Exploration.toggle_hint)

    def on_step(self, headings: list[str]) -> None:
        if self._exploration:
            self._exploration.step(headings)
        else:
            self._when_settled(lambda exploration: exploration.step(headings))

    def on_swipe(self, x: float, y: float) -> None:
        if self._exploration:
            self._exploration.swipe(x, y)

    def on_walk_to(self, cell: int, beside: int | None = None) -> None:
        if self._exploration:
            self._exploration.walk_to(cell, beside)

    def on_restart(self) -> None:
        if self._exploration:
            self._note_leaving(is_for_another=False)
            self._exploration.restart()

    def on_undo(self) -> None:
        """Go back to the walk, or the file, that a restart or another maze has just replaced."""
        if self._left and self._last:
            (source, walked), self._left = self._left, None
            self.tasks.cancel("maze")
            if source is self._shown.source:
                self._shown.restart(walked)
            else:
                self._adopt(source, walked)

    def on_eight_way(self, on: bool) -> None:
        if self._exploration and on != self._eight_way:
            self._exploration.set_eight_way(on)
        self._eight_way = on

    # Questions

    @property
    def _shown(self) -> Exploration:
        if not self._exploration:
            raise MazeError("There is no maze yet.")
        return self._exploration

    def ask_buffer(self, number: BufferId) -> bytes | Work[bytes] | None:
        """None if a later maze has made it stale."""
        return self._buffers.take(number)

    def ask_catalogue(self) -> Catalogue:
        return self.limits.catalogue()

    def ask_drawable(self) -> str:
        return files.link_for_draw(self._shown.source.maze)

    def ask_file(self, kind: FileKind, solution: SolutionStyle, seed: int) -> Work[bytes]:
        return files.exporting(self._shown.source.maze, kind, solution, self._shown.diagonal, seed)

    def ask_sheet(self, paper: Paper) -> Work[Printout]:
        return sheet(self._shown.source.maze, paper)

    def ask_ready_sheet(self, paper: Paper) -> Work[Printout | None]:
        """A page for the browser's own Print, which cannot wait for one."""
        maze = self._maze_on_show
        return (yield from ready_sheet(maze, paper)) if maze else None

    # Showing and saving

    def view(self) -> ExploreView:
        news, self._news = self._news, {}
        shown = self._exploration
        maze_news: MazeNews = shown.take_news() if shown else {}
        bookmark = bookmarks.write(shown.source, shown.walk, self._eight_way) if shown else None
        task = self.tasks.view()
        return {**news, **maze_news, "task": task, "bookmark": bookmark, "last": self._last}

    @property
    def busy(self) -> bool:
        return bool(self.tasks)

    def snapshot(self) -> Json:
        exploration = self._exploration
        return {
            "version": SNAPSHOT_VERSION,
            "source": exploration and exploration.source.stored(),
            "walk": exploration and exploration.walk.stored(),
            "coming": self._coming if "maze" in self.tasks else None,
            "eight": self._eight_way,
        }

    def restore(self, snapshot: Json) -> None:
        self._eight_way = snapshot["eight"]
        if snapshot["source"]:
            work = sources.restoring(snapshot["source"], self.limits)
            self.tasks.start(
                "restore", "Restoring", work, lambda s: self._adopt(s, snapshot["walk"])
            )
        if snapshot["coming"]:
            self._choose(self.limits.reading_code(snapshot["coming"]), self._refuse)


class LabGame(Explorer):
    limits = MazeLimits("lab", longest_side=1000, usual_side=20)


class CubeGame(Explorer):
    limits = MazeLimits("cube", longest_side=20, usual_side=6)

"""Choosing the maze to explore: by a link, a code, the form's fields or a file."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Literal

from mazeology.app.explore import bookmarks, sources
from mazeology.app.explore.form import Fields, MazeLimits, mode_for
from mazeology.app.explore.sources import Source
from mazeology.app.explore.views import ChoiceNews
from mazeology.app.game import FieldError, Game
from mazeology.app.schema import Json
from mazeology.app.store import Store
from mazeology.maze.errors import MazeError
from mazeology.maze.generators import Recipe
from mazeology.maze.model import Maze
from mazeology.maze.outlines import Silhouette, reading_silhouette
from mazeology.maze.work import Work, stage

_LONGEST_NAME = 100
_NOT_KEPT = "The maze that you had open could not be kept. Here is a fresh one."
_WALK_NOT_KEPT = "Your walk through this maze could not be read, so you are back at the start."


def _parameters(text: str) -> dict[str, str]:
    """Those of a link, less any full stop after it. Anything else is taken for a code."""
    found = re.findall(r"[?&](maze|file|diagonal)=([\w.-]*[\w-])", text)
    return dict(found) or {"maze": text}


class MazeChooser(Game, ABC):
    """The moves that ask for a maze. The task `maze` carves or reads it, and then it is adopted."""

    limits: ClassVar[MazeLimits]

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._news: ChoiceNews = {}
        self._coming: str | None = None
        self._eight_way = False
        self._silhouette: Silhouette | None = None

    @property
    @abstractmethod
    def _maze_on_show(self) -> Maze | None: ...

    @abstractmethod
    def _adopt(self, source: Source, walked: Json = None) -> None:
        """Put a maze on show."""

    @abstractmethod
    def on_eight_way(self, on: bool) -> None: ...

    def on_open(self, code: str | None, seed: str, bookmark: str = "") -> None:
        """Follow a link. Without a valid code, and with no maze to stay on, take a fresh one."""
        maze = self._maze_on_show
        can_stay = maze or "restore" in self.tasks

        def fall_back(error: MazeError | None = None) -> None:
            if error:
                instead = "" if can_stay else " Here is a fresh maze instead."
                self.store.notices.append(f"{error}{instead}")
            if can_stay:
                self._stay()
            else:
                self._carve(self.limits.fresh(seed))

        if code is None or (maze and code == maze.code):
            fall_back()
        else:
            self._choose(self.limits.reading_code(code), fall_back, bookmark)

    def on_resume(self, bookmark: str, file: str | None, seed: str) -> None:
        """Go back to the maze of the last visit, unless another has been asked for since."""
        kept = bookmarks.read(bookmark)

        def restoring() -> Work[Source]:
            try:
                return (yield from sources.restoring(kept | {"file": file or ""}, self.limits))
            except MazeError:
                self.store.notices.append(_NOT_KEPT)
                kept.update(trail=[], steps=0)
                return (yield from sources.carving(self.limits.fresh(seed)))

        if not self._maze_on_show and not self.tasks:
            self._set_eight_way(kept["eight"])
            self._coming = kept.get("code")
            self._bring("Restoring", restoring(), kept)

    def on_type_code(self, code: str) -> None:
        """Take a code, or a link to a maze. An emptied field asks for nothing."""
        if not code.strip():
            self._stay()
            return
        given = _parameters(code)
        if "file" in given:
            self.on_take(None, given["file"], "either")
            return

        def reading() -> Work[Recipe]:
            recipe = yield from self.limits.reading_code(given.get("maze", code))
            if given.get("maze") != code and self.limits.shows(recipe.grid):
                self._set_eight_way(given.get("diagonal") == "1")
            return recipe

        self._choose(reading(), self._refuse)

    def on_build(self, fields: Fields) -> None:
        self._choose(self.limits.reading_fields(fields, self._silhouette), self._refuse)

    def ask_silhouette(self, width: int, height: int, attachment: bytes) -> Work[None]:
        """Hand over the picture that the outline "picture" means, as planes of grey and alpha."""
        area = width * height
        grey, alpha = attachment[:area], attachment[area : 2 * area]
        self._silhouette = yield from reading_silhouette(width, height, grey, alpha)

    def on_open_file(self) -> None:
        """Old journals may hold this move. The file that it opened was never in them."""

    def on_take(
        self, code: str | None, file: str | None, rule: Literal["either", "both"], name: str = ""
    ) -> None:
        """Show the maze of a file that the `opening` game has read: by its code, or packed."""
        self._coming = None
        stored = {"code": code, "file": file or "", "rule": rule, "name": name[:_LONGEST_NAME]}
        work = sources.restoring(stored, self.limits)
        self.tasks.start("maze", "Reading", work, self._adopt_file)

    def _adopt_file(self, source: Source) -> None:
        self._adopt(source)
        if source.rule == "both" and not self._eight_way:
            self._set_eight_way(True)
            self.store.notices.append("Eight-way movement is now on, as this kind of map expects.")

    def _set_eight_way(self, on: bool) -> None:
        self.on_eight_way(on)
        self._news["eightWay"] = on

    def _stay(self) -> None:
        self.tasks.cancel("maze")
        self._news["stays"] = True

    def _refuse(self, error: MazeError) -> None:
        field = error.field if isinstance(error, FieldError) else "code"
        self._news["refusal"] = {"field": field, "message": str(error)}

    def _choose(
        self, reading: Work[Recipe], refuse: Callable[[MazeError], None], bookmark: str = ""
    ) -> None:
        """Carve a recipe once it has been read. Only an outline takes more than one slice."""

        def trying() -> Work[Recipe | MazeError]:
            try:
                return (yield from reading)
            except MazeError as error:
                return error

        def done(outcome: Recipe | MazeError) -> None:
            if isinstance(outcome, MazeError):
                refuse(outcome)
            else:
                self._carve(outcome, bookmark)

        try:
            next(work := trying())
        except StopIteration as stop:
            done(stop.value)
        else:
            self._coming = None
            self.tasks.start("maze", "Shaping", work, done)

    def _carve(self, recipe: Recipe, bookmark: str = "") -> None:
        maze, code = self._maze_on_show, recipe.code if recipe.has_code else None
        if not self.limits.shows(recipe.grid):
            self._news["elsewhere"] = {"mode": mode_for(type(recipe.grid)), "code": recipe.code}
        elif maze and code and maze.code == code:
            self._stay()
        else:
            self._coming, self._news["refusal"] = code, None
            self._bring("Carving", sources.carving(recipe), bookmarks.read(bookmark))

    def _bring(self, label: str, work: Work[Source], bookmark: Json) -> None:
        """Start on a maze, and then on the walk through it that a bookmark holds."""

        def bringing() -> Work[tuple[Source, Json]]:
            share = 0.9 if bookmark["trail"] else 1
            source = yield from stage(work, 0, share)
            walked = yield from stage(bookmarks.retracing(bookmark, source), share, 1)
            if bookmark["steps"] and not walked:
                self.store.notices.append(_WALK_NOT_KEPT)
            return source, walked

        self.tasks.start("maze", label, bringing(), lambda both: self._adopt(*both))

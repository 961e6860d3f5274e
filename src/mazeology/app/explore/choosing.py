"""Choosing the maze to explore: by a link, a code, the form's fields or a file."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal

from mazeology.app.explore import sources
from mazeology.app.explore.form import Fields, MazeLimits, mode_for
from mazeology.app.explore.headers import picture_size
from mazeology.app.explore.sources import Source
from mazeology.app.explore.views import ChoiceNews
from mazeology.app.game import FieldError, Game
from mazeology.app.store import Store
from mazeology.formats.opened import LAB, Opened
from mazeology.formats.pixels import Pixels, check_area, colour, recognising
from mazeology.formats.reading import picture_kind, reading
from mazeology.maze.errors import MazeError
from mazeology.maze.generators import Recipe
from mazeology.maze.model import Maze
from mazeology.maze.work import Work

SHARED_CONSTANTS = {
    "MOST_FILE_BYTES": LAB.bytes,
    "GREY_WEIGHTS": colour.GREY_WEIGHTS,
    "TINT_BIAS": colour.TINT_BIAS,
    "TINT_SHIFT": colour.TINT_SHIFT,
}


class MazeChooser(Game, ABC):
    """The moves that ask for a maze. The task `maze` carves or reads it, and then it is adopted."""

    limits: ClassVar[MazeLimits]

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._news: ChoiceNews = {}
        self._coming: str | None = None
        self._file: Work[Opened] | None = None
        self._eight_way = False

    @property
    @abstractmethod
    def _maze_on_show(self) -> Maze | None: ...

    @abstractmethod
    def _adopt(self, source: Source) -> None:
        """Put a maze on show."""

    def on_open(self, code: str | None, seed: str) -> None:
        """Follow a link. Without a valid code, and with no maze to stay on, take a fresh one."""
        maze = self._maze_on_show
        can_stay = maze or "restore" in self.tasks
        try:
            if code is not None and not (maze and code == maze.code):
                self._carve(self.limits.read_code(code))
                return
        except MazeError as error:
            self.store.notices.append(
                f"{error}{'' if can_stay else ' Here is a fresh maze instead.'}"
            )
        if can_stay:
            self.tasks.cancel("maze")
            self._news["stays"] = True
        else:
            self._carve(self.limits.fresh(seed))

    def on_type_code(self, code: str) -> None:
        try:
            self._carve(self.limits.read_code(code))
        except MazeError as error:
            self._news["refusal"] = {"field": "code", "message": str(error)}

    def on_build(self, fields: Fields) -> None:
        try:
            self._carve(self.limits.read_fields(fields))
        except FieldError as error:
            self._news["refusal"] = {"field": error.field, "message": str(error)}

    def ask_read_file(self, attachment: bytes) -> bool:
        """Hand over a file, since moves hold no bytes. False for a picture, yet to be decoded."""
        if kind := picture_kind(attachment):
            LAB.check_bytes(len(attachment))
            check_area(*picture_size(attachment, kind), LAB)
        else:
            self._file = reading(attachment, LAB)
        return not kind

    def ask_read_pixels(self, width: int, height: int, attachment: bytes) -> None:
        """Hand over a picture, as its planes of grey, alpha and tint in a row."""
        area = width * height
        grey, alpha, tint = (attachment[n * area : (n + 1) * area] for n in range(3))
        self._file = recognising(Pixels(width, height, grey, alpha, tint), LAB)

    def on_open_file(self) -> None:
        """Open the file that was handed over, unless a crash has lost it."""
        notes: list[str] = []

        def done(source: Source) -> None:
            self.store.notices += notes
            self._eight_way = source.rule == "both"
            self._adopt(source)
            self._news["eightWay"] = self._eight_way

        if self._file:
            work = sources.opening(self._file, self.limits, notes)
            self._file = self._coming = None
            self.tasks.start("maze", "Reading", work, done)

    def on_take(self, code: str | None, file: str | None, rule: Literal["either", "both"]) -> None:
        """Show the maze of a file that the `opening` game has read: by its code, or packed."""

        def done(source: Source) -> None:
            self._eight_way |= source.rule == "both"
            self._adopt(source)
            self._news["eightWay"] = self._eight_way

        self._coming = None
        work = sources.restoring({"code": code, "file": file or "", "rule": rule}, self.limits)
        self.tasks.start("maze", "Reading", work, done)

    def _carve(self, recipe: Recipe) -> None:
        if not self.limits.shows(recipe.grid):
            self._news["elsewhere"] = {"mode": mode_for(type(recipe.grid)), "code": recipe.code}
            return
        self._coming, self._news["refusal"] = recipe.code, None
        self.tasks.start("maze", "Carving", sources.carving(recipe), self._adopt)

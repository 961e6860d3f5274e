"""What Lab and Cube tell the shell. A view holds only what is new since the last."""

from typing import Literal, TypedDict

from mazeology.app.explore.files import FileChoice
from mazeology.app.explore.form import ExploreMode, Fields
from mazeology.app.explore.plan import Plan
from mazeology.app.explore.shows import BufferId, FilmShow, HeatShow
from mazeology.app.explore.walk import WalkView
from mazeology.app.tasks import TaskView

Diagonals = Literal["never", "optional", "always"]
"""Whether a maze is walked with diagonal keys. Where it is optional, eight-way movement decides."""


class MazeView(TypedDict):
    """A new maze. One from a file has no `fields`.

    `size` and `costs`, which are those of eight-way movement, are in words.
    """

    plan: Plan
    sides: BufferId
    fields: Fields | None
    size: str
    diagonals: Diagonals
    costs: str
    layers: int
    goalLayer: int
    files: list[FileChoice]


class StatisticsView(TypedDict):
    solutionLength: int | None
    deadEnds: int
    junctions: int
    loops: int
    longestPath: int
    longestIsExact: bool


class FieldRefusal(TypedDict):
    field: str
    message: str


class Elsewhere(TypedDict):
    """A code, and the other mode that shows its maze."""

    mode: ExploreMode
    code: str


class ChoiceNews(TypedDict, total=False):
    """What came of asking for a maze.

    `stays` says that the maze on show is kept, and a `refusal` of None withdraws the last one.
    `eightWay` is given when a file has set it.
    """

    stays: bool
    elsewhere: Elsewhere
    refusal: FieldRefusal | None
    eightWay: bool


class MazeNews(TypedDict, total=False):
    """What has happened in the maze on show.

    `hint` holds a route's cells. `ways` names the open ways after a step, and `arrival` says that
    the step was the first to reach the goal.
    """

    maze: MazeView
    walk: WalkView
    statistics: StatisticsView
    show: FilmShow | HeatShow
    hint: BufferId
    ways: str
    arrival: bool


class ExploreView(ChoiceNews, MazeNews):
    task: TaskView | None

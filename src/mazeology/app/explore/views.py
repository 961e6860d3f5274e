"""What Lab and Cube tell the shell. A view holds only what is new since the last."""

from typing import Literal, TypedDict

from mazeology.app.explore.files import FileChoice
from mazeology.app.explore.form import ExploreMode, Fields
from mazeology.app.explore.plan import Plan
from mazeology.app.explore.shows import BufferId, FilmShow, HeatShow
from mazeology.app.explore.walk import WalkView
from mazeology.app.tasks import TaskView

Left = Literal["walk", "maze"]
Diagonals = Literal["never", "optional", "always"]
"""Whether a maze is walked with diagonal keys. Where it is optional, eight-way movement decides."""


class MazeView(TypedDict):
    """A new maze. One from a file has a `name` in place of `fields`.

    `size` and `costs`, which are those of eight-way movement, are in words. `key` names its
    bookmark, and `file` is what must be stored beside that if it has no code.
    """

    plan: Plan
    sides: BufferId
    fields: Fields | None
    name: str
    key: str
    file: BufferId | None
    size: str
    diagonals: Diagonals
    costs: str
    layers: int
    goalLayer: int
    files: list[FileChoice]


class StatisticsView(TypedDict):
    """With `isEightWay`, the solution has diagonals. The other figures never do."""

    solutionLength: int | None
    isEightWay: bool
    decisions: int | None
    wastedSteps: int | None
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
    `eightWay` is given when a file, a link or a bookmark has set it.
    """

    stays: bool
    elsewhere: Elsewhere
    refusal: FieldRefusal | None
    eightWay: bool


class MazeNews(TypedDict, total=False):
    """What has happened in the maze on show.

    `hint` holds a route's cells. `ways` names the open ways after a step, and `arrival` says that
    the step was the first to reach the goal. `unreachable` says that no way leads to a cell that
    was tapped, and `blocked` names a heading in which no step could be taken.
    """

    maze: MazeView
    walk: WalkView
    statistics: StatisticsView
    show: FilmShow | HeatShow
    hint: BufferId
    ways: str
    blocked: str
    arrival: bool
    unreachable: bool


class ExploreView(ChoiceNews, MazeNews):
    """`last` names what has just been left, while it can be gone back to."""

    last: Left | None
    task: TaskView | None
    bookmark: str | None

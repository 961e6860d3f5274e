"""What Draw sends to the shell. Lengths are in cells."""

from typing import Literal, NotRequired, TypedDict

from mazeology.maze.grid import Point

Status = Literal["idle", "on-track", "off-track", "dead-end", "solved", "auto-solved"]
Tone = Literal["on-track", "off-track", "dead-end", "solved", "note", "wrong", "spare"]


class MazeView(TypedDict):
    code: str | None
    file: str | None
    """What stands in a link for a maze that has no code."""
    shape: str
    """The shape of its cells."""
    outline: str
    """The name of the outline that New keeps, or nothing."""
    border: str | None
    """The path data of the walls that are drawn heavier."""
    extent: Point
    start: Point
    goals: list[Point]
    path: str | None
    """The walls as path data, or None if the page is showing them already."""
    walls: str | None
    """The packed walls of a square maze, for its link."""
    level: str | None
    day: str | None
    isDetour: bool
    """Whether New goes back to the shape and level last chosen, as after the daily maze."""


class PieceChange(TypedDict):
    """A piece of line keeps its first `keep` points, and gains those in `add`, as x, y, x, y…"""

    name: str
    tone: Tone
    keep: int
    add: list[float]


class InkChanges(TypedDict):
    fresh: bool
    gone: list[str]
    changed: list[PieceChange]


class Hand(TypedDict):
    path: str
    times: list[float]
    """The share of the time gone when the pen passes each of a row of evenly spaced points."""
    duration: float


class Result(TypedDict):
    time: int
    accuracy: float
    goal: Point
    """The goal that was reached."""
    toBeat: int | None
    """The record, if this solve was too slow to take it."""
    remarks: list[str]


class Confirmation(TypedDict):
    title: str
    warning: str
    verb: str


class BoardView(TypedDict):
    status: Status
    message: str
    ink: InkChanges
    fork: Point | None
    tip: Point | None
    pointTo: Point | None
    """Where to carry on from, while the latest ink is only a note."""
    canRedo: bool
    canExport: bool
    result: Result | None
    auto: int | None
    """The seed of the amber line, if there is one. Its `hand` is sent once, as the `maze` is."""
    hand: NotRequired[Hand]
    maze: NotRequired[MazeView]


class DrawView(BoardView):
    ways: str
    canResume: bool
    offered: str | None
    """The name of the drawing that Resume would open."""
    question: Confirmation | None
    """What the player must agree to before Solve goes ahead. It is sent once."""


class OutlineChoices(TypedDict):
    outlines: list[tuple[str, str, str]]
    """Each one's name, its label, and its path data in a box of 100 by 100."""
    shapes: list[str]


class BestTimes(TypedDict, total=False):
    hinted: int
    plain: int


class Records(TypedDict):
    best: dict[str, BestTimes]
    """By level."""
    others: dict[str, dict[str, BestTimes]]
    """By shape, and then by level."""
    tricky: dict[str, dict[str, BestTimes]]
    """The same for Tricky mazes."""
    streak: int
    today: str

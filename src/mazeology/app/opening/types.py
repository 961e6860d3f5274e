"""What the page and the opening game say to each other.

Places and lengths are in the pixels of the picture as it is shown, whatever its crop.
"""

from typing import Literal, TypedDict

Mode = Literal["draw", "lab", "cube"]
Place = tuple[float, float]
Rectangle = tuple[int, int, int, int]
"""Left, top, right and bottom."""


class Found(TypedDict):
    """A maze, by its `code` or as a packed `file`, and the mode that can show it.

    If that is not the mode that was asked for, `objection` says why.
    """

    mode: Mode
    code: str | None
    file: str | None
    rule: Literal["either", "both"]
    notes: list[str]
    objection: str | None


class Symbol(TypedDict):
    """A character or a number in a file, how often it occurs, and its likeliest meaning."""

    text: str
    label: str
    count: int
    meaning: str


class LegendForm(TypedDict):
    """What to ask about a file's symbols. `sample` is its top left corner."""

    question: str
    symbols: list[Symbol]
    meanings: list[str]
    sample: list[list[str]]


class PictureFile(TypedDict):
    """A file for the browser to decode, and what to say if it cannot."""

    isVector: bool
    failure: str


class Contents(TypedDict, total=False):
    """A file holds one of these."""

    maze: Found
    legend: LegendForm
    picture: PictureFile


class Scaling(TypedDict):
    """The size and the paper for a picture's working copy.

    With `triesExact`, the exact reader is to be given the picture at its own size first.
    """

    size: tuple[int, int]
    paper: Literal["white", "black"]
    triesExact: bool


class Stroke(TypedDict):
    """A line of the pen, which adds wall, or of the eraser."""

    points: list[Place]
    radius: float
    wall: bool


class Edits(TypedDict):
    """All that the user has changed. None leaves a choice to the reader."""

    ink: int
    lightWalls: bool | None
    strokes: list[Stroke]
    start: Place | None
    goal: Place | None


Status = Literal["no-maze", "no-start", "no-goal", "not-joined", "doubtful", "joined", "too-large"]


class WallsView(TypedDict):
    """Where the maze lies, and the sizes that suit it. `version` changes with its overlay."""

    version: int
    box: Rectangle
    corridor: float
    pen: float
    eraser: float
    light: bool


class ReviewView(TypedDict):
    status: Status
    message: str
    detail: str
    canPlay: bool
    walls: WallsView | None
    start: Place | None
    goal: Place | None
    doubts: list[Place]

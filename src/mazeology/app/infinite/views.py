"""What Infinite gives the shell. Seeds and coordinates are text: JavaScript would round them."""

from typing import NotRequired, TypedDict

from mazeology.app.save.infinite import MOST_JOURNEYS
from mazeology.infinite.world import GIANT_LEVELS, STEPS, ZONE_SIDE
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST

SHARED_CONSTANTS = {
    "MOST_JOURNEYS": MOST_JOURNEYS,
    "SIDE": ZONE_SIDE,
    "GIANT_DIGITS": len(str(ZONE_SIDE**GIANT_LEVELS - 1)),
    "STEPS": [STEPS[side] for side in sorted(STEPS)],
    "OPEN": {"north": 1 << NORTH, "east": 1 << EAST, "south": 1 << SOUTH, "west": 1 << WEST},
}


class MazeName(TypedDict):
    seed: str
    giant: bool


class Waypoint(TypedDict):
    """A cell, and the steps that were taken to it."""

    x: str
    y: str
    steps: int


class PositionRecord(MazeName, Waypoint):
    """A position as it is saved and shown, with the name of its journey."""

    name: str


class JourneyList(TypedDict):
    """The latest comes first. `current` is the place in the list of the one that is on show."""

    journeys: list[PositionRecord]
    current: int | None


class Preferences(TypedDict):
    """The notch of autopilot's slider, and whether the route is shown."""

    speed: int
    route: bool


class Arrival(TypedDict):
    """The walker has jumped. With `look`, the camera goes to that cell and not to the walker."""

    zoom: float
    look: NotRequired[tuple[str, str]]


class FieldRefusal(TypedDict):
    field: str
    reason: str


class InfiniteEvents(TypedDict, total=False):
    """What has happened since the last view. `left` is the time to Giant's exit, in words."""

    arrival: Arrival
    preferences: Preferences
    refusal: FieldRefusal
    walked: bool
    blocked: bool
    left: str


class InfiniteView(PositionRecord, InfiniteEvents):
    """The maze is 10 ** `digits` wide. `solved` is at Giant's exit, however it was reached."""

    digits: int
    solved: bool
    ways: str


class RouteView(TypedDict):
    """The route's cells in a zone, and the sides by which it comes and goes."""

    path: list[int]
    wayIn: int | None
    wayOut: int | None


class LegStart(TypedDict):
    """A leg's zone, the steps `before` its first cell, and in Giant about how many are `ahead`."""

    zone: tuple[str, str]
    before: int
    ahead: float | None


class LegView(TypedDict):
    """The way across one zone, and where the `next` leg begins, if there is one.

    `unused` has a "1" for each cell that the search reached and the route does not use.
    """

    start: LegStart
    path: list[int]
    wayOut: int | None
    unused: str
    next: Waypoint | None


class ScaleView(TypedDict):
    length: str
    likeness: str

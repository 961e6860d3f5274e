"""One picture under review: its walls and ends as the user's edits leave them."""

from math import dist
from typing import NamedTuple

from mazeology.app.opening.frame import Frame
from mazeology.app.opening.readings import ExactReading, Joined, PhotoReading
from mazeology.app.opening.types import Edits, Place, ReviewView, Status, WallsView
from mazeology.formats.opened import Opened
from mazeology.formats.photo import INK_STEPS, Adjustments, Mend, NoMazeError, Photo, PhotoReader
from mazeology.maze.errors import MazeError
from mazeology.maze.work import Work, stage

SHARED_CONSTANTS = {"INK_STEPS": INK_STEPS}

_WORDS: dict[Status, tuple[str, str]] = {
    "no-maze": ("No maze was found in that picture.", "If there is one, use Adjust to crop to it."),
    "no-start": ("Where does the maze start?", "Tap or click there to place the dot."),
    "no-goal": ("Where does the maze end?", "Tap or click there to place the ring."),
    "not-joined": (
        "The dot and the ring are not joined.",
        "Move them, or use Adjust to mend a wall.",
    ),
    "doubtful": ("The dot and the ring are joined, but check what is circled.", ""),
    "joined": ("The dot and the ring are joined.", "Drag them if they are in the wrong places."),
}
_TOO_CLOSE = "The dot and the ring are in the same place.", "Drag one of them away."

Reading = PhotoReading | ExactReading


class _Outcome(NamedTuple):
    edits: Edits
    view: ReviewView
    reading: Reading | None


class Review:
    """The exact reader's maze, if there is one, stands until the walls are edited."""

    def __init__(self, frame: Frame, photo: Photo, exact: Opened | None) -> None:
        self._frame, self._reader = frame, PhotoReader(photo)
        self._readings: dict[Adjustments, Reading | None] = {}
        self._exact = None
        if exact and exact.lattice:
            self._exact = ExactReading.of(exact, exact.lattice, frame, photo.green)
        self._latest: _Outcome | None = None
        self._version = 0

    def viewing(self, edits: Edits) -> Work[ReviewView]:
        return (yield from self._applying(edits)).view

    def overlay(self) -> bytes | None:
        """The walls of the latest view."""
        return self._latest.reading.overlay() if self._latest and self._latest.reading else None

    def building(self, edits: Edits) -> Work[Opened]:
        _, view, reading = yield from stage(self._applying(edits), 0, 0.1)
        if not (reading and view["canPlay"]):
            raise MazeError(view["message"])
        return (yield from stage(reading.building(), 0.1, 1))

    def _applying(self, edits: Edits) -> Work[_Outcome]:
        if self._latest and self._latest.edits == edits:
            return self._latest
        reading = yield from stage(self._reading(edits), 0, 0.85)
        if reading is None:
            self._latest = _Outcome(edits, _view("no-maze"), None)
            return self._latest
        start = self._working(edits["start"]) or reading.start
        goal = self._working(edits["goal"]) or reading.goal
        if start and goal:
            joined = yield from stage(reading.joining(start, goal), 0.85, 1)
            reading, start, goal = joined.reading, joined.reading.start, joined.reading.goal
            view = self._verdict(joined, is_guess=not (edits["start"] or edits["goal"]))
        else:
            view = _view("no-goal" if start else "no-start")
        view["start"] = start and self._frame.to_picture(start)
        view["goal"] = goal and self._frame.to_picture(goal)
        view["walls"] = self._walls_view(reading)
        self._latest = _Outcome(edits, view, reading)
        return self._latest

    def _working(self, place: Place | None) -> Place | None:
        """An end that has been cropped away counts for nothing."""
        return self._frame.to_working(place) if place and self._frame.holds(place) else None

    def _reading(self, edits: Edits) -> Work[Reading | None]:
        frame = self._frame
        mends = tuple(
            Mend(tuple(map(frame.to_working, s["points"])), s["radius"] * frame.scale, s["wall"])
            for s in edits["strokes"]
        )
        ink = max(-INK_STEPS, min(INK_STEPS, edits["ink"]))
        adjustments = Adjustments(ink=ink, light_walls=edits["lightWalls"], mends=mends)
        exact = self._exact
        if exact and not (ink or mends) and edits["lightWalls"] in (None, exact.is_light):
            return exact
        if adjustments not in self._readings:
            try:
                walls = yield from self._reader.finding_walls(adjustments)
            except NoMazeError:
                self._readings = {adjustments: None}
            else:
                # Mending a clean picture's wall is no reason to lose its ends.
                ends = exact or walls
                self._readings = {adjustments: PhotoReading(walls, ends.start, ends.goal)}
        return self._readings[adjustments]

    def _verdict(self, joined: Joined, *, is_guess: bool) -> ReviewView:
        reading, has_route, doubts = joined
        view = _view("not-joined" if not has_route else "doubtful" if doubts else "joined")
        view["doubts"] = [self._frame.to_picture(doubt.at) for doubt in doubts]
        start, goal, corridor = reading.start, reading.goal, reading.measures[1]
        if has_route and start and goal and dist(start, goal) < corridor / 2:
            view = _view("not-joined")
            view["message"], view["detail"] = _TOO_CLOSE
        elif doubts:
            view["detail"] = doubts[0].reason
        elif has_route and is_guess and reading.notes:
            view["detail"] = reading.notes[-1]
        return view

    def _walls_view(self, reading: Reading) -> WallsView:
        before = self._latest and self._latest.reading
        if not before or before.source is not reading.source:
            self._version += 1
        box, corridor, wall = reading.measures
        scale = self._frame.scale
        return {
            "version": self._version,
            "box": self._frame.box_to_picture(box),
            "corridor": corridor / scale,
            "pen": max(1.0, wall / 2) / scale,
            "eraser": max(2.0, 0.35 * corridor) / scale,
            "light": reading.is_light,
        }


def _view(status: Status) -> ReviewView:
    message, detail = _WORDS[status]
    return {
        "status": status,
        "message": message,
        "detail": detail,
        "canPlay": status in ("joined", "doubtful"),
        "walls": None,
        "start": None,
        "goal": None,
        "doubts": [],
    }

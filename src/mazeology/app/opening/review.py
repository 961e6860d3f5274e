"""One picture under review: its walls and ends as the user's edits leave them."""

from contextlib import suppress
from dataclasses import replace
from math import dist
from typing import NamedTuple

from mazeology.app.opening.frame import Frame
from mazeology.app.opening.readings import ExactReading, Joined, PhotoReading
from mazeology.app.opening.types import Edits, Mode, Place, ReviewView, Status, WallsView
from mazeology.draw.graph import MAX_CELLS
from mazeology.formats.opened import Opened
from mazeology.formats.photo import INK_STEPS, Adjustments, Mend, NoMazeError, Photo, PhotoReader
from mazeology.maze.errors import MazeError
from mazeology.maze.work import Work, stage

SHARED_CONSTANTS = {"INK_STEPS": INK_STEPS}

_WORDS: dict[Status, tuple[str, str]] = {
    "no-maze": (
        "No maze was found in that picture.",
        "If there is one, tap its start, or crop to it.",
    ),
    "no-start": ("Where does the maze start?", "Tap or click there to place the dot."),
    "no-goal": ("Where does the maze end?", "Tap or click there to place the ring."),
    "not-joined": (
        "The dot and the ring are not joined.",
        "Move them, or use Adjust to mend a wall.",
    ),
    "doubtful": ("Joined, but check what is circled.", ""),
    "joined": ("The dot and the ring are joined.", "Drag them if they are in the wrong places."),
    "too-large": ("This maze is too large to draw on.", "Lab can show it and solve it."),
}
_TOO_CLOSE = "The dot and the ring are in the same place.", "Drag one of them away."
# A photo's cells are estimated. A maze that is nearer the limit than this is judged on Play.
_SURELY_TOO_MANY = 1.6 * MAX_CELLS
# An end that is so many corridors outside the maze may mean another maze in the picture.
_ASTRAY = 2

Reading = PhotoReading | ExactReading


class _Outcome(NamedTuple):
    edits: Edits
    view: ReviewView
    reading: Reading | None


class Review:
    """The exact reader's maze, if there is one, stands until the walls are edited."""

    def __init__(self, frame: Frame, photo: Photo, exact: Opened | None, mode: Mode) -> None:
        self._frame, self._reader, self._mode = frame, PhotoReader(photo), mode
        self._readings: dict[Adjustments, PhotoReading | None] = {}
        self._exact = None
        if exact and exact.lattice:
            self._exact = ExactReading.of(exact, exact.lattice, frame, photo.green)
        self._latest: _Outcome | None = None
        self._focus: Place | None = None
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
        reading = yield from stage(self._aiming(edits), 0, 0.85)
        if reading is None:
            self._latest = _Outcome(edits, _view("no-maze"), None)
            return self._latest
        ends = self._ends(edits)
        if self._focus:
            ends = [end if end and _is_beside(reading, end) else None for end in ends]
        start, goal = ends[0] or reading.start, ends[1] or reading.goal
        if start and goal:
            joined = yield from stage(reading.joining(start, goal), 0.85, 1)
            reading, start, goal = joined.reading, joined.reading.start, joined.reading.goal
            view = self._verdict(joined, is_guess=not any(ends))
        else:
            view = _view("no-goal" if start else "no-start")
        view["start"] = start and self._frame.to_picture(start)
        view["goal"] = goal and self._frame.to_picture(goal)
        view["walls"] = self._walls_view(reading)
        self._latest = _Outcome(edits, view, reading)
        return self._latest

    def _ends(self, edits: Edits) -> list[Place | None]:
        """The start and the goal that the user has placed, unless they have been cropped away."""
        frame, ends = self._frame, (edits["start"], edits["goal"])
        return [frame.to_working(end) if end and frame.holds(end) else None for end in ends]

    def _aiming(self, edits: Edits) -> Work[Reading | None]:
        """The maze on show, unless an end has just been put on another."""
        ends = self._ends(edits)
        before = self._ends(self._latest.edits) if self._latest else []
        if not any(ends):
            self._focus = None
        placed = [end for end in ends if end]
        moved = min(placed, key=before.__contains__) if placed and ends != before else None
        reading = yield from stage(self._reading(edits, self._focus), 0, 0.2 if moved else 1)
        if moved and not (reading and _is_beside(reading, moved)):
            other = yield from stage(self._reading(edits, moved), 0.2, 1)
            if other and _is_beside(other, moved):
                self._focus, reading = moved, other
        return reading

    def _reading(self, edits: Edits, focus: Place | None) -> Work[Reading | None]:
        frame = self._frame
        mends = tuple(
            Mend(tuple(map(frame.to_working, s["points"])), s["radius"] * frame.scale, s["wall"])
            for s in edits["strokes"]
        )
        ink = max(-INK_STEPS, min(INK_STEPS, edits["ink"]))
        adjustments = Adjustments(
            ink=ink, light_walls=edits["lightWalls"], mends=mends, focus=focus
        )
        exact = None if focus else self._exact
        if exact and not (ink or mends) and edits["lightWalls"] in (None, exact.is_light):
            if not exact.opened.ends_contradicted:
                return exact
            found = yield from self._finding(Adjustments())
            start, goal = (found.start, found.goal) if found else (None, None)
            return replace(exact, start=start, goal=goal)
        found = yield from self._finding(adjustments)
        if found and exact and not exact.opened.ends_contradicted:
            # Mending a clean picture's wall is no reason to lose its ends.
            return replace(found, start=exact.start, goal=exact.goal)
        return found

    def _finding(self, adjustments: Adjustments) -> Work[PhotoReading | None]:
        """A look elsewhere in the picture keeps the reading that is on show."""
        if adjustments not in self._readings:
            reading, focus = None, adjustments.focus
            with suppress(NoMazeError):
                walls = yield from self._reader.finding_walls(adjustments)
                reading = PhotoReading(walls, walls.start, walls.goal)
            kept = {old: each for old, each in self._readings.items() if old.focus == self._focus}
            self._readings = {**(kept if focus != self._focus else {}), adjustments: reading}
        return self._readings[adjustments]

    def _verdict(self, joined: Joined, *, is_guess: bool) -> ReviewView:
        reading, has_route, doubts = joined
        view = _view("not-joined" if not has_route else "doubtful" if doubts else "joined")
        view["doubts"] = [self._frame.to_picture(doubt.at) for doubt in doubts]
        start, goal, corridor = reading.start, reading.goal, reading.measures[1]
        if has_route and start and goal and dist(start, goal) < corridor / 2:
            view = _view("not-joined")
            view["message"], view["detail"] = _TOO_CLOSE
        elif has_route and self._mode == "draw" and reading.cells > _SURELY_TOO_MANY:
            view = _view("too-large")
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


def _is_beside(reading: Reading, end: Place) -> bool:
    (left, top, right, bottom), corridor, _ = reading.measures
    return max(left - end[0], end[0] - right, top - end[1], end[1] - bottom) < _ASTRAY * corridor


def _view(status: Status) -> ReviewView:
    message, detail = _WORDS[status]
    return {
        "status": status,
        "message": message,
        "detail": detail,
        "canPlay": status in ("joined", "doubtful", "too-large"),
        "walls": None,
        "start": None,
        "goal": None,
        "doubts": [],
    }

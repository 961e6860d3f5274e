"""Finding a maze of any shape in a photo, by its walls and not by a grid."""

from mazeology.formats.photo.mask import Mask
from mazeology.formats.photo.model import (
    INK_STEPS,
    Adjustments,
    Doubt,
    Gap,
    Mend,
    NoMazeError,
    Photo,
    Point,
    Route,
    Walls,
    working_size,
)
from mazeology.formats.photo.route import routing
from mazeology.formats.photo.survey import Sighting, surveying
from mazeology.formats.photo.tracing import Tracing, tracing
from mazeology.formats.photo.walls import finishing
from mazeology.formats.planes import Box, Plane, Slow, pacing
from mazeology.maze.work import Work

__all__ = [
    "INK_STEPS",
    "Adjustments",
    "Doubt",
    "Gap",
    "Mask",
    "Mend",
    "NoMazeError",
    "Photo",
    "PhotoReader",
    "Point",
    "Route",
    "Walls",
    "joining",
    "working_size",
]


_LEAST_SIDE = 16


class PhotoReader:
    """Reads one photo, and keeps what another adjustment can use again."""

    def __init__(self, photo: Photo) -> None:
        self.photo = photo
        self._sighted: tuple[object, Photo, Sighting] | None = None
        self._traced: tuple[object, Tracing] | None = None

    def finding_walls(self, adjustments: Adjustments | None = None) -> Work[Walls]:
        """The maze's walls, or a `NoMazeError`."""
        return pacing(self._finding(adjustments or Adjustments()), 100)

    def _finding(self, adjustments: Adjustments) -> Slow[Walls]:
        whole = Box(0, 0, self.photo.width, self.photo.height)
        box = (adjustments.crop or whole).grown(0, whole)
        if min(box.width, box.height) < _LEAST_SIDE:
            raise NoMazeError
        focus = adjustments.focus and (
            adjustments.focus[0] - box.left,
            adjustments.focus[1] - box.top,
        )
        view = box, adjustments.light_walls, focus
        if not self._sighted or self._sighted[0] != view:
            planes = self.photo.red, self.photo.green, self.photo.blue
            cut_out = (Plane(whole.width, whole.height, data).cropped(box).data for data in planes)
            photo = Photo(box.width, box.height, *cut_out)
            self._sighted = (
                view,
                photo,
                (yield from surveying(photo, adjustments.light_walls, focus)),
            )
        ink = max(-INK_STEPS, min(INK_STEPS, adjustments.ink))
        if not self._traced or self._traced[0] != (view, ink):
            traced = yield from tracing(self._sighted[1], self._sighted[2], ink)
            self._traced = (view, ink), traced if box == whole else traced.placed(box, whole)
        return (yield from finishing(self._traced[1], adjustments.mends))


def joining(walls: Walls, start: Point, goal: Point) -> Work[Route]:
    """The route between two points, each of which means the nearest corridor."""
    return pacing(routing(walls, start, goal), 30)

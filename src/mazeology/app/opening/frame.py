"""The part of a picture that is being read, and the working copy that the page has made of it."""

from typing import NamedTuple

from mazeology.app.opening.types import Place, Rectangle
from mazeology.formats.planes import Box


class Frame(NamedTuple):
    """`crop` is in the picture's pixels, and the working copy is `width` by `height`."""

    crop: Box
    width: int
    height: int

    @property
    def scale(self) -> float:
        """Working pixels to one of the picture's."""
        return self.width / self.crop.width

    def holds(self, place: Place) -> bool:
        left, top, right, bottom = self.crop
        return left <= place[0] <= right and top <= place[1] <= bottom

    def to_working(self, place: Place) -> Place:
        x, y = place[0] - self.crop.left, place[1] - self.crop.top
        return x * self.scale, y * self.height / self.crop.height

    def to_picture(self, point: Place) -> Place:
        x, y = point[0] / self.scale, point[1] * self.crop.height / self.height
        return self.crop.left + x, self.crop.top + y

    def box_to_picture(self, box: Box) -> Rectangle:
        (left, top), (right, bottom) = self.to_picture(box[:2]), self.to_picture(box[2:])
        return round(left), round(top), round(right), round(bottom)

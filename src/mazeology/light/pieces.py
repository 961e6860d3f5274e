"""The things that stand on the bench, and what each does to a ray that meets it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import atan2, copysign, cos, radians, sin, sqrt
from typing import ClassVar, Literal, NamedTuple

from mazeology.light.geometry import Outline, Point, box, edges, heading, placed

Band = Literal["red", "green", "blue"]
BANDS: tuple[Band, ...] = ("red", "green", "blue")
Kind = Literal["wall", "lamp", "receiver", "mirror", "lens", "prism"]

# Wider apart than in real glass, so that the colours part on a small bench.
INDEX: dict[Band, float] = {"red": 1.49, "green": 1.52, "blue": 1.56}
REFLECTANCE = 0.98
# The thin-lens formula breaks down for rays steeper than this, and for focal lengths shorter.
STEEPEST = radians(80)
SHORTEST_FOCAL = 20.0
ROUNDING = 1e-6
THICKNESS = 8


class Hit(NamedTuple):
    """A ray on one of a piece's faces. `along` is the unit vector from the face's first end."""

    face: int
    point: Point
    direction: Point
    along: Point

    @property
    def outward(self) -> float:
        """How squarely the ray travels to the face's left, which is outward on an outline."""
        return self.direction[0] * self.along[1] - self.direction[1] * self.along[0]

    @property
    def sideways(self) -> float:
        return self.direction[0] * self.along[0] + self.direction[1] * self.along[1]

    def ray(self, sideways: float, outward: float) -> Point:
        """The direction that has these two parts."""
        x, y = self.along
        return sideways * x + outward * y, sideways * y - outward * x


class Effect(NamedTuple):
    """What became of a ray. If it goes on, then in which direction, and with what share."""

    outcome: str
    direction: Point | None = None
    share: float = 1.0


@dataclass(frozen=True)
class Piece:
    """Something on the bench. Unless a kind says otherwise, it swallows light."""

    kind: ClassVar[Kind]
    disperses: ClassVar[bool] = False

    id: str
    x: float
    y: float
    angle: float

    def body(self) -> Outline:
        """The room that it takes, clockwise about its own origin, before it is turned."""
        raise NotImplementedError

    @cached_property
    def outline(self) -> Outline:
        return placed(self.body(), self.x, self.y, self.angle)

    def faces(self) -> Iterator[tuple[Point, Point]]:
        """The segments that light can meet."""
        return edges(self.outline)

    def meet(self, hit: Hit, band: Band) -> Effect:
        return Effect("absorbed")


@dataclass(frozen=True)
class Wall(Piece):
    """It lies along its angle."""

    kind = "wall"
    length: float = 100
    thickness: float = 16

    def body(self) -> Outline:
        return box(-self.length / 2, self.length / 2, self.thickness)


@dataclass(frozen=True)
class Lamp(Piece):
    """It shines along its angle, from a mouth at (x, y), in `rays` parallel rays."""

    kind = "lamp"
    width: float = 16
    bands: tuple[Band, ...] = BANDS
    rays: int = 5

    def body(self) -> Outline:
        return box(-36, 0, self.width + 14)

    def origins(self) -> list[Point]:
        """Each ray stands for an equal strip of the beam, and runs down its middle."""
        across = [(0.0, self.width * ((n + 0.5) / self.rays - 0.5)) for n in range(self.rays)]
        return placed(across, self.x, self.y, self.angle)


@dataclass(frozen=True)
class Receiver(Piece):
    """Its opening, at (x, y), faces along its angle. Light on its back and sides is lost.

    It wants at `least` so much of some bands, at `most` so much of some, and `total` in all.
    """

    kind = "receiver"
    width: float = 40
    least: Mapping[Band, float] = field(default_factory=dict, hash=False)
    most: Mapping[Band, float] = field(default_factory=dict, hash=False)
    total: float = 0.0

    def body(self) -> Outline:
        return box(-26, 0, self.width)

    def meet(self, hit: Hit, band: Band) -> Effect:
        return Effect("received" if hit.face == 0 and hit.outward < 0 else "absorbed")

    def is_lit(self, light: Mapping[Band, float]) -> bool:
        return (
            all(light[band] >= least - ROUNDING for band, least in self.least.items())
            and all(light[band] <= most + ROUNDING for band, most in self.most.items())
            and sum(light.values()) >= max(self.total - ROUNDING, ROUNDING)
        )


@dataclass(frozen=True)
class Blade(Piece):
    """A piece that light sees as one segment, lying along its angle."""

    length: float = 80

    def body(self) -> Outline:
        return box(-self.length / 2, self.length / 2, THICKNESS)

    def faces(self) -> Iterator[tuple[Point, Point]]:
        a, b = placed([(-self.length / 2, 0), (self.length / 2, 0)], self.x, self.y, self.angle)
        yield a, b


@dataclass(frozen=True)
class Mirror(Blade):
    kind = "mirror"

    def meet(self, hit: Hit, band: Band) -> Effect:
        return Effect("reflected", hit.ray(hit.sideways, -hit.outward), REFLECTANCE)


@dataclass(frozen=True)
class Lens(Blade):
    """A thin lens: convex if `focal` is positive, and concave if it is negative."""

    kind = "lens"
    focal: float = 150

    def meet(self, hit: Hit, band: Band) -> Effect:
        along_x, along_y = heading(self.angle)
        height = (hit.point[0] - self.x) * along_x + (hit.point[1] - self.y) * along_y
        focal = copysign(max(abs(self.focal), SHORTEST_FOCAL), self.focal)
        theta = atan2(hit.sideways, abs(hit.outward)) - height / focal
        theta = min(STEEPEST, max(-STEEPEST, theta))
        return Effect("refracted", hit.ray(sin(theta), copysign(cos(theta), hit.outward)))


@dataclass(frozen=True)
class Prism(Piece):
    """Glass in air, with the corners of a convex polygon, clockwise about (x, y)."""

    kind = "prism"
    disperses = True
    corners: tuple[Point, ...] = ((0, -52), (45, 26), (-45, 26))

    def body(self) -> Outline:
        return self.corners

    def meet(self, hit: Hit, band: Band) -> Effect:
        outward = hit.outward
        sine = hit.sideways * (INDEX[band] if outward > 0 else 1 / INDEX[band])
        if abs(sine) >= 1:
            return Effect("totally reflected", hit.ray(hit.sideways, -outward))
        return Effect("refracted", hit.ray(sine, copysign(sqrt(1 - sine * sine), outward)))


KINDS: dict[str, type[Piece]] = {k.kind: k for k in (Wall, Lamp, Receiver, Mirror, Lens, Prism)}

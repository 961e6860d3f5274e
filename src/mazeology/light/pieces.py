"""The things that stand on the bench, and what each does to a ray that meets it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import atan2, copysign, cos, radians, sin, sqrt
from typing import ClassVar, Literal

from mazeology.light.geometry import Outline, Point, box, edges, placed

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


Effect = tuple[str, float, float, float]
"""What became of a ray: its outcome, the share that goes on, and its new sideways and outward."""

_ABSORBED: Effect = "absorbed", 0, 0, 0
_RECEIVED: Effect = "received", 0, 0, 0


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

    def meet(self, face: int, offset: float, sideways: float, outward: float, band: Band) -> Effect:
        """A ray meets a face, at an `offset` along it from its first end.

        The ray's direction has two parts: `sideways` along the face, and `outward` to the face's
        left, which leads out of an outline.
        """
        return _ABSORBED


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

    def meet(self, face: int, offset: float, sideways: float, outward: float, band: Band) -> Effect:
        return _RECEIVED if face == 0 and outward < 0 else _ABSORBED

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

    def meet(self, face: int, offset: float, sideways: float, outward: float, band: Band) -> Effect:
        return "reflected", REFLECTANCE, sideways, -outward


@dataclass(frozen=True)
class Lens(Blade):
    """A thin lens: convex if `focal` is positive, and concave if it is negative."""

    kind = "lens"
    focal: float = 150

    def meet(self, face: int, offset: float, sideways: float, outward: float, band: Band) -> Effect:
        height = offset - self.length / 2
        focal = copysign(max(abs(self.focal), SHORTEST_FOCAL), self.focal)
        theta = atan2(sideways, abs(outward)) - height / focal
        theta = min(STEEPEST, max(-STEEPEST, theta))
        return "refracted", 1, sin(theta), copysign(cos(theta), outward)


@dataclass(frozen=True)
class Prism(Piece):
    """Glass in air, with the corners of a convex polygon, clockwise about (x, y)."""

    kind = "prism"
    disperses = True
    corners: tuple[Point, ...] = ((0, -52), (45, 26), (-45, 26))

    def body(self) -> Outline:
        return self.corners

    def meet(self, face: int, offset: float, sideways: float, outward: float, band: Band) -> Effect:
        sine = sideways * (INDEX[band] if outward > 0 else 1 / INDEX[band])
        if abs(sine) >= 1:
            return "totally reflected", 1, sideways, -outward
        return "refracted", 1, sine, copysign(sqrt(1 - sine * sine), outward)


KINDS: dict[str, type[Piece]] = {k.kind: k for k in (Wall, Lamp, Receiver, Mirror, Lens, Prism)}

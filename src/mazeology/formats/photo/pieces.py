"""The connected components of a mask, which are called pieces here."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import hypot

from mazeology.formats.photo.mask import Mask, Pixel
from mazeology.formats.photo.model import Point
from mazeology.formats.planes import Box, Slow

_RUNS_A_SLICE = 8192


def convex_side(points: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Of sorted (y, x), the right side of their convex hull; if reversed, the left."""
    side: list[tuple[int, int]] = []
    for y, x in points:
        while len(side) > 1:
            (top, a), (middle, b) = side[-2], side[-1]
            if (b - a) * (y - top) > (middle - top) * (x - a):
                break
            side.pop()
        side.append((y, x))
    return side


class Piece:
    """The runs of one piece, as the bits at which they start and stop."""

    def __init__(self, stride: int) -> None:
        self.stride = stride
        self.starts: list[int] = []
        self.stops: list[int] = []
        self.holes = 0

    @cached_property
    def area(self) -> int:
        return sum(self.stops) - sum(self.starts)

    @cached_property
    def box(self) -> Box:
        stride = self.stride
        left, right = min([n % stride for n in self.starts]), max([n % stride for n in self.stops])
        return Box(left, self.starts[0] // stride, right, self.starts[-1] // stride + 1)

    @cached_property
    def span(self) -> float:
        """The diagonal of its box."""
        return hypot(self.box.width, self.box.height)

    @cached_property
    def corners(self) -> list[tuple[int, int]]:
        """Those of its convex hull, as (y, x)."""
        corners = []
        for bits in (self.starts[::-1], self.stops):
            last_of_row = {bit // self.stride: bit % self.stride for bit in bits}
            corners += convex_side(last_of_row.items())
        return corners

    @property
    def length(self) -> float:
        """Roughly the length of a piece that is made of lines, as many across as down."""
        return len(self.starts) * (1 + min(2, self.box.width / self.box.height)) + self.box.width

    @property
    def middle(self) -> Point:
        """The middle of its box, which need not be in the piece."""
        return (self.box.left + self.box.right) / 2, (self.box.top + self.box.bottom) / 2

    def cut_off(self, picture: Mask) -> bool:
        """Whether it reaches the picture's edge."""
        box = self.box
        return min(box.left, box.top, picture.width - box.right, picture.height - box.bottom) < 2

    def sample(self, most: int) -> list[int]:
        """The bits at both ends of some runs."""
        step = 1 + 2 * len(self.starts) // most
        return self.starts[::step] + [stop - 1 for stop in self.stops[::step]]

    def share_in(self, packed: bytes) -> float:
        """About how much of it lies in a mask that is `packed`."""
        sample = self.sample(400)
        return sum([packed[bit >> 3] >> (bit & 7) & 1 for bit in sample]) / len(sample)


class Pieces:
    """All of a mask's pieces."""

    def __init__(self, mask: Mask, limits: list[int], owners: list[Piece]) -> None:
        self.mask, self._limits, self._owners = mask, limits, owners
        self._all = list(dict.fromkeys(owners))

    def __iter__(self) -> Iterator[Piece]:
        return iter(self._all)

    def at(self, bit: int) -> Piece | None:
        passed = bisect_right(self._limits, bit)
        return self._owners[passed // 2] if passed % 2 else None

    def holding(self, pixel: Pixel) -> Piece | None:
        return self.at(pixel[1] * self.mask.stride + pixel[0])

    def beside(self, bit: int) -> Piece | None:
        """A piece that holds a pixel or one of its eight neighbours."""
        rows = (bit + dy * self.mask.stride for dy in (-1, 0, 1))
        return next(filter(None, (self.at(row + dx) for row in rows for dx in (-1, 0, 1))), None)

    def only(self, pieces: Iterable[Piece]) -> Mask:
        """A mask of some of them, made by painting either those or the rest."""
        chosen = set(pieces)
        if 2 * sum(len(piece.starts) for piece in chosen) > len(self._owners):
            return self.mask - self.only(piece for piece in self if piece not in chosen)
        size = self.mask.stride // 8 * self.mask.height
        starts, stops = bytearray(size), bytearray(size)
        for piece in chosen:
            for marks, bits in ((starts, piece.starts), (stops, piece.stops)):
                for bit in bits:
                    marks[bit >> 3] |= 1 << (bit & 7)
        return self.mask.having(int.from_bytes(stops, "little") - int.from_bytes(starts, "little"))


class Groups:
    """Pieces that have been joined to each other, by union-find."""

    def __init__(self) -> None:
        self._parents: dict[Piece, Piece] = {}

    def _roots(self, pieces: Iterable[Piece]) -> list[Piece]:
        roots = []
        for piece in pieces:
            root = piece
            while root in self._parents:
                root = self._parents[root]
            roots.append(root)
        return list(dict.fromkeys(roots))

    def count(self, pieces: Iterable[Piece]) -> int:
        """How many groups some pieces are in."""
        return len(self._roots(pieces))

    def join(self, pieces: Iterable[Piece]) -> None:
        first, *others = sorted(self._roots(pieces), key=lambda root: -root.area)
        self._parents.update(dict.fromkeys(others, first))


def labelling(mask: Mask, *, corners: bool = False) -> Slow[Pieces]:
    """A mask's pieces, by union-find on its runs. With `corners`, those join pixels too."""
    limits, stride = mask.run_limits(), mask.stride
    starts, stops = limits[::2], limits[1::2]
    parents, loops, above = list(range(len(starts))), [], 0
    back, ahead = stride + corners, stride - corners
    for run, start in enumerate(starts):
        if not run % _RUNS_A_SLICE:
            yield
        while stops[above] <= start - back:
            above += 1
        other, reach, mine = above, stops[run] - ahead, run
        while starts[other] < reach:
            root = parents[other]
            while parents[root] != root:
                parents[root] = parents[parents[root]]
                root = parents[root]
            if root == mine:
                loops.append(run)
            elif root < mine:
                parents[mine] = parents[run] = root
                mine = root
            else:
                parents[root] = mine
            other += 1
    owners: list[Piece] = []
    for run, parent in enumerate(parents):
        if not run % _RUNS_A_SLICE:
            yield
        piece = Piece(stride) if parent == run else owners[parent]
        piece.starts.append(starts[run])
        piece.stops.append(stops[run])
        owners.append(piece)
    for run in loops:
        owners[run].holes += 1
    return Pieces(mask, limits, owners)

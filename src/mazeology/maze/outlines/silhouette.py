"""The user's own outline, from a picture's pixels."""

from functools import cached_property
from itertools import accumulate

from mazeology.maze.errors import OptionError
from mazeology.maze.outlines.bridges import bridging
from mazeology.maze.outlines.canvas import SQUARES, Canvas, Lattice, Piece, Run, area
from mazeology.maze.outlines.outline import Outline, frame_for
from mazeology.maze.work import Work

Box = tuple[int, int, int, int]
"""The left, the top, the width and the height."""

_MOST_PIXELS = 512
"""A picture is sampled at up to so many points along its longer side."""
_LEAST_CONTRAST = 16
_MOST_RUNS = 20_000
# As parts of the inside's area: smaller pieces and holes are dirt, and a feature must show.
_SPECK, _PINHOLE, _FEATURE = 400, 1500, 150
_HOLLOW = 12
"""A shape whose holes are so many times its own area is a line around the shape that was meant."""
_LEAST_CELLS = 40
_SIZES = range(8, 301)
_USUAL = {"square": 40, "hex": 42, "triangle": 60}
_SAMPLES = 3

_BLANK = (
    "That picture is blank: no shape stands out in it. Use a dark shape on a light ground, "
    "or any shape on a transparent one."
)
_LINES = "That picture is drawn in thin lines. Colour the shape in, so that a maze can fill it."
_TOO_FINE = "That picture is too fine or too speckled for a maze to fill. Use a solid shape."


class Silhouette(Outline):
    """The inside of a picture, cut to its bounds. `reading_silhouette` makes one."""

    kind = "mask"
    label = "Picture"
    name = None

    def __init__(self, pixels: Canvas) -> None:
        self._pixels = pixels
        self._shown: dict[tuple[Lattice, int], bool] = {}

    @cached_property
    def _holes(self) -> list[Piece]:
        return self._pixels.holes()

    @cached_property
    def _features(self) -> tuple[list[Piece], list[Piece]]:
        """The pieces and the holes that a maze must have."""
        least, pieces = self._pixels.data.count(1) // _FEATURE, self._pixels.pieces()
        return [p for p in pieces if area(p) >= least], [h for h in self._holes if area(h) >= least]

    def _usual(self, lattice: Lattice) -> int:
        """A long, thin shape gets up to three times the size of a round one."""
        short, long = sorted((self._pixels.width, self._pixels.height))
        return _USUAL[lattice.shape] * min(9 * short, long + 2 * short) // (3 * short)

    def _showing(self, lattice: Lattice, size: int) -> Work[int]:
        size = max(size, _SIZES.start)
        if size > _SIZES[-1]:
            return size
        while size in _SIZES:
            if (lattice, size) not in self._shown:
                self._shown[lattice, size] = self._shows((yield from self._sampling(lattice, size)))
            if self._shown[lattice, size]:
                return size
            if sum(map(area, self._holes)) > _HOLLOW * self._pixels.data.count(1):
                raise OptionError(_LINES)
            size += 1 + size // 16
        raise OptionError(_TOO_FINE)

    def _shows(self, canvas: Canvas) -> bool:
        """Whether the cells have the picture's area, its pieces and its holes, and room to fork."""
        cells, pixels = canvas.data.count(1), self._pixels
        expected = pixels.data.count(1) * len(canvas.data) / len(pixels.data)
        pieces, holes = self._features
        # A cell with the next in its row and the one below is part of something broad.
        number = int.from_bytes(canvas.data)
        broad = (number & number << 8 & number << 8 * canvas.width).bit_count()
        if cells < max(_LEAST_CELLS, 0.85 * expected) or 2 * broad < cells:
            return False
        enclosed = Canvas(canvas.lattice, canvas.width, canvas.height)
        enclosed.paint(run for hole in canvas.holes() for run in hole)
        return (
            len(canvas.holes()) >= len(holes)
            and all(self._meets(piece, canvas) for piece in pieces)
            and all(self._meets(hole, enclosed) for hole in holes)
        )

    def _meets(self, piece: Piece, canvas: Canvas) -> bool:
        width, height = self._pixels.width, self._pixels.height
        for y, begin, end in piece:
            row = canvas.row(y * canvas.height // height)
            if 1 in row[begin * canvas.width // width : -(-end * canvas.width // width)]:
                return True
        return False

    def _frame(self, lattice: Lattice, size: int) -> tuple[int, int]:
        return frame_for(lattice, size, self._pixels.width, self._pixels.height)

    def _sampling(self, lattice: Lattice, size: int) -> Work[Canvas]:
        """Each cell is inside if most of a few points spread over it are."""
        columns, rows = self._frame(lattice, size)
        pixels, cells = self._pixels, bytearray()
        halves = 2 * columns + bool(lattice.shift)
        points = [
            [
                (2 * n + 1 + shift * _SAMPLES) * pixels.width // (halves * _SAMPLES)
                for n in range(columns * _SAMPLES)
            ]
            for shift in (0, bool(lattice.shift))
        ]
        majority = bytes(2 * count > _SAMPLES**2 for count in range(256))
        for y in range(rows):
            votes = 0
            for n in range(y * _SAMPLES, (y + 1) * _SAMPLES):
                row = pixels.row((2 * n + 1) * pixels.height // (2 * rows * _SAMPLES))
                line = bytes(map(row.__getitem__, points[y % 2]))
                votes += sum(int.from_bytes(line[k::_SAMPLES]) for k in range(_SAMPLES))
            cells += votes.to_bytes(columns).translate(majority)
            yield 0
        canvas = Canvas(lattice, columns, rows, bytes(cells))
        canvas.smooth()
        canvas.drop_specks(3)
        return canvas

    def _painting(self, lattice: Lattice, size: int) -> Work[Canvas]:
        canvas = yield from self._sampling(lattice, size)
        if 1 not in canvas.data:
            raise OptionError(_TOO_FINE)
        for hole in self._holes:
            self._punch(hole, canvas)
        yield from bridging(canvas, max(1 if lattice.lean or size < 24 else 2, size // 30))
        return canvas

    def _punch(self, hole: Piece, canvas: Canvas) -> None:
        """Give a hole that the cells have missed one cell, where there is room around it."""
        row, begin, end = hole[len(hole) // 2]
        x = (begin + end) * canvas.width // (2 * self._pixels.width)
        y = row * canvas.height // self._pixels.height
        if all(canvas.holds(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-1, 2)):
            canvas.paint([Run(y, x, x + 1)], 0)


def reading_silhouette(
    width: int, height: int, grey: bytes, alpha: bytes | None = None
) -> Work[Silhouette]:
    """The shape in a picture, given a byte a pixel, row by row.

    What is opaque is inside. If nearly all of it is opaque, what is dark is inside.
    """
    if min(width, height) < 1 or any(len(p) != width * height for p in (grey, alpha or grey)):
        raise OptionError("A picture has one byte of grey, and of alpha if any, for each pixel.")
    box = (0, 0, width, height)
    plane, inside = _rule(grey, alpha, width, box)
    # The first look finds the shape. The second is closer, if the margins were wide.
    for look in range(2):
        pixels = _sampled(plane, width, box)
        pixels.data = pixels.data.translate(inside)
        yield 0.1 + 0.4 * look
        # What is tiny on the whole picture is dust. Once it is enlarged, it is the shape.
        left, top, across, down = _cleaned(pixels, 0 if look else min(pixels.width, pixels.height))
        yield 0.3 + 0.4 * look
        if look or (pixels.width, pixels.height) == box[2:]:
            break
        x, y = max(0, left - 1) * width // pixels.width, max(0, top - 1) * height // pixels.height
        right = min(width, (left + across + 1) * width // pixels.width)
        box = (x, y, right - x, min(height, (top + down + 1) * height // pixels.height) - y)
    rows = (pixels.row(y)[left : left + across] for y in range(top, top + down))
    return Silhouette(Canvas(SQUARES, across, down, b"".join(rows)))


def _sampled(plane: bytes, width: int, box: Box) -> Canvas:
    left, top, across, down = box
    step = -(-max(across, down) // _MOST_PIXELS)
    starts = range(top * width + left, (top + down) * width, step * width)
    rows = [plane[start : start + across : step] for start in starts]
    return Canvas(SQUARES, len(rows[0]), len(rows), b"".join(rows))


def _rule(grey: bytes, alpha: bytes | None, width: int, box: Box) -> tuple[bytes, bytes]:
    """The plane that shows the shape, and a table that makes its inside 1 and the rest 0."""
    shades = _sampled(grey, width, box).data
    if alpha:
        opacity = _sampled(alpha, width, box).data
        if (cut := _threshold(opacity)) is not None:
            opaque = bytes(level > cut for level in range(256))
            shown = opacity.translate(opaque)
            # A screenshot's rounded corners do not make it a cut-out.
            solid = bytearray(shade for shade, seen in zip(shades, shown, strict=True) if seen)
            if 20 * shown.count(0) > len(shown) or (dark := _threshold(solid)) is None:
                return alpha, opaque
            hidden = int.from_bytes(alpha.translate(bytes(255 * (1 - n) for n in opaque)))
            papered = (int.from_bytes(grey) | hidden).to_bytes(len(grey))
            return papered, bytes(level <= dark for level in range(256))
        if max(opacity) < _LEAST_CONTRAST:
            raise OptionError(_BLANK)
    if (cut := _threshold(shades)) is None:
        raise OptionError(_BLANK)
    return grey, bytes(level <= cut for level in range(256))


def _threshold(levels: bytearray) -> int | None:
    """The level that best parts dark from light (Otsu's method), if there are both."""
    counts = [levels.count(level) for level in range(256)]
    darks = list(accumulate(counts))
    sums = list(accumulate(level * count for level, count in enumerate(counts)))
    splits = []
    for dark, total in zip(darks, sums, strict=True):
        if 0 < dark < len(levels):
            low, high = total / dark, (sums[-1] - total) / (len(levels) - dark)
            splits.append((dark * (len(levels) - dark) * (high - low) ** 2, low, high))
    _, low, high = max(splits, default=(0, 0, 0))
    return int(low + high) // 2 if high - low >= _LEAST_CONTRAST else None


def _cleaned(pixels: Canvas, side: int) -> Box:
    """Wipe off the specks and fill the pinholes. Gives the bounds of what is left."""
    if 1 not in pixels.data:
        raise OptionError(_BLANK)
    if pixels.data.count(b"\0\1") > _MOST_RUNS:
        raise OptionError(_TOO_FINE)
    pieces = pixels.pieces()
    largest, inside = max(map(area, pieces)), pixels.data.count(1)
    if largest * 50**2 < side**2:
        raise OptionError(_BLANK if inside < side else _TOO_FINE)
    least = min(largest, inside // _SPECK)
    kept = [run for piece in pieces if area(piece) >= least for run in piece]
    pixels.paint((run for piece in pieces if area(piece) < least for run in piece), 0)
    pixels.paint(run for hole in pixels.holes() if area(hole) * _PINHOLE < inside for run in hole)
    left, top = min(run.begin for run in kept), min(run.y for run in kept)
    return left, top, max(run.end for run in kept) - left, max(run.y for run in kept) + 1 - top

"""A word in bold capitals, each joined to the next by a narrow bridge.

The pen is a whole number of cells across and each letter starts on a cell, so every stem has the
same weight and a letter looks the same wherever it stands.
"""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from mazeology.maze.errors import quote
from mazeology.maze.outlines.bridges import bridging
from mazeology.maze.outlines.canvas import UNIT, Canvas, Lattice, Run, area
from mazeology.maze.outlines.curves import SCALE, Node, Vertex, flattened, read_paths
from mazeology.maze.outlines.letters import ACCENTS, COUNTERS, GLYPHS
from mazeology.maze.outlines.outline import Exit, Outline, run_ends
from mazeology.maze.outlines.spelling import encoded, letters_of
from mazeology.maze.work import Work, stage

# The height of a capital in rows: the least that shows every letter, and the usual one.
_LEAST = {"square": 9, "hex": 10, "triangle": 10}
_USUAL = {"square": 16, "hex": 20, "triangle": 16}


class Part(NamedTuple):
    """A glyph or an accent in its box of cells. Row 0 is the top of the capitals."""

    paths: str
    left: int
    top: int
    width: int
    height: int
    pen: tuple[int, int]
    is_glyph: bool = False

    def paint(self, canvas: Canvas, cap_top: int) -> None:
        (columns, rows), full = self.pen, 100 * SCALE
        # Between two hexagons, a stem is the same on both sides.
        left = (2 * self.left + columns + bool(canvas.lattice.shift)) * UNIT // 2
        top = (2 * (cap_top + self.top) + rows) * UNIT // 2
        across, down = (self.width - columns) * UNIT, (self.height - rows) * UNIT
        for path in read_paths(self.paths):
            points = [
                (left + x * across // full, top + y * down // full) for x, y in flattened(path)
            ]
            if len(path) == 1:
                points = [self._dot(canvas.lattice, *points[0])]
            canvas.stroke(points, columns, rows)
            for end in _square_ends(path) if self.is_glyph else ():
                x, y = left + end.x * across // 100, top + end.y * down // 100
                canvas.cap((x, y), columns, rows)

    def _dot(self, lattice: Lattice, x: int, y: int) -> Vertex:
        """Move a dot to where the pen covers whole cells, lest a small one fall between them."""
        columns, rows = self.pen
        top, left = (2 * y // UNIT - rows) // 2, (2 * x // UNIT - columns) // 2
        # Six triangles make a dot only if the upper left one points up.
        left += (left + top) % 2 if lattice.lean else 0
        x = x if lattice.shift else (2 * left + columns) * UNIT // 2
        return x, (2 * top + rows) * UNIT // 2


def _square_ends(path: list[Node]) -> Iterator[Node]:
    """Where a level or an upright line ends the path, or meets a corner of the box."""
    for a, b in pairwise(path):
        if not (a.is_control or b.is_control) and (a.x == b.x or a.y == b.y):
            for end in (a, b):
                is_loose = path[0] != path[-1] and end in (path[0], path[-1])
                if is_loose or {end.x, end.y} <= {0, 100}:
                    yield end


class Setting:
    """A word set with capitals of a height, each `wider` by some columns than it was drawn."""

    def __init__(self, letters: list[str], lattice: Lattice, height: int, wider: int = 0) -> None:
        self.lattice, self.height, self.wider = lattice, height, wider
        self.weight = height // 4
        self.step = 2 if lattice.lean else 1
        self.parts = {letter: self._parts(letter) for letter in letters if letter != " "}
        every = [part for parts in self.parts.values() for part in parts]
        self.cap_top = -min(part.top for part in every)
        self.rows = self.cap_top + max(part.top + part.height for part in every)
        self.letters = [letter for letter in letters if letter != " "]
        gap = max(self.step + min(2, self.weight - 1), self._columns(self.weight) * 3 // 4)
        gap -= bool(lattice.shift) and self.weight < 4
        self.lefts, self.columns = list[int](), 0
        for letter in letters:
            if letter == " ":
                self.columns += self._columns(height) * 3 // 8
            else:
                self.columns += gap if self.lefts else 0
                self.columns += self.columns % self.step
                self.lefts.append(self.columns)
                self.columns += self.width_of(letter)

    def _columns(self, rows: int) -> int:
        return rows * self.lattice.row // self.lattice.column

    def _pen(self, rows: int) -> tuple[int, int]:
        return max(2, self._columns(rows)) | bool(self.lattice.lean), rows

    def _parts(self, letter: str) -> list[Part]:
        glyph, pen = GLYPHS[letter[0]], self._pen(self.weight)
        # An even span puts a middle stem on whole cells.
        span = (self._columns(self.height * glyph.width) - 100 * pen[0] + 100) // 200 * 2
        span = span + self.wider if glyph.width else 0
        parts = [Part(glyph.paths, 0, 0, span + pen[0], self.height, pen, is_glyph=True)]
        fine, gap = self._pen(max(2, (2 * self.weight + 1) // 3)), max(1, self.weight // 2)
        if glyph.slash:
            thin = self._pen(max(2, self.weight * 5 // 8))
            parts.append(Part(glyph.slash, 0, 0, span + pen[0], self.height, thin))
        top, bottom = 0, self.height
        for accent in (ACCENTS[mark] for mark in letter[1:]):
            width, height = accent.width * fine[0] // 4, (accent.height * fine[1] + 2) // 4
            width += (width + pen[0]) % 2
            anchor = glyph.anchor if accent.anchor is None else accent.anchor
            left = (span * anchor // 50 + pen[0] - width) // 2
            if accent.below:
                y = bottom + (gap if accent.anchor is None else 0)
                bottom = y + height
            elif accent.anchor is None:
                top = y = top - gap - height
            else:
                y = fine[1] + gap - height
            parts.append(Part(accent.paths, left, y, width, height, fine))
        shift = -min(part.left for part in parts)
        return [part._replace(left=part.left + shift) for part in parts]

    def width_of(self, letter: str) -> int:
        return max(part.left + part.width for part in self.parts[letter]) + bool(self.lattice.shift)

    def painted(self, letter: str) -> Canvas:
        """A letter on its own, with its accents not yet joined to it."""
        canvas = Canvas(self.lattice, self.width_of(letter), self.rows)
        for part in self.parts[letter]:
            part.paint(canvas, self.cap_top)
        canvas.smooth()
        canvas.drop_specks(3)
        # A narrow angle can close over, and is not meant as a hole.
        holes = sorted(canvas.holes(), key=area, reverse=True)
        meant = sum(COUNTERS.get(character, 0) for character in letter)
        canvas.paint(run for hole in holes[meant:] for run in hole)
        return canvas

    @property
    def size(self) -> int:
        return max(self.columns, self.rows)

    def spread(self, columns: int) -> None:
        """Widen the gaps until the word has so many columns."""
        steps, gaps = (columns - self.columns) // self.step, max(1, len(self.lefts) - 1)
        self.lefts = [left + n * steps // gaps * self.step for n, left in enumerate(self.lefts)]
        self.columns = columns


class Word(Outline):
    """Its `label` is the text in capitals."""

    kind = "text"

    def __init__(self, text: str) -> None:
        self._letters = letters_of(text)
        self.label = normalize("NFC", "".join(self._letters))
        self.name = f"word-{encoded(self._letters)}"

    @property
    def _called(self) -> str:
        return quote(self.label)

    def _showing(self, lattice: Lattice, size: int) -> Work[int]:
        yield from ()
        return max(size, Setting(self._letters, lattice, _LEAST[lattice.shape]).size)

    def _usual(self, lattice: Lattice) -> int:
        # Few letters make a poor maze unless they are large.
        quarters = {1: 8, 2: 6, 3: 5, 4: 5}.get(len(self._letters), 4)
        return Setting(self._letters, lattice, _USUAL[lattice.shape] * quarters // 4).size

    def _setting(self, lattice: Lattice, size: int) -> Setting:
        """The tallest letters that fit, made as wide as fits."""
        heights = range(_LEAST[lattice.shape], size + 1)
        fit = bisect_right(heights, size, key=lambda n: Setting(self._letters, lattice, n).size)
        setting = Setting(self._letters, lattice, heights.start + max(0, fit - 1))
        if setting.rows > setting.columns:
            setting.rows = max(size, setting.rows)
        elif setting.columns <= size:
            if (wide := Setting(self._letters, lattice, setting.height, 2)).columns <= size:
                setting = wide
            setting.spread(size)
        return setting

    def _frame(self, lattice: Lattice, size: int) -> tuple[int, int]:
        setting = self._setting(lattice, size)
        return setting.columns, setting.rows

    def _painting(self, lattice: Lattice, size: int) -> Work[Canvas]:
        setting = self._setting(lattice, size)
        thickness = max(1, setting.weight // 3)
        drawn = {}
        for letter in setting.parts:
            drawn[letter] = setting.painted(letter)
            yield from stage(bridging(drawn[letter], thickness), 0, 0)
            yield 0
        canvas = Canvas(lattice, setting.columns, setting.rows)
        # A bridge that was flush with the top or the foot would make two letters look like one.
        band = range(setting.cap_top + 1, setting.cap_top + setting.height - 1)
        before: dict[int, int] = {}
        for letter, left in zip(setting.letters, setting.lefts, strict=True):
            rows = [drawn[letter].runs(y) for y in range(setting.rows)]
            canvas.paint(Run(y, left + a, left + b) for runs in rows for y, a, b in runs)
            after = {y: left + rows[y][0].begin for y in band if rows[y]}
            canvas.paint(_bridge(before, after, thickness, setting.step))
            before = {y: left + rows[y][-1].end for y in band if rows[y]}
        yield from bridging(canvas, thickness)
        return canvas

    def exits(self, canvas: Canvas) -> tuple[Exit, Exit]:
        """The upper left of the first letter and the lower right of the last, but no accent."""
        setting = self._setting(canvas.lattice, max(canvas.width, canvas.height))
        band = range(setting.cap_top, setting.cap_top + setting.height)
        ends = run_ends(canvas, band)

        def depth(place: tuple[int, int]) -> int:
            x, y = canvas.lattice.centre(*place)
            return 4 * x + y

        first = [end for end in ends if end[0] < setting.width_of(setting.letters[0])]
        last = [end for end in ends if end[0] >= setting.lefts[-1]]
        return (min(first, key=depth), (-4, -1)), (max(last, key=depth), (4, 1))


def _bridge(rights: dict[int, int], lefts: dict[int, int], rows: int, slack: int) -> list[Run]:
    """The lowest of the shortest level bridges between two letters, given their edges by row."""
    runs = {y: Run(y, rights[y], lefts[y]) for y in rights if y in lefts}
    bridges = [
        [runs[y] for y in range(top, top + rows)]
        for top in runs
        if all(y in runs for y in range(top, top + rows))
    ]
    least = min(map(area, bridges), default=0)
    return next((each for each in reversed(bridges) if area(each) < least + rows * slack), [])

"""Deciding whether a scan is drawn in tiles or in lines, and on what grid."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from mazeology.formats.opened import Limits
from mazeology.formats.pixels.blocks import reading_tiles
from mazeology.formats.pixels.found import Found
from mazeology.formats.pixels.grid_lines import (
    GridLines,
    Profile,
    commonest,
    fit_tile_lines,
    fit_wall_lines,
    pairs,
    profiling,
    repeated_rows,
    runs_down,
    usual,
)
from mazeology.formats.pixels.lines import Lines
from mazeology.formats.pixels.outline import FEW_GAPS
from mazeology.formats.pixels.picture import UnreadableError
from mazeology.formats.pixels.scan import COLOURED, WALL, Scan
from mazeology.formats.planes import NONZERO, Plane, Slow, positions
from mazeology.formats.tiles import as_tiles
from mazeology.maze.model import Maze
from mazeology.maze.shapes.square import SquareGrid

_THICKEST_LINE = 6
_LARGEST_ICON = 128


def reading_sheet(scan: Scan, limits: Limits) -> Slow[Found]:
    """The maze on a scan."""
    turned = yield from scan.depth.transposing()
    across = yield from profiling(turned.mapped(lambda v: scan.cut * WALL <= v < COLOURED))
    down = yield from profiling(scan.ink)
    if not across.corridors + down.corridors:
        raise UnreadableError
    grid = _Grid(scan, turned, across, down, limits)
    found = yield from grid.reading()
    if not found:
        raise UnreadableError
    return found._replace(certain=found.certain and scan.gaps <= FEW_GAPS)


@dataclass(frozen=True)
class _Grid:
    scan: Scan
    turned: Plane
    across: Profile
    down: Profile
    limits: Limits

    def reading(self) -> Slow[Found | None]:
        """Tiles if walls are as wide as corridors, else lines, else tiles that make rooms."""
        if corridor := self._corridor():
            return (yield from Lines(self.scan, self.turned).reading(*corridor))
        narrower, wider = self._widths()
        slack = 0.5 if self.scan.framed else 1.1
        alike = wider - narrower <= max(
            slack, (0.3 if self.scan.soft else 0 if self.scan.crisp else 0.09) * wider
        )
        # Only a cut halfway between paper and ink leaves tiles their true size.
        may_be_tiles = self.scan.cut == 0.5
        repeated = self._repeated() if may_be_tiles and self.scan.crisp else None
        # Scaled by 2½, tiles are two and three pixels by turns, and so may lines and cells be.
        if repeated and not (self.scan.framed and (self.scan.coloured or _alternate(*repeated))):
            return (yield from self._tiles(*repeated, tidy=True))
        if alike and may_be_tiles and (found := (yield from self._as_tiles(wider + 1))):
            if wider < 1.9 or _has_cells(found):
                return found
            # A route in the walls' ink splits a corridor into strips as narrow as a wall.
            with suppress(UnreadableError):
                lines = yield from self._as_lines()
                if lines and 2.5 * len(lines.xs) < len(found.xs):
                    return lines
            roomy = found.content.count(1) > 0.56 * len(found.content)
            return None if roomy and not self.scan.flat else found
        if not (alike and wider < 1.9) and (found := (yield from self._as_lines())):
            if not alike or found.routed:
                return found
            self.limits.check_size(2 * len(found.xs) + 1, 2 * len(found.ys) + 1, tiles=True)
            return _in_tiles(found)
        if repeated:
            return (yield from self._tiles(*repeated, tidy=True))
        if (
            may_be_tiles
            and not alike
            and self.scan.flat
            and (found := (yield from self._as_tiles(narrower + 1)))
        ):
            large = self.scan.box.width >= 3 * len(found.xs)
            return found._replace(certain=found.certain and large)
        return None

    def _widths(self) -> list[float]:
        """The usual widths of walls and corridors, the narrower first."""
        walls: Counter[int] = Counter()
        corridors: Counter[int] = Counter()
        for depth in (self.scan.depth, self.turned):
            runs = runs_down(depth.mapped(lambda v: WALL / 2 <= v < COLOURED), depth.box)
            walls, corridors = walls + runs[0], corridors + runs[1]
        return sorted([usual(walls) or self.down.borders[0], usual(corridors)])

    def _repeated(self) -> tuple[list[float], list[float]] | None:
        xs, ys = repeated_rows(self.across), repeated_rows(self.down)
        if not xs or not ys:
            return None
        stretch = self.across.length / len(xs) / (self.down.length / len(ys))
        return (xs, ys) if 0.9 < stretch < 1.1 else None

    def _as_lines(self) -> Slow[Found | None]:
        inner = usual(self.across.walls + self.down.walls)
        outer = min(*self.across.borders, *self.down.borders)
        lines = Lines(self.scan, self.turned)
        found = yield from self._lines(lines, inner)
        if not found and abs(inner - outer) > 1:
            # The commonest line in a small maze may be its route.
            found = yield from self._lines(lines, outer)
        return found

    def _corridor(self) -> list[GridLines] | None:
        """The grid of a maze that is one cell wide, and so has only its outer wall."""
        wall, ink = min(*self.across.borders, *self.down.borders), self.scan.ink
        lengths = ink.width - wall, ink.height - wall
        is_narrow = self.scan.gaps == 2 and 2.4 * wall < min(lengths) < max(lengths) / 1.9
        if not is_narrow or 1 in ink.cropped(ink.box.grown(-wall - 1, ink.box)).data:
            return None
        steps = [round(length / min(lengths)) for length in lengths]
        return [GridLines(wall / 2, a / n, n, wall, 1) for a, n in zip(lengths, steps, strict=True)]

    def _lines(self, lines: Lines, thickness: float) -> Slow[Found | None]:
        columns = yield from fit_wall_lines(self.across, thickness)
        rows = yield from fit_wall_lines(self.down, thickness)
        best = None
        for x, y in pairs(columns, rows):
            yield
            # A finer grid also fits a route drawn in the walls' ink, but it leaves posts bare.
            posts, tidy = lines.share_of_posts(x, y), _explained(x, y) >= 0.95
            few = x.steps * y.steps <= 16
            if posts < (0.9 if best else 0.7 if not tidy else 0 if few else 0.3):
                continue
            self.limits.check_size(x.steps, y.steps, tiles=False)
            best = (yield from lines.reading(x, y)) or best
            if best and (tidy or (best.routed and thickness < 0.3 * x.pitch)):
                break
        return best

    def _as_tiles(self, largest: float) -> Slow[Found | None]:
        scan, across, down = self.scan, self.across, self.down
        columns = yield from fit_tile_lines(across, largest)
        rows = yield from fit_tile_lines(down, largest)
        corridors = across.corridors + down.corridors
        corridor = commonest(corridors)
        for x, y in pairs(columns, rows):
            explained = _explained(x, y)
            exact = explained == 1 or x.pitch >= 6 or not scan.crisp
            if exact and (corridor < 3.5 * x.pitch or (explained > 0.9 and x.pitch >= 3)):
                return (
                    yield from self._tiles(
                        x.middles, y.middles, tidy=explained > 0.85 and not scan.crisp
                    )
                )

        # Any drawing at all is a map of one-pixel tiles, so this needs other signs of being one.
        solid = commonest(across.walls + down.walls) > _THICKEST_LINE
        small = max(across.length, down.length) <= _LARGEST_ICON
        bare = scan.crisp and not scan.framed and scan.gaps <= FEW_GAPS
        narrow = corridor <= (3 if bare else 1) and corridors[corridor] > corridors.total() / 5
        if narrow or (bare and (solid or small)):
            xs, ys = ([n + 0.5 for n in range(axis.length)] for axis in (across, down))
            return (yield from self._tiles(xs, ys, tidy=True))
        return None

    def _tiles(self, xs: list[float], ys: list[float], *, tidy: bool) -> Slow[Found | None]:
        self.limits.check_size(len(xs), len(ys), tiles=True)
        found = yield from reading_tiles(self.scan, xs, ys, tidy=tidy)
        tiles = Plane(len(xs), len(ys), found.content)
        walled = all(3 * side.count(0) > len(side) for side in tiles.rim(tiles.box))
        # Too little floor means that the paper round some other drawing was taken for wall.
        return found if walled and tiles.data.count(1) > 0.2 * len(tiles.data) else None


def _in_tiles(cells: Found) -> Found:
    """Cells as a tile map, with a tile for each cell, wall and post. Two marks are kept."""
    width, height = len(cells.xs), len(cells.ys)
    free = as_tiles(Maze(SquareGrid(width, height), cells.content, 0, ())).terrain
    drawn = bytearray(len(free))
    if len(cells.drawn) - cells.drawn.count(0) == 2:
        for cell in positions(cells.drawn.translate(NONZERO)):
            y, x = divmod(cell, width)
            drawn[(2 * y + 1) * (2 * width + 1) + 2 * x + 1] = cells.drawn[cell]
    xs, ys = (
        [middles[0] + (n - 1) * (middles[1] - middles[0]) / 2 for n in range(2 * len(middles) + 1)]
        for middles in (cells.xs, cells.ys)
    )
    return Found(True, xs, ys, free, bytes(drawn), cells.certain)


def _has_cells(tiles: Found) -> bool:
    """Whether every other tile of every other row is floor, as in most mazes of blocks."""
    width = len(tiles.xs)
    rows = range(width, len(tiles.content) - width, 2 * width)
    return not any(0 in tiles.content[at + 1 : at + width - 1 : 2] for at in rows)


def _alternate(*axes: list[float]) -> bool:
    """Whether nearly all tiles are the same distance apart, as when two sizes take turns."""
    steps = Counter(b - a for middles in axes for a, b in pairwise(middles))
    return max(steps.values()) > 0.8 * steps.total()


def _explained(x: GridLines, y: GridLines) -> float:
    return min(x.explained, y.explained)

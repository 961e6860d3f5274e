"""Finding the evenly spaced lines on which the edges of the ink lie, one axis at a time."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mazeology.formats.planes import Box, Plane, Slow, each, spread

_INK, _PAPER = re.compile(rb"\x01+"), re.compile(rb"\x00+")
_STRONGEST = 48


class Edge(NamedTuple):
    """So many pixels turn to ink (`side` −1) or back to paper (+1) between two rows."""

    pixels: int
    at: int
    side: int


class GridLines(NamedTuple):
    """`steps` + 1 lines, and the share of the edges that they explain.

    The lines between tiles have no thickness, unless blur or the lack of it gives them a little.
    """

    first: float
    pitch: float
    steps: int
    thickness: float
    explained: float

    def line(self, n: float) -> float:
        return self.first + n * self.pitch

    @property
    def middles(self) -> list[float]:
        return [self.line(n + 0.5) for n in range(self.steps)]


class Profile(NamedTuple):
    """What a walk down the rows meets: edges (strongest first), and the usual runs, in pixels."""

    length: int
    edges: list[Edge]
    walls: Counter[int]
    corridors: Counter[int]
    borders: tuple[int, int]


def profiling(ink: Plane) -> Slow[Profile]:
    edges = []

    def compare(y: int) -> None:
        before, after = ink.row(y - 1), ink.row(y)
        if before != after:
            old, new = int.from_bytes(before), int.from_bytes(after)
            both = (old & new).bit_count()
            edges.append(Edge(new.bit_count() - both, y, -1))
            edges.append(Edge(old.bit_count() - both, y, 1))

    yield from each(compare, range(1, ink.height), 2 * ink.width)
    columns = _some_columns(ink, ink.box)
    top, bottom = (
        _thinnest([len(column) - len(strip(column, b"\1")) for column in columns])
        for strip in (bytes.lstrip, bytes.rstrip)
    )
    edges = sorted((edge for edge in edges if edge.pixels), reverse=True)
    walls, corridors = runs_down(ink, ink.box)
    return Profile(ink.height, edges, walls or Counter([top]), corridors, (top, bottom))


def runs_down(ink: Plane, box: Box) -> tuple[Counter[int], Counter[int]]:
    """The lengths of runs of ink and of paper in some columns, less the outer wall's."""
    columns = [column.strip(b"\1") for column in _some_columns(ink, box)]
    walls, corridors = (
        Counter(len(run) for column in columns for run in runs.findall(column))
        for runs in (_INK, _PAPER)
    )
    return walls, corridors


def _some_columns(ink: Plane, box: Box) -> list[bytes]:
    return [ink.down(box, box.left + x) for x in spread(box.width, 12 + 60_000 // box.height)]


def _thinnest(depths: list[int]) -> int:
    """An outer wall's thickness, from runs of which some go on along an inner wall."""
    found = sorted(filter(None, depths)) or [1]
    return found[len(found) // 5]


def usual(runs: Counter[int]) -> float:
    """The commonest length, to a fraction of a pixel."""
    if not runs:
        return 0
    peak = max(runs, key=lambda n: 2 * runs[n] + runs[n - 1] + runs[n + 1])
    # Twice the length is no rounding error, but a run of two.
    near = (peak - 1, peak, peak + 1) if peak > 2 else (commonest(runs),)
    return sum(n * runs[n] for n in near) / sum(runs[n] for n in near)


def commonest(runs: Counter[int]) -> int:
    return runs.most_common(1)[0][0] if runs else 0


def fit_wall_lines(profile: Profile, thickness: float) -> Slow[list[GridLines]]:
    """The grids of walls that explain many of the edges, coarsest first."""
    length, (top, bottom) = profile.length, profile.borders
    half = thickness / 2
    spans = [(half, length - half)]
    if max(top, bottom) > thickness + 1:
        # A heavy outer wall may be centred on its line, or lie outside it.
        spans += [(top / 2, length - bottom / 2), (top - half, length - bottom + half)]
    inner = [edge for edge in profile.edges if top + 1 < edge.at < length - bottom - 1]
    found = []
    for steps in range(2, 1 + int(length / max(2.4, thickness + 0.9))):
        # A route in the walls' ink can have more edges than they have.
        needed = 0.35 if length / steps >= 10 else 0.5
        tried = spans if max(top, bottom) < 0.8 * length / (steps + 1) else spans[:1]
        guesses = (GridLines(a, (b - a) / steps, steps, thickness, 0) for a, b in tried)
        fits = [fit for guess in guesses if (fit := _fit(guess, inner, 0.2, needed))]
        if fits:
            found.append(max(fits, key=lambda fit: round(fit.explained, 1)))
        if fits or steps % 64 == 0:
            yield
        # Past a set of lines that explains everything there are only its subdivisions.
        if len(found) == 24 or any(f.explained > 0.97 and steps > f.steps + 12 for f in found):
            break
    return found


def fit_tile_lines(profile: Profile, largest: float) -> Slow[list[GridLines]]:
    """The grids of tiles, from 2 pixels to `largest`, that explain most edges, coarsest first."""
    length, found = profile.length, []
    for steps in range(max(3, int(length / largest)), 1 + int(length / 1.9)):
        guess = GridLines(0, length / steps, steps, 0, 0)
        fit = _fit(guess, profile.edges, 0.27, 0.6 if guess.pitch >= 6 else 0.9)
        if fit:
            found.append(fit)
        if fit or steps % 64 == 0:
            yield
        if len(found) == 6:
            break
    return found


def _fit(guess: GridLines, edges: list[Edge], slack: float, needed: float) -> GridLines | None:
    """A guess moved onto the edges near it, if it then explains enough of them."""
    if not edges:
        return guess._replace(explained=1)
    reach = min(1 + 0.02 * guess.pitch, slack * guess.pitch)
    loose = min(reach + 0.6, 0.36 * guess.pitch)
    if _explained(guess, edges[:_STRONGEST], loose) < needed:
        return None
    grid_lines = _settled(guess, edges[: 4 * _STRONGEST], loose)
    if _explained(grid_lines, edges[: 4 * _STRONGEST], reach) < needed:
        return None
    if len(edges) > 4 * _STRONGEST:
        grid_lines = _settled(guess, edges, loose)
    explained = _explained(grid_lines, edges, reach)
    return grid_lines._replace(explained=explained) if explained >= needed else None


def _near(
    grid_lines: GridLines, edges: list[Edge], reach: float
) -> Iterator[tuple[Edge, int, float]]:
    """Each edge within reach of where a line would have it, that line, and the miss."""
    first, pitch, _, thickness, _ = grid_lines
    for edge in edges:
        offset = edge.at - edge.side * thickness / 2 - first
        line = round(offset / pitch)
        if abs(miss := offset - line * pitch) <= reach:
            yield edge, line, miss


def _explained(grid_lines: GridLines, edges: list[Edge], reach: float) -> float:
    near = sum(edge.pixels for edge, _, _ in _near(grid_lines, edges, reach))
    return near / sum(edge.pixels for edge in edges)


def _settled(grid_lines: GridLines, edges: list[Edge], reach: float) -> GridLines:
    """The least-squares correction to the lines’ place, pitch and thickness."""
    near = list(_near(grid_lines, edges, reach))
    total = sum(edge.pixels for edge, _, _ in near)
    middle = sum(edge.pixels * line for edge, line, _ in near) / total
    shift = sum(edge.pixels * miss for edge, _, miss in near) / total
    swell = sum(edge.pixels * edge.side * (miss - shift) for edge, _, miss in near) / total
    # The added term holds the pitch to the outer walls where inner ones are few.
    scatter = total + sum(edge.pixels * (line - middle) ** 2 for edge, line, _ in near)
    slope = sum(edge.pixels * (line - middle) * miss for edge, line, miss in near) / scatter
    return grid_lines._replace(
        first=grid_lines.first + shift - slope * middle,
        pitch=grid_lines.pitch + slope,
        thickness=grid_lines.thickness + 2 * swell,
    )


def repeated_rows(profile: Profile) -> list[float] | None:
    """The middles of the tiles, if rows were repeated evenly to scale by a small fraction."""
    cuts = [0, *sorted({edge.at for edge in profile.edges}), profile.length]
    runs = [b - a for a, b in pairwise(cuts)]
    short = min(runs)
    singles = [run for run in runs if run <= short + 1]
    if short > 3 or short + 1 not in runs[1:-1] or len(singles) < 0.85 * len(runs):
        return None
    middles = []
    for cut, run in zip(cuts, runs, strict=False):
        tiles = 1 if run <= short + 1 else round(run * len(singles) / sum(singles))
        middles += [cut + run * (n + 0.5) / tiles for n in range(tiles)]
    pitch = profile.length / len(middles)
    even = all(abs(middle - (n + 0.5) * pitch) <= 0.8 for n, middle in enumerate(middles))
    return middles if even else None


def pairs(across: list[GridLines], down: list[GridLines]) -> list[tuple[GridLines, GridLines]]:
    """The grids that together make squares, or failing that, nearly."""
    across, down = _unrivalled(across), _unrivalled(down)
    for stretch in (1.08, 1.4):
        found = [(x, y) for x in across for y in down if 1 / stretch < x.pitch / y.pitch < stretch]
        if found:
            return found
    return []


def _unrivalled(candidates: list[GridLines]) -> list[GridLines]:
    """Without the near misses, which have a step too few or too many and explain less."""
    return [
        grid_lines
        for grid_lines in candidates
        if not any(
            0.7 < other.pitch / grid_lines.pitch < 1.43
            and other.explained > grid_lines.explained + 0.1
            for other in candidates
        )
    ]

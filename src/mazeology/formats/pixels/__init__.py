"""Recognising a square maze in a picture.

The outer wall is located, a grid is fitted to the edges of the ink, and every wall on that grid
is checked against the pixels. Whatever is left in doubt is refused.
"""

from contextlib import suppress
from dataclasses import replace

from mazeology.formats.assemble import assemble_cells, assemble_tiles
from mazeology.formats.opened import DESKTOP, Lattice, Limits, Opened
from mazeology.formats.pixels.found import ends, trail_ends
from mazeology.formats.pixels.frames import check_inner_walls, checking_closed, may_be_misread
from mazeology.formats.pixels.grid import reading_sheet
from mazeology.formats.pixels.locate import SPARSE, locating
from mazeology.formats.pixels.outline import Outline
from mazeology.formats.pixels.picture import Pixels, UnreadableError, check_area
from mazeology.formats.pixels.scan import cutting_out
from mazeology.formats.planes import Plane, Slow, overlaying, quantile
from mazeology.maze.search import searching
from mazeology.maze.work import Work

__all__ = ["Pixels", "check_area", "recognising"]

# How far from paper to ink a pixel must be to count as ink. Hairlines need the later ones.
_CUTS = (0.5, 0.3, 0.16)


class _NoRouteError(UnreadableError):
    def __init__(self) -> None:
        super().__init__("no route shows, but it has shades, specks or lines that may not be walls")


def recognising(pixels: Pixels, limits: Limits = DESKTOP) -> Work[Opened]:
    """The maze in a picture, or a `FormatError` that says why there is none."""
    check_area(pixels.width, pixels.height, limits)
    expected = 10 + pixels.width * pixels.height / 50_000
    work, pauses = _recognising(pixels, limits), 0
    while True:
        try:
            next(work)
        except StopIteration as done:
            opened: Opened = done.value
            return opened
        pauses += 1
        yield pauses / (pauses + expected)


def _recognising(pixels: Pixels, limits: Limits) -> Slow[Opened]:
    grey, tint = yield from _flattening(pixels)
    refusals = []
    dark = None
    for cut in _CUTS:
        try:
            *rivals, outline = yield from locating(grey, cut)
            # Walls that failed their check must not be tried again as corridors.
            if dark is not None and outline.dark != dark and outline.share > SPARSE:
                continue
            dark = outline.dark
            for rival in rivals:
                with suppress(_NoRouteError):
                    return (yield from _reading(grey, tint, rival, cut, limits))
            return (yield from _reading(grey, tint, outline, cut, limits))
        except UnreadableError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _flattening(pixels: Pixels) -> Slow[tuple[Plane, Plane | None]]:
    """The grey and the tint, on white paper or, if all that shows is light, on black."""
    grey = Plane(pixels.width, pixels.height, pixels.grey)
    tint = grey._replace(data=pixels.tint) if pixels.tint else None
    if not pixels.alpha or pixels.alpha.count(255) == len(pixels.alpha):
        return grey, tint
    alpha = grey._replace(data=pixels.alpha)
    shown = bytes(v for v, a in zip(grey.sample(), alpha.sample(), strict=True) if a > 64)
    paper = 0 if shown and quantile(shown, 0.2) > 128 else 255
    both = yield from overlaying(alpha.mapped(lambda v: v & 0xF0), grey.mapped(lambda v: v >> 4))
    grey = both.mapped(lambda v: round(paper + (17 * (v & 15) - paper) * (v >> 4) / 15))
    if tint:
        # No colour has all bits set, so that can stand for the unseen ones.
        tint = yield from overlaying(tint, alpha.mapped(lambda v: 255 * (v < 64)))
        tint = tint.mapped(lambda v: 0x88 if v == 255 else v)
    return grey, tint


def _reading(
    grey: Plane, tint: Plane | None, outline: Outline, cut: float, limits: Limits
) -> Slow[Opened]:
    """The maze in an outline. If there is any doubt about it, it must have a route."""
    scan = yield from cutting_out(grey, tint, outline, cut)
    found, box = (yield from reading_sheet(scan, limits)), scan.box
    assemble = assemble_tiles if found.tiles else assemble_cells
    start, goals = ends(found.marks)
    notes = ["The marks in the picture are used as start and goal."] if goals else []
    opened = assemble(len(found.xs), len(found.ys), found.content, start, goals, notes=notes)
    check_inner_walls(opened.maze)
    yield
    # An unbroken wall at the picture's very edge may be a margin that noise has disguised.
    doubtful = outline.doubtful or not (scan.crisp or scan.framed or scan.gaps)
    reversible = scan.framed and outline.share > SPARSE
    doubtful |= may_be_misread(opened.maze, crisp=scan.crisp, reversible=reversible)
    if not goals and not scan.gaps and (tips := trail_ends(opened.maze, found.trail)):
        maze = replace(opened.maze, start=tips[0], goals=(tips[1],))
        note = "The ends of the line in the picture are used as start and goal."
        opened = replace(opened, maze=maze, notes=[note], ends_guessed=False)
    elif not goals and not scan.gaps:
        doubtful |= not (yield from checking_closed(opened.maze))
    if (doubtful or cut != _CUTS[0] or not found.certain) and not (yield from _solving(opened)):
        raise _NoRouteError
    lattice = Lattice([box.left + x for x in found.xs], [box.top + y for y in found.ys])
    return replace(opened, lattice=lattice, placement=lattice)


def _solving(opened: Opened) -> Slow[bool]:
    search = searching(opened.maze)
    try:
        while True:
            next(search)
            yield
    except StopIteration as done:
        return bool(done.value.solved)

"""Joining a canvas's pieces by the shortest straight bridges that make them one."""

from array import array
from collections import defaultdict

from mazeology.maze.grid import OUTSIDE, Cell, Grid
from mazeology.maze.outlines.canvas import UNIT, Canvas, Groups, Piece, area
from mazeology.maze.outlines.curves import Vertex
from mazeology.maze.shapes import make_grid
from mazeology.maze.sides import unset
from mazeology.maze.work import SLICE, Work

Span = tuple[int, Cell, Cell]
"""The square of a bridge's length, and its ends."""


def bridging(canvas: Canvas, rows: int) -> Work[None]:
    """Join the pieces by bridges that are `rows` wide."""
    pieces = canvas.pieces()
    if len(pieces) < 2:
        return
    grid = make_grid(canvas.lattice.shape, (canvas.width, canvas.height))
    for _, a, b in (yield from _choosing(canvas, grid, pieces)):
        _build(canvas, grid, a, b, rows)
    # A wide pen can catch a cell that touches its bridge only at a corner.
    canvas.drop_specks(max(map(area, canvas.pieces())))


def _centre(canvas: Canvas, cell: Cell) -> Vertex:
    return canvas.lattice.centre(cell % canvas.width, cell // canvas.width)


def _choosing(canvas: Canvas, grid: Grid, pieces: list[Piece]) -> Work[list[Span]]:
    """Grow every piece a step at a time, and take a bridge where two first meet."""
    owner, source, frontier = unset(grid.cells), unset(grid.cells), list[Cell]()
    for number, piece in enumerate(pieces):
        for y, begin, end in piece:
            cells = range(y * canvas.width + begin, y * canvas.width + end)
            owner[cells.start : cells.stop] = array("i", [number]) * len(cells)
            source[cells.start : cells.stop] = array("i", cells)
            frontier += cells
    groups, chosen, done = Groups(), list[Span](), 0
    while len(chosen) < len(pieces) - 1:
        meetings: defaultdict[tuple[int, int], set[Span]] = defaultdict(set)
        reached = []
        for cell in frontier:
            for other in grid.neighbours(cell):
                if other != OUTSIDE and owner[other] < 0:
                    owner[other], source[other] = owner[cell], source[cell]
                    reached.append(other)
                elif other != OUTSIDE and owner[other] != owner[cell]:
                    (first, a), (second, b) = sorted((owner[c], source[c]) for c in (cell, other))
                    (ax, ay), (bx, by) = _centre(canvas, a), _centre(canvas, b)
                    meetings[first, second].add(((ax - bx) ** 2 + (ay - by) ** 2, a, b))
            if not (done := done + 1) % SLICE:
                yield done / grid.cells
        for span, pair in sorted((_best(spans), pair) for pair, spans in meetings.items()):
            if groups.join(*pair):
                chosen.append(span)
        frontier = reached
    return chosen


def _best(spans: set[Span]) -> Span:
    """The middle one of the shortest, so that a bridge between flat sides is centred."""
    least = min(spans)[0]
    shortest = sorted(span for span in spans if span[0] == least)
    return shortest[len(shortest) // 2]


def _build(canvas: Canvas, grid: Grid, a: Cell, b: Cell, rows: int) -> None:
    """Lay the chain of cells that keeps closest to the line from `a` to `b`, and widen it."""
    lattice, (ax, ay), (bx, by) = canvas.lattice, _centre(canvas, a), _centre(canvas, b)

    def cost(cell: Cell) -> tuple[int, int]:
        x, y = _centre(canvas, cell)
        return grid.least_steps(cell, b), abs((x - ax) * (by - ay) - (y - ay) * (bx - ax))

    cell = a
    while cell != b:
        cell = min((other for other in grid.neighbours(cell) if other != OUTSIDE), key=cost)
        canvas.data[cell] = 1
    if rows > 1:
        columns = (rows * lattice.row + lattice.column // 2) // lattice.column
        # A pen of even width must run between cells, and not through them.
        left, top = (UNIT // (2 if n % 2 else 1) for n in (columns, rows))
        path = [
            (
                left + _centre(canvas, end)[0] * UNIT // lattice.column,
                top + end // canvas.width * UNIT,
            )
            for end in (a, b)
        ]
        canvas.stroke(path, columns, rows)

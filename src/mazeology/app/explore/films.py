"""An algorithm's run as a film: a list of changes that the shell can play in either direction.

Each change is a 32-bit word, with its cell in bits 8 to 29. If bit 30 is set, the side in the low
three bits opens or shuts. Otherwise the cell's paint goes from bits 3 to 5, to bits 0 to 2. Bit 7
begins a step of the film, and bit 6 counts a cell as expanded.
"""

from array import array
from heapq import heappop, heappush
from typing import NamedTuple

from mazeology.maze.generators import GENERATORS, Recipe
from mazeology.maze.grid import Cell
from mazeology.maze.model import Maze
from mazeology.maze.search import Event, Solution, searching
from mazeology.maze.search.diagonals import Rule, rule_for
from mazeology.maze.search.graph import DiagonalGraph
from mazeology.maze.sides import unset
from mazeology.maze.statistics import distances
from mazeology.maze.work import SLICE, Work, stage

NONE, VISITED, FRONTIER, PATH, BACKED_OUT, SOLID, HEAD = range(7)
HEAT, HOTTEST = 16, 255
"""The paints between these are a scale of distance, from near to far."""

COUNTS, STEP, SIDE = 1 << 6, 1 << 7, 1 << 30
CELL_SHIFT, OLD_PAINT_SHIFT, LOW_BITS = 8, 3, 7

SHARED_CONSTANTS = {
    "PAINT": {
        "none": NONE,
        "visited": VISITED,
        "frontier": FRONTIER,
        "path": PATH,
        "backedOut": BACKED_OUT,
        "solid": SOLID,
        "head": HEAD,
        "heat": HEAT,
    },
    "FILM": {
        "counts": COUNTS,
        "step": STEP,
        "side": SIDE,
        "cellShift": CELL_SHIFT,
        "oldPaintShift": OLD_PAINT_SHIFT,
        "lowBits": LOW_BITS,
    },
}

_SLICE = 4096
_PAINTS = {
    Event.REACHED: FRONTIER,
    Event.EXPANDED: VISITED,
    Event.ADVANCED: PATH,
    Event.BACKTRACKED: BACKED_OUT,
}


class Film(NamedTuple):
    algorithm: str
    changes: bytes
    steps: int
    solution: Solution | None = None
    paints: tuple[int, ...] = ()
    """Those that a search used, for the key to its colours."""


class _Recorder:
    def __init__(self, cells: int, paint: int) -> None:
        self.changes = array("I")
        self.paints = bytearray([paint]) * cells
        self.steps = 0
        self.events: set[Event] = set()
        self._worked_on = bytearray(cells)

    def paint(self, cell: Cell, paint: int, flags: int = 0) -> None:
        old = self.paints[cell] << OLD_PAINT_SHIFT
        self.changes.append(cell << CELL_SHIFT | flags | old | paint)
        self.paints[cell] = paint

    def watch(self, event: Event, cell: Cell) -> None:
        """Record a search's event. A cell counts when it is first worked on."""
        is_new_step = event != Event.REACHED or not self.steps
        is_counted = event != Event.REACHED and not self._worked_on[cell]
        self.steps += is_new_step
        self.events.add(event)
        self._worked_on[cell] |= is_counted
        self.paint(cell, _PAINTS[event], STEP * is_new_step | COUNTS * is_counted)


def carving(recipe: Recipe) -> Work[list[Film]]:
    """The making of a maze, a passage to a step. It ends with every cell unpainted."""
    log = array("I")
    yield from stage(recipe.carving(log), 0, 0.4)
    recorder = _Recorder(
        recipe.grid.cells, NONE if GENERATORS[recipe.algorithm].starts_open else SOLID
    )
    head = 0
    for index in range(0, len(log), 2):
        (cell, side), (neighbour, back) = divmod(log[index], 8), divmod(log[index + 1], 8)
        recorder.changes.append(SIDE | STEP | cell << CELL_SHIFT | side)
        recorder.changes.append(SIDE | neighbour << CELL_SHIFT | back)
        if index:
            recorder.paint(head, NONE)
        if recorder.paints[cell] != NONE:
            recorder.paint(cell, NONE)
        recorder.paint(head := neighbour, HEAD)
        if not index % _SLICE:
            yield 0.4 + 0.6 * index / len(log)
    recorder.paint(head, NONE, STEP)
    return [Film(recipe.algorithm, recorder.changes.tobytes(), len(log) // 2 + 1)]


def searches(maze: Maze, algorithms: list[str], diagonal: str) -> Work[list[Film]]:
    """One film for each search."""
    films = []
    for index, algorithm in enumerate(algorithms):
        recorder = _Recorder(maze.grid.cells, NONE)
        work = searching(maze, algorithm, diagonal=diagonal, watcher=recorder.watch)
        solution = yield from stage(work, index / len(algorithms), (index + 1) / len(algorithms))
        paints = tuple(sorted(_PAINTS[event] for event in recorder.events))
        films.append(Film(algorithm, recorder.changes.tobytes(), recorder.steps, solution, paints))
    return films


def _diagonal_distances(maze: Maze, rule: Rule) -> "Work[array[int]]":
    """The steps of the cheapest route from the start to each cell; −1 where none leads."""
    moves, steps = DiagonalGraph(maze, rule).moves, unset(maze.grid.cells)
    frontier, reached = [(0, 0, maze.start)], 0
    while frontier:
        cost, count, cell = heappop(frontier)
        if steps[cell] >= 0:
            continue
        steps[cell] = count
        for step, weight in moves(cell):
            if steps[cell + step] < 0:
                heappush(frontier, (cost + weight, count + 1, cell + step))
        if not (reached := reached + 1) % (SLICE // 4):
            yield reached / len(steps)
    return steps


def heat(maze: Maze, diagonal: str) -> Work[tuple[bytes, int]]:
    """Each cell's paint by its distance from the start, and the greatest distance."""
    rule = rule_for(maze, diagonal)
    steps = yield from stage(_diagonal_distances(maze, rule) if rule else distances(maze), 0, 0.8)
    farthest = max(steps)
    scale = (HOTTEST - HEAT) / max(1, farthest)
    paints = bytearray()
    for start in range(0, len(steps), 4 * _SLICE):
        some = steps[start : start + 4 * _SLICE]
        paints.extend([NONE if step < 0 else HEAT + round(step * scale) for step in some])
        yield 0.8 + 0.2 * start / len(steps)
    return bytes(paints), farthest

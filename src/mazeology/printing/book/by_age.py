"""Choosing mazes by age: many are carved, and those in the age's band of decisions are kept."""

from collections import Counter
from itertools import groupby
from random import Random
from typing import NamedTuple

from mazeology.maze.difficulty import grading
from mazeology.maze.grid import Grid
from mazeology.maze.model import Maze
from mazeology.maze.work import Work, stage
from mazeology.printing.book.ages import GRADES, Grade
from mazeology.printing.book.options import Book
from mazeology.printing.book.puzzles import PATIENCE, Puzzle, carving, solving, too_few
from mazeology.printing.book.slots import Slot, ages_of

# The search is bounded in cells carved and not in seconds, so that a seed gives one book.
# A short book has fewer, because its preview is made again after each change to the form.
_CELLS_A_BOOK, _LEAST_CELLS_A_MAZE = 250_000, 2000
_CELLS_TO_BEGIN_WITH, _CELLS_A_MAZE = 30_000, 8000
# In a word, decoy lays dozens of routes in search of a short one, and takes so many times as long.
_DECOY_IN_A_WORD = 8
_MOST_TRIES = 200
# The generator whose mazes have the fewest decisions.
_GENTLEST = "backtracker"
# Mazes in the band for each that is kept. A class set needs many, to have routes of one length,
# and some more for each of its kinds, whose routes differ by nature.
_SECTION_CHOICE, _CLASS_CHOICE, _KIND_CHOICE = 2, 4, 16


class _Candidate(NamedTuple):
    maze: Maze
    decisions: int
    route_cells: int


def choosing_by_age(book: Book, slots: list[Slot], seed: int) -> Work[list[Puzzle]]:
    """A maze for each slot, in order of decisions. Kinds keep their turns in a class set."""
    ages, total = ages_of(book), sum(slot.grid.cells for slot in slots)
    search = _Search(book, seed, is_class_set=ages[0] == ages[-1])
    chosen: list[_Candidate] = []
    done = 0
    for age, places in groupby(range(len(slots)), ages.__getitem__):
        section, pools = [slots[n] for n in places], {}
        needs = Counter(slot.grid for slot in section)
        for grid, slot in {slot.grid: slot for slot in section}.items():
            begin, done = done, done + needs[grid] * grid.cells
            work = search.gathering(slot, needs[grid], GRADES[age])
            pools[grid] = yield from stage(work, 0.9 * begin / total, 0.9 * done / total)
        _rank(pools, needs, GRADES[age])
        chosen += [pools[slot.grid].pop(0) for slot in section]
    # A word, or a generator of the user's choice, may miss a band. The order still holds.
    if not search.is_class_set or len({slot.kind for slot in slots}) == 1:
        chosen.sort(key=lambda candidate: candidate.decisions)
    puzzles = []
    for n, candidate in enumerate(chosen):
        share = 0.9 + 0.1 * n / len(chosen)
        puzzles.append((yield from stage(solving(candidate.maze), share, share)))
    return puzzles


def _miss(decisions: int, band: range) -> int:
    return max(band[0] - decisions, decisions - band[-1], 0)


def _within_reach(pool: list[_Candidate], need: int, grade: Grade) -> range:
    """The age's band or, if too few of a pool are in it, one as wide at those that are nearest."""
    band = range(grade.least_decisions, grade.most_decisions + 1)
    nearest = sorted((each.decisions for each in pool), key=lambda found: _miss(found, band))
    last = nearest[need - 1]
    shift = min(0, last - band[0]) + max(0, last - band[-1])
    return range(band.start + shift, band.stop + shift)


def _rank(pools: dict[Grid, list[_Candidate]], needs: Counter[Grid], grade: Grade) -> None:
    """Put first in each pool the mazes that are in its band, and have the most usual route."""
    bands = {grid: _within_reach(pool, needs[grid], grade) for grid, pool in pools.items()}
    routes = sorted(
        each.route_cells
        for grid, pool in pools.items()
        for each in pool
        if each.decisions in bands[grid]
    )
    route_cells = routes[len(routes) // 2]
    for grid, pool in pools.items():
        pool.sort(
            key=lambda each: (
                _miss(each.decisions, bands[grid]),
                abs(each.route_cells - route_cells),
            )
        )


class _Search:
    """Carves mazes that have a fork, and none of them twice."""

    def __init__(self, book: Book, seed: int, *, is_class_set: bool) -> None:
        self.book, self.random, self.is_class_set = book, Random(seed), is_class_set
        self.seen: set[tuple[Grid, bytes]] = set()

    def gathering(self, slot: Slot, need: int, grade: Grade) -> Work[list[_Candidate]]:
        """At least `need` mazes, by a gentler generator too if the age's own makes them too hard.

        That happens in a long word, where the letters' limbs are decisions already.
        """
        algorithm = self.book.algorithm or grade.algorithm
        pool = yield from stage(self._gathering_by(algorithm, slot, need, grade), 0, 0.9)
        easy_enough = sum(each.decisions <= grade.most_decisions for each in pool)
        if easy_enough < need and not self.book.algorithm and algorithm != _GENTLEST:
            pool += yield from stage(self._gathering_by(_GENTLEST, slot, need, grade), 0.9, 1)
        return pool

    def _gathering_by(
        self, algorithm: str, slot: Slot, need: int, grade: Grade
    ) -> Work[list[_Candidate]]:
        """At least `need` mazes: enough in the band to choose from, or all that the tries give."""
        pool: list[_Candidate] = []
        count = self.book.count
        budget = min(_CELLS_A_BOOK, _CELLS_TO_BEGIN_WITH + _CELLS_A_MAZE * count)
        cells = max(budget // count, _LEAST_CELLS_A_MAZE)
        if algorithm == "decoy" and slot.kind.is_word:
            cells //= _DECOY_IN_A_WORD
        tries = max(need, min(need * _MOST_TRIES, need * cells // slot.grid.cells))
        enough = need * _SECTION_CHOICE
        if self.is_class_set:
            enough = max(need * _CLASS_CHOICE, _KIND_CHOICE)
        tried = hits = fruitless = 0
        while len(pool) < need or (hits < enough and tried < tries):
            share = min(1, max(hits / enough, tried / tries))
            found = yield from stage(self._trying(slot.grid, algorithm), share, share)
            tried, fruitless = tried + 1, 0 if found else fruitless + 1
            if found:
                pool.append(found)
                hits += grade.least_decisions <= found.decisions <= grade.most_decisions
            elif fruitless >= PATIENCE and len(pool) < need:
                raise too_few(slot.size, len(pool), count)
        return pool

    def _trying(self, grid: Grid, algorithm: str) -> Work[_Candidate | None]:
        maze = yield from carving(grid, algorithm, self.random)
        if (grid, maze.sides) in self.seen:
            return None
        self.seen.add((grid, maze.sides))
        measured = yield from grading(maze)
        assert measured
        if measured.decisions or (yield from solving(maze)).has_fork:
            return _Candidate(maze, measured.decisions, measured.route_cells)
        return None

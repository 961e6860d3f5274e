"""Choosing mazes by size, so that each has a longer answer than the one before."""

from itertools import groupby
from random import Random

from mazeology.maze.grid import Grid
from mazeology.maze.work import Work, stage
from mazeology.printing.book.options import Book
from mazeology.printing.book.puzzles import PATIENCE, Puzzle, carving, solving, too_few
from mazeology.printing.book.slots import Slot, making_slot, size_range

_SPARES, _EXTRA_TRIES = 4, 24
# A replacement is the nearest in length of so many.
_CHOICE = 12


def choosing_by_size(book: Book, slots: list[Slot], seed: int) -> Work[list[Puzzle]]:
    """A maze for each slot. Those of one grid come in order of their answer's length."""
    assert book.algorithm
    random, chosen = Random(seed), dict[int, Puzzle]()
    done, total = 0, sum(slot.grid.cells for slot in slots) / 0.95
    for kind in dict.fromkeys(slot.kind for slot in slots):
        places = [n for n, slot in enumerate(slots) if slot.kind == kind]
        puzzles: list[Puzzle] = []
        for grid, equals in groupby(slots[n].grid for n in places):
            count, lengths = len(list(equals)), _next_lengths(puzzles, grid)
            work = _choosing_equals(grid, book.algorithm, random, count, lengths)
            puzzles += yield from stage(work, done / total, (done + count * grid.cells) / total)
            done += count * grid.cells
        chosen.update(zip(places, puzzles, strict=True))
    puzzles = [chosen[n] for n in range(len(slots))]
    # This comes last, so that a replacement changes none of the other mazes that a seed gives.
    yield from stage(_replacing_duds(book, slots, puzzles, random), 0.95, 1)
    return puzzles


def _dealing(grid: Grid, algorithm: str, random: Random) -> Work[Puzzle]:
    maze = yield from stage(carving(grid, algorithm, random), 0, 0.5)
    return (yield from stage(solving(maze), 0.5, 1))


def _next_lengths(chosen: list[Puzzle], grid: Grid) -> range:
    """Lengths of answer that would be a step up, yet leave later mazes a chance to be longer."""
    if not chosen:
        return range(grid.cells + 1)
    maze, route = chosen[-1]
    return range(len(route) + 1, round(len(route) * grid.cells / maze.grid.cells) + 2)


def _choosing_equals(
    grid: Grid, algorithm: str, random: Random, count: int, lengths: range
) -> Work[list[Puzzle]]:
    """Mazes of one size whose answers have one of these lengths, as far as such can be found.

    By chance a large maze can have a short answer, or a small one a very long one. So more are
    carved than are needed, and those of middling length are kept.
    """
    found: dict[bytes, Puzzle] = {}
    tries, suitable = count + _SPARES, 0
    for n in range(tries + count + _EXTRA_TRIES):
        if n >= tries and suitable >= count:
            break
        share = min(1, n / tries)
        maze, route = puzzle = yield from stage(_dealing(grid, algorithm, random), share, share)
        suitable += maze.sides not in found and len(route) in lengths
        found[maze.sides] = puzzle
    # On the smallest grids too few may be found. Repeats hold places that are filled later.
    repeats = -(-count // len(found))
    ranked = sorted([*found.values()] * repeats, key=lambda puzzle: len(puzzle.route))
    spare = len(ranked) - count
    too_short, not_too_long = (
        sum(len(puzzle.route) < bound for puzzle in ranked)
        for bound in (lengths.start, lengths.stop)
    )
    first = min(spare, max(too_short, min(spare // 2, not_too_long - count)))
    return ranked[first : first + count]


def _replacing_duds(
    book: Book, slots: list[Slot], puzzles: list[Puzzle], random: Random
) -> Work[None]:
    """Replace each repeat, and each maze with no fork. A size that has run out gives the next."""
    spares, duds = _Spares(book, random), []
    for n, puzzle in enumerate(puzzles):
        if not spares.admit(puzzle):
            duds.append(n)
        yield 0
    for done, n in enumerate(duds):
        slot, share = slots[n], done / len(duds)
        while not (choice := (yield from stage(spares.finding(slot.grid), share, share))):
            if slot.size >= size_range(book, slot.kind)[1]:
                raise too_few(slot.size, len(puzzles) - len(duds) + done, len(puzzles))
            slot = yield from stage(making_slot(book, slot.kind, slot.size + 1), share, share)
        misses = [abs(len(spare.route) - len(puzzles[n].route)) for spare in choice]
        puzzles[n] = choice.pop(misses.index(min(misses)))


class _Spares:
    """Mazes with a fork that the book does not have yet."""

    def __init__(self, book: Book, random: Random) -> None:
        self.algorithm, self.random = str(book.algorithm), random
        self.seen: set[tuple[Grid, bytes]] = set()
        self.found: dict[Grid, list[Puzzle]] = {}
        self.fruitless: dict[Grid, int] = {}

    def admit(self, puzzle: Puzzle) -> bool:
        """Whether a maze is new and has a fork. It is not new the next time."""
        is_new = (key := (puzzle.maze.grid, puzzle.maze.sides)) not in self.seen
        self.seen.add(key)
        return is_new and puzzle.has_fork

    def finding(self, grid: Grid) -> Work[list[Puzzle]]:
        """The spares of a grid, topped up if it has any left to give."""
        found = self.found.setdefault(grid, [])
        while len(found) < _CHOICE and self.fruitless.get(grid, 0) < PATIENCE:
            puzzle = yield from stage(_dealing(grid, self.algorithm, self.random), 0, 0)
            if self.admit(puzzle):
                found.append(puzzle)
                self.fruitless[grid] = 0
            else:
                self.fruitless[grid] = self.fruitless.get(grid, 0) + 1
        return found

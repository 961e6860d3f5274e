"""Choosing a book's mazes, so that each is harder than the one before."""

from itertools import groupby
from random import Random
from typing import NamedTuple

from mazeology.maze.generators import Recipe
from mazeology.maze.grid import Grid, Route
from mazeology.maze.model import Maze
from mazeology.maze.search import searching
from mazeology.maze.shapes import SHAPES, make_grid
from mazeology.maze.work import Work, stage
from mazeology.printing.book.options import Book

# Seeds are short, so that a code can be typed from paper.
_SEEDS = 1_000_000
_SPARES, _EXTRA_TRIES = 4, 24


class Puzzle(NamedTuple):
    """A maze and its answer."""

    maze: Maze
    route: Route


def grid_of_size(shape: str, size: int) -> Grid:
    """A grid of about `size` × `size` cells, whose plan is about as wide as it is high."""
    return make_grid(shape, SHAPES[shape].book_size(size))


def grids(book: Book) -> list[Grid]:
    """The grid of each maze, in even steps from the smallest to the largest."""
    step = (book.largest - book.smallest) / max(1, book.count - 1)
    return [grid_of_size(book.shape, round(book.smallest + n * step)) for n in range(book.count)]


def choosing(book: Book, seed: int) -> Work[list[Puzzle]]:
    """The book's mazes in order of size, and among equals, of the answer's length."""
    random, wanted = Random(seed), grids(book)
    chosen: list[Puzzle] = []
    done, total = 0, sum(grid.cells for grid in wanted)
    for grid, equals in groupby(wanted):
        count = len(list(equals))
        work = _choosing_equals(grid, book.algorithm, random, count, _next_lengths(chosen, grid))
        chosen += yield from stage(work, done / total, (done + count * grid.cells) / total)
        done += count * grid.cells
    return chosen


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
        recipe = Recipe(grid, algorithm, int(random.random() * _SEEDS))
        maze = yield from stage(recipe.carving(), share, share)
        solution = yield from stage(searching(maze), share, share)
        suitable += maze.sides not in found and len(solution.path) in lengths
        found[maze.sides] = Puzzle(maze, solution.path)
    # The smallest grids have fewer mazes than a long book needs.
    repeats = -(-count // len(found))
    ranked = sorted([*found.values()] * repeats, key=lambda puzzle: len(puzzle.route))
    spare = len(ranked) - count
    too_short, not_too_long = (
        sum(len(puzzle.route) < bound for puzzle in ranked)
        for bound in (lengths.start, lengths.stop)
    )
    first = min(spare, max(too_short, min(spare // 2, not_too_long - count)))
    return ranked[first : first + count]

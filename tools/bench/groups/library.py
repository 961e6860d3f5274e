"""What the library's other work costs on a large maze. It needs no browser and no build."""

from collections.abc import Callable, Iterator
from functools import partial
from time import process_time

import mazeology
from mazeology.draw.hand import trace_route
from mazeology.maze.search import SEARCHES
from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.groups.scaling import RANDOM_WALKS


def seconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def measure(bench: Bench) -> Iterator[Figure]:
    maze, hard = mazeology.generate(1000, seed=7), mazeology.generate(40, seed=3)
    route, style = mazeology.solve(maze).path, mazeology.Style(cell=4, wall=1)
    picture = mazeology.dumps(maze, "png", style=style)
    works: dict[str, Callable[[], object]] = {
        **{n: partial(mazeology.generate, 1000, algorithm=n, seed=7) for n in sorted(RANDOM_WALKS)},
        **{name: partial(mazeology.solve, maze, name) for name in SEARCHES},
        "statistics": partial(mazeology.statistics, maze),
        **{
            f"{kind} with its route": partial(mazeology.dumps, maze, kind, route=route, style=style)
            for kind in ("svg", "pdf", "png")
        },
        "reading the png": partial(mazeology.loads, picture),
    }
    for name, work in works.items():
        yield Figure(f"1000×1000: {name}", seconds(work), "s")
    hand = partial(trace_route, hard, mazeology.solve(hard).path, 1)
    yield Figure("The machine's hand on Hard", 1000 * min(seconds(hand) for _ in range(5)), "ms")

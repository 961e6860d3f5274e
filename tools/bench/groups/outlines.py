"""How long an outline takes to fill, and its longest slice. It needs no browser and no build."""

from collections.abc import Iterator
from itertools import pairwise
from time import process_time

from mazeology.formats.codes import reading_code
from tools.bench.bench import Bench
from tools.bench.figure import Figure

GRIDS = ("square-cat.40", "hex-word-e--amile.70", "square-heart.1000", "triangle-word-a--r.1000")


def measure(bench: Bench) -> Iterator[Figure]:
    for grid in GRIDS:
        times = [process_time()]
        times += (process_time() for _ in reading_code(f"{grid}.prim.7"))
        times.append(process_time())
        yield Figure(f"{grid}: filled", 1000 * (times[-1] - times[0]), "ms")
        yield Figure(f"{grid}: longest slice", 1000 * max(b - a for a, b in pairwise(times)), "ms")

"""How well and how fast a photo's walls become a maze. It needs no browser and no build."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from time import perf_counter

import mazeology
from mazeology.app.link import packing
from mazeology.formats.corridors import tracing
from mazeology.formats.photo import PhotoReader, joining
from mazeology.maze.work import finish
from tools.bench.bench import Bench
from tools.bench.figure import Figure

# By name, as in tools/bench/lines.py.
_masks, _photos = import_module("tests.masks"), import_module("tests.photos")

PHOTOS = range(1000, 1100)
SIZES = [("square", 30, 30), ("circle", 29, 16), ("square", 100, 14), ("circle", 57, 13)]
"""A shape, its size, and the pixels to a cell."""


def comes_back(number: int) -> bool:
    """Whether a photo gives a perfect maze, with about as many cells and steps as was printed."""
    shot = _photos.shoot(number)
    photo, scale = _photos.as_photo(shot.image)
    walls = finish(PhotoReader(photo).finding_walls())
    route = finish(joining(walls, *((x * scale, y * scale) for x, y in shot.ends())))
    found, printed = finish(tracing(route.walls, route.start, route.goal)).maze, shot.page.maze
    cells, steps = found.grid.cells, len(mazeology.solve(found).path)
    return (
        len(found.passages()) == cells - 1
        and abs(cells / printed.grid.cells - 1) < 0.15
        and abs(steps - len(mazeology.solve(printed).path)) <= 2 + 0.2 * steps
    )


def measure(_bench: Bench) -> Iterator[Figure]:
    for shape, size, pitch in SIZES:
        maze = mazeology.generate(size, shape=shape, seed=1)
        walls, pixel = _masks.photographed(maze, pitch=pitch, turn=0.05, tilt=0.1)
        start, goal = (pixel(maze.flat.centre(cell)) for cell in (maze.start, maze.goal))
        began = perf_counter()
        found = finish(tracing(walls, start, goal)).maze
        name = f"A {shape} maze of {maze.grid.cells:,} cells"
        yield Figure(f"{name}: from walls to cells", perf_counter() - began, "s")
        yield Figure(f"{name}: its link", len(finish(packing(found))), "characters")
    with ProcessPoolExecutor() as pool:
        right = sum(pool.map(comes_back, PHOTOS))
    yield Figure(f"Of {len(PHOTOS)} simulated photos: the printed maze comes back", right)

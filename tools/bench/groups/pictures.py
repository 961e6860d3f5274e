"""How often pictures are read rightly, refused or misread, and how soon a photo is.

A picture is made from its kind and its number alone, so `sample` can make any one of them again.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from io import BytesIO
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw, ImageOps, ImageStat

import mazeology
from mazeology import Maze, MazeError
from mazeology.desktop.decode import decode
from mazeology.desktop.png import picture
from mazeology.formats.reading import as_cells, read
from mazeology.formats.tiles import as_tiles, route_in_tiles
from mazeology.printing.figure import Style
from tools.bench import photos
from tools.bench.bench import Bench
from tools.bench.figure import Figure

EACH = 250
ALGORITHMS = ("backtracker", "kruskal", "prim", "wilson")
COLOURS = [("black", "white")] * 3 + [("white", "black"), ("navy", "cornsilk"), ("#eee", "#223")]
FINE = 3
"""Lines are drawn this many times too large, so that their edges come out smooth."""

Sample = tuple[Image.Image, Maze | None]
"""A picture and its maze. One without a maze should be refused."""


def some_maze(chance: Random, least: int = 6, most: int = 16) -> Maze:
    """A maze with a gap at each end or, one time in four, with none."""
    width = chance.randint(least, most)
    size = width, chance.choice([width, chance.randint(least, most)])
    algorithm, braid = chance.choice(ALGORITHMS), chance.choice([0, 0, 0, 30])
    maze = mazeology.generate(size, seed=chance.getrandbits(32), algorithm=algorithm, braid=braid)
    if chance.random() < 0.75:
        return maze
    sides = bytearray(maze.sides)
    sides[0] &= ~1
    sides[-1] &= ~4
    return replace(maze, sides=bytes(sides))


def parted(chance: Random) -> Maze:
    """A maze with walls put across its routes until it has none."""
    maze = some_maze(chance, 3)
    while path := mazeology.solve(maze).path:
        a, b = sorted(chance.choice(list(pairwise(path))))
        sides = bytearray(maze.sides)
        sides[a] &= ~(1 << maze.grid.side_towards(a, b))
        sides[b] &= ~(1 << maze.grid.side_towards(b, a))
        maze = replace(maze, sides=bytes(sides))
    return maze


def in_lines(
    chance: Random, maze: Maze, margin: int | None = None, route: str | None = None
) -> Image.Image:
    """Walls as lines, with a `margin` of so many walls' widths. A `route` of "" is in their ink."""
    ink, paper = chance.choice(COLOURS)
    fine = chance.choice([1, FINE])
    pitch = chance.randint((12 if route is not None else 6) * fine, 24 * fine)
    wall = chance.randint(fine, max(fine, pitch // 4))
    edge = chance.randint(0, 30 * fine) if margin is None else margin * wall
    width, height = maze.grid.size
    size = width * pitch + wall + 2 * edge, height * pitch + wall + 2 * edge
    image = Image.new("RGB", size, paper)
    pen = ImageDraw.Draw(image)
    if route is not None:
        middle = edge + (wall + pitch) // 2
        cells = mazeology.solve(maze).path
        points = [(middle + c % width * pitch, middle + c // width * pitch) for c in cells]
        pen.line(points, route or ink, chance.randint(fine, pitch // 4), "curve")
    for start, end, _ in maze.walls():
        left, top, right, bottom = (edge + n * pitch for n in (*min(start, end), *max(start, end)))
        pen.rectangle((left, top, right + wall - 1, bottom + wall - 1), ink)
    return image.reduce(fine)


def in_blocks(
    chance: Random, maze: Maze, margin: int | None = None, route: str | None = None
) -> Image.Image:
    """Walls as tiles, with the same `margin` and `route`."""
    ink, paper = chance.choice(COLOURS)
    tiles = as_tiles(maze)
    width, height = tiles.grid.size
    scale = chance.choice([1, chance.randint(2, 12), chance.uniform(2, 12)])
    scale = scale if route is None else chance.randint(6, 12)
    floor = Image.frombytes("L", (width, height), tiles.terrain).point(lambda v: 255 * v)
    smooth = scale >= 3 and chance.random() < 0.3
    resample = Image.Resampling.BICUBIC if smooth else Image.Resampling.NEAREST
    floor = floor.resize((round(width * scale), round(height * scale)), resample)
    image = ImageOps.colorize(floor, ink, paper)
    if route is not None:
        steps = route_in_tiles(mazeology.solve(maze).path, maze.grid.size[0])
        points = [((t % width + 0.5) * scale, (t // width + 0.5) * scale) for t in steps]
        ImageDraw.Draw(image).line(points, route or ink, chance.randint(1, int(scale) // 3))
    edge = chance.choice([0, chance.randint(1, 30)]) if margin is None else round(margin * scale)
    return ImageOps.expand(image, edge, paper)


def drawn(
    chance: Random, maze: Maze, margin: int | None = None, route: str | None = None
) -> Sample:
    return chance.choice([in_lines, in_blocks])(chance, maze, margin, route), maze


def exported(chance: Random, maze: Maze) -> Sample:
    cell = chance.randint(8, 24)
    style = Style(cell, chance.randint(0, 30), chance.randint(1, cell // 4), chance.random() < 0.2)
    route = chance.choice([None, mazeology.solve(maze).path])
    return Image.open(BytesIO(picture(maze, route, chance.choice([Style(), style])))), maze


def cropped(chance: Random) -> Sample:
    """Part of a maze, in a frame that may touch it."""
    image = drawn(chance, some_maze(chance, 10), 1)[0]
    paper = ImageStat.Stat(image.crop((0, 0, 1, 1))).median
    ink = [255 * (sum(paper) < 384)] * 3
    right, bottom = (round(length * chance.uniform(0.5, 0.85)) for length in image.size)
    left, top = (chance.choice([0, length // 5]) for length in (right, bottom))
    part = image.crop((left, top, right, chance.choice([bottom, image.height])))
    for border, colour in ((chance.choice([0, 6]), paper), (chance.randint(1, 4), ink)):
        part = ImageOps.expand(part, border, tuple(colour))
    return ImageOps.expand(part, chance.choice([0, 10]), tuple(paper)), None


KINDS: dict[str, Callable[[Random], Sample]] = {
    "plain": lambda chance: drawn(chance, some_maze(chance)),
    "our own": lambda chance: exported(chance, some_maze(chance, 2, 12)),
    "coloured route": lambda chance: drawn(chance, some_maze(chance), route="red"),
    "small": lambda chance: drawn(chance, some_maze(chance, 2, 5)),
    "route in the walls’ ink": lambda chance: drawn(chance, some_maze(chance, 3), route=""),
    "margin of one wall": lambda chance: drawn(chance, some_maze(chance, 3), margin=1),
    "cropped in a frame": cropped,
    "small, with a route": lambda chance: drawn(
        chance, some_maze(chance, 2, 5), chance.choice([None, 1]), chance.choice(["", "red"])
    ),
    "no route": lambda chance: drawn(chance, parted(chance)),
    "our own, up to 2×2": lambda chance: exported(chance, some_maze(chance, 1, 2)),
}


def sample(kind: str, number: int) -> tuple[bytes, Maze | None]:
    """A picture's file, one time in four a JPEG, and its maze."""
    chance, file = Random(f"{kind} {number}"), BytesIO()
    image, maze = KINDS[kind](chance)
    if chance.random() < 0.25:
        image.convert("RGB").save(file, "JPEG", quality=chance.randint(60, 95))
    else:
        image.save(file, "BMP")
    return file.getvalue(), maze


def outcome(data: bytes, maze: Maze | None) -> str:
    """Right means every wall and both ends, whether in tiles or in cells."""
    try:
        found = read(data, decode=decode).maze
    except MazeError:
        return "refused"
    if not mazeology.solve(found).solved and (not maze or mazeology.solve(maze).solved):
        return "false “no route”"
    try:
        found = as_cells(found)
    except MazeError:
        return "misread"
    same = maze and (found.grid, found.sides) == (maze.grid, maze.sides)
    ends = maze and {found.start, *found.goals} == {maze.start, *maze.goals}
    return "right" if same and ends else "misread"


def measure(bench: Bench) -> Iterator[Figure]:
    total: Counter[str] = Counter()
    for kind in KINDS:
        counts = Counter(outcome(*sample(kind, number)) for number in range(EACH))
        total += counts
        for name in ("refused", "misread"):
            yield Figure(f"Of {EACH} pictures, {kind}: {name}", counts[name])
    for name in ("right", "refused", "misread"):
        yield Figure(f"Of all {total.total():,}: {name}", total[name])
    yield Figure(
        f"Of all {total.total():,}: false “no route”", total["false “no route”"], at_most=0
    )
    yield from photos.measure(bench)

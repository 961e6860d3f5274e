"""The walls that a photo of a known maze would give, made without the photo reader."""

from cmath import phase, rect
from math import sin, tau

from PIL import Image, ImageChops, ImageDraw

from mazeology.formats.photo import Mask, Walls
from mazeology.maze.grid import OUTSIDE


def as_walls(ink, floor, corridor, wall):
    """From two pictures of mode "L"."""
    ink, floor = (Mask.of(picture.width, picture.tobytes()) for picture in (ink, floor))
    return Walls(ink, floor - ink, corridor, wall, ink.box(), None, (), None, None, False)


def along(grid, wall):
    """Points on a wall."""
    a, b, hub = complex(*wall.start), complex(*wall.end), complex(*grid.extent) / 2
    if not wall.radius:
        return [a, b]
    sweep = phase((b - hub) / (a - hub)) % tau
    return [hub + (a - hub) * rect(1, sweep * n / 6) for n in range(7)]


def photographed(maze, pitch=24, wall=3, turn=0.0, tilt=0.0, curl=0.0, rough=None):
    """`Walls`, and a function from the maze's plane to their pixels.

    `turn` is in radians. `tilt` and `curl` are shares of the size. `rough` is a `Random`.
    """
    grid = maze.flat
    hub, size = complex(*grid.extent) / 2, max(grid.extent)

    def bent(point):
        p = (point - hub) / size
        p += curl * complex(sin(3 * p.imag + 1), sin(4 * p.real))
        return p / (1 + tilt * (p.imag + 0.4 * p.real)) * rect(size * pitch, turn)

    sides = [(c, s) for c in range(grid.cells) for s in range(len(grid.neighbours(c)))]
    rim = [
        bent(p)
        for c, s in sides
        if grid.neighbours(c)[s] == OUTSIDE
        for p in along(grid, grid.wall(c, s))
    ]
    low = complex(min(p.real for p in rim), min(p.imag for p in rim)) - pitch * (1 + 1j)

    def pixel(point):
        place = bent(complex(*point)) - low
        return place.real, place.imag

    far = complex(max(p.real for p in rim), max(p.imag for p in rim)) - low + pitch * (1 + 1j)

    def drawn(walls, width):
        picture = Image.new("L", (3 * int(far.real), 3 * int(far.imag)))
        pen = ImageDraw.Draw(picture)
        for each in walls:
            line = [tuple(3 * v for v in pixel((p.real, p.imag))) for p in along(grid, each)]
            pen.line(line, 255, round(3 * width))
            for point in line:
                pen.circle(point, 1.5 * width - 0.5, 255)
        return picture.reduce(3)

    ink = drawn(maze.walls(), wall)
    if rough:
        coarse = ink.width // 3, ink.height // 3
        noise = Image.frombytes("L", coarse, rough.randbytes(coarse[0] * coarse[1]))
        noise = noise.resize(ink.size, Image.Resampling.BILINEAR).point(lambda v: 128 + v // 2)
        ink = ImageChops.multiply(ink, noise)
    ink = ink.point(lambda v: 255 * (v > (70 if rough else 127)))
    inside = Image.new("L", ink.size)
    for cell in range(grid.cells):
        for side in range(len(grid.neighbours(cell))):
            fan = [complex(*grid.centre(cell)), *along(grid, grid.wall(cell, side))]
            ImageDraw.Draw(inside).polygon([pixel((p.real, p.imag)) for p in fan], 255)
    return as_walls(ink, inside, pitch - wall, wall), pixel


def scrawled(random):
    """`Walls` that no maze has: noise, blots or crossing lines, with widths that may be wrong."""
    size = random.randint(20, 140), random.randint(20, 140)
    floor, ink = Image.new("L", size, 255), Image.new("L", size)
    pen = ImageDraw.Draw(ink)

    def place():
        return random.randrange(size[0]), random.randrange(size[1])

    if random.random() < 0.4:
        grain, cut = random.choice((1, 2, 5, 12)), random.randint(110, 190)
        coarse = size[0] // grain + 1, size[1] // grain + 1
        noise = Image.frombytes("L", coarse, random.randbytes(coarse[0] * coarse[1]))
        ink = noise.resize(size, Image.Resampling.BILINEAR).point(lambda v: 255 * (v > cut))
    else:
        for _ in range(random.randint(0, 25)):
            pen.line([place(), place()], 255, random.choice((1, 1, 2, 5)))
        for _ in range(random.randint(0, 4)):
            pen.circle(place(), random.randint(2, 40), random.choice((None, None, 255)), 255)
    for _ in range(random.randint(0, 2)):
        ImageDraw.Draw(floor).line([place(), place()], 0, random.choice((1, 8, 30)))
    ink.putpixel((0, 0), 255)
    return as_walls(ink, floor, random.choice((3, 8, 15, 40)), random.choice((1, 2, 6)))

"""Simulated photos of mazes, each made from its number alone, and a judge of routes on them."""

from cmath import phase, rect
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby, pairwise
from math import dist, pi, radians, sin, tau
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

import mazeology
from mazeology.formats.photo import NoMazeError, Photo, PhotoReader, joining, working_size
from mazeology.maze.grid import OUTSIDE
from mazeology.maze.work import finish

SHAPES = ("square", "hex", "triangle", "circle")
EXTRAS = (
    "title", "frame", "other page", "arrows", "ruled", "squared", "glare", "hard shadow", "breaks",
    "light walls", "coloured", "thick", "faint", "show-through", "wobbly", "route", "loops",
)  # fmt: skip
PAGE = 1500
WORDS = "help the little mouse find a way through to the cheese before supper is over"


def as_photo(image):
    """A picture as the reader takes it, and the factor by which it was scaled."""
    scaled = image.convert("RGB").resize(working_size(*image.size), Image.Resampling.BICUBIC)
    photo = Photo(*scaled.size, *(band.tobytes() for band in scaled.split()))
    return photo, scaled.width / image.width


def write(pen, chance, box, size, colour):
    """Fill a box with lines of words."""
    font = ImageFont.load_default(size)
    left, top, right, bottom = box
    for y in range(round(top), round(bottom - size), round(1.4 * size)):
        words = chance.choices(WORDS.split(), k=round((right - left) / size / 2.7))
        pen.text((left, y), " ".join(words), colour, font)


def wall_points(maze, wall):
    if not wall.radius:
        return [complex(*wall.start), complex(*wall.end)]
    middle = complex(*maze.grid.extent) / 2
    first, last = (phase(complex(*end) - middle) for end in wall[:2])
    return [middle + rect(wall.radius, first + (last - first) % tau * n / 6) for n in range(7)]


def gap_of(maze, cell):
    """The middle of a cell's gap, if it has one."""
    for side in maze.grid.outer_sides(cell):
        if maze.sides[cell] >> side & 1:
            start, end, _ = maze.grid.wall(cell, side)
            return (complex(*start) + complex(*end)) / 2
    return None


class Page:
    """A maze printed on a square sheet. `pitch` is a cell's pixels, and `origin` its corner."""

    def __init__(self, chance, maze, extras):
        self.chance, self.maze = chance, maze
        extent = complex(*maze.grid.extent)
        self.pitch = PAGE * chance.uniform(0.66, 0.78) / max(extent.real, extent.imag)
        self.origin = (complex(PAGE, PAGE) - extent * self.pitch) / 2
        grey = chance.randint(120, 165) if "faint" in extras else chance.randint(10, 70)
        paper, ink = tuple(chance.randint(228, 250) for _ in "rgb"), (grey,) * 3
        if "coloured" in extras:
            paper = chance.choice([paper, (250, 220, 90), (170, 215, 245), (245, 170, 170)])
            ink = chance.choice([(200, 30, 30), (20, 60, 180), (20, 130, 50), (120, 60, 20)])
        if "light walls" in extras:
            paper, ink = chance.choice([(25, 25, 30), (30, 50, 120), (40, 70, 50)]), paper
        self.image = Image.new("RGB", (PAGE, PAGE), paper)
        self.pen = ImageDraw.Draw(self.image)
        share = chance.uniform(0.25, 0.42) if "thick" in extras else chance.uniform(0.05, 0.16)
        self.width = max(3, round(self.pitch * share * (0.7 if maze.grid.shape == "hex" else 1)))
        self._underlay(extras, paper, ink)
        self._walls(extras, ink)
        self._surroundings(extras, ink)

    def place(self, point):
        at = self.origin + point * self.pitch
        return at.real, at.imag

    def _line(self, points, colour, width):
        places = [self.place(point) for point in points]
        self.pen.line(places, colour, width)
        for place in places:
            self.pen.circle(place, (width - 1) / 2, colour)

    def _underlay(self, extras, paper, ink):
        if "show-through" in extras:
            tint = tuple(round(p + (i - p) * 0.09) for p, i in zip(paper, ink, strict=True))
            for wall in self.maze.walls():
                points = wall_points(self.maze, wall)
                shifted = [self.maze.grid.extent[0] - p.conjugate() + 0.4 + 0.3j for p in points]
                self._line(shifted, tint, self.width + 2)
        if extras & {"ruled", "squared"}:
            tint = tuple(round(p * k) for p, k in zip(paper, (0.68, 0.76, 0.88), strict=True))
            for at in range(7, PAGE, self.chance.randint(28, 55)):
                self.pen.line([(0, at), (PAGE, at)], tint, 2)
                if "squared" in extras:
                    self.pen.line([(at, 0), (at, PAGE)], tint, 2)
        if "route" in extras:
            grid, path = self.maze.grid, mazeology.solve(self.maze).path
            points = [p for a, b in pairwise(path) for p in (grid.centre(a), grid.doorway(a, b))]
            self._line([complex(*p) for p in points], (225, 40, 40), round(self.pitch / 8))

    def _walls(self, extras, ink):
        chance = self.chance
        for wall in self.maze.walls():
            points = wall_points(self.maze, wall)
            if "wobbly" in extras:
                points = [p + rect(chance.uniform(0, 0.05), chance.uniform(0, tau)) for p in points]
            if "breaks" in extras and chance.random() < 0.04:
                step = points[1] - points[0]
                cut = (chance.uniform(0.05, 0.2) + self.width / self.pitch) / abs(step)
                points[0] += step * min(1, cut)
            self._line(points, ink, self.width)

    def _surroundings(self, extras, ink):
        chance, maze = self.chance, self.maze
        if "title" in extras:
            write(self.pen, chance, (200, 45, 1300, 125), 56, ink)
            write(self.pen, chance, (150, 1385, 1350, 1480), 26, ink)
        if "frame" in extras:
            inset = chance.randint(20, 40)
            self.pen.rectangle((inset, inset, PAGE - inset, PAGE - inset), None, ink, 5)
        for cell in (maze.start, *maze.goals):
            if (gap := gap_of(maze, cell)) is None:
                centre = self.place(complex(*maze.grid.centre(cell)))
                self.pen.circle(centre, (self.pitch - self.width) / 4, ink)
            elif "arrows" in extras:
                out = gap - complex(*maze.grid.centre(cell))
                out /= abs(out)
                tip = gap + out * chance.uniform(-0.2, 0.4)
                self._line([tip + 0.2 * out, tip + out], ink, max(2, round(self.pitch / 14)))
                head = [tip, tip + out * (0.35 + 0.13j), tip + out * (0.35 - 0.13j)]
                self.pen.polygon([self.place(point) for point in head], ink)


class Camera:
    """Maps a photo's pixels to the page's: a turn, perspective, and a curl."""

    def __init__(self, chance, size):
        self.middle, self.scale = complex(*size) / 2, min(size) * chance.uniform(0.8, 1.02)
        self.middle += rect(chance.uniform(0, 0.02) * min(size), chance.uniform(0, tau))
        turn = radians(chance.uniform(-12, 12) if chance.random() < 0.8 else chance.uniform(0, 360))
        self.scale /= max(1, 0.85 * (abs(sin(turn)) + abs(sin(turn + pi / 2))))
        self.turn = rect(1, turn)
        self.tilt = rect(chance.uniform(0, 0.35), chance.uniform(0, tau))
        self.scale *= 1 - 0.35 * abs(self.tilt)
        self.curl, self.phase = chance.uniform(0, 0.03), chance.uniform(0, tau)

    def to_page(self, x, y):
        at = (complex(x, y) - self.middle) / self.scale
        at = at / (1 + (at * self.tilt).real) * self.turn
        at += self.curl * complex(0.5 * sin(5 * at.real), sin(4 * at.real + self.phase))
        return (at + 0.5 + 0.5j) * PAGE

    def to_photo(self, place):
        at = self.middle
        for _ in range(60):
            miss = complex(*place) - self.to_page(at.real, at.imag)
            at += 0.6 * miss / PAGE * self.scale / self.turn
        return at.real, at.imag

    def shoot(self, image, size):
        mesh = []
        for y in range(0, size[1], 40):
            for x in range(0, size[0], 40):
                quad = (self.to_page(x + u, y + v) for u, v in ((0, 0), (0, 40), (40, 40), (40, 0)))
                mesh.append(((x, y, x + 40, y + 40), [n for p in quad for n in (p.real, p.imag)]))
        return image.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def noise(chance, size, grain):
    """Even noise, in specks of a given width and height."""
    small = [max(2, round(length / step)) for length, step in zip(size, grain, strict=True)]
    specks = Image.frombytes("L", small, chance.randbytes(small[0] * small[1]))
    return specks.resize(size, Image.Resampling.BILINEAR)


def table(chance, size, extras):
    """What the page lies on: wood or cloth, and perhaps the facing page."""
    light = chance.choice([(190, 150, 100), (70, 50, 35), (200, 200, 205), (45, 45, 50)])
    dark = [round(value * chance.uniform(0.6, 0.8)) for value in light]
    grain = chance.choice([(150, 5), (4, 4), (200, 200)])
    image = ImageOps.colorize(noise(chance, size, grain), dark, light)
    if "other page" in extras:
        pen = ImageDraw.Draw(image)
        pen.rectangle((0, 0, size[0] / 2, size[1]), (236, 234, 226))
        write(pen, chance, (-20, 20, size[0] / 2, size[1]), 26, (30, 30, 30))
    return image


def lit(chance, image, extras):
    """In uneven light, a little out of focus, with a sensor's noise, and through JPEG."""
    size = image.size
    least = chance.randint(90, 220)
    light = noise(chance, size, (600, 600)).point(lambda v: least + v * (255 - least) // 255)
    if "hard shadow" in extras:
        shade = Image.new("L", size, 255)
        ends = [(chance.uniform(0, size[0]), y) for y in (size[1] + 99, chance.uniform(0, 600))]
        ImageDraw.Draw(shade).line(ends, chance.randint(130, 180), chance.randint(80, 400))
        light = ImageChops.multiply(light, shade.filter(ImageFilter.BoxBlur(chance.randint(2, 9))))
    warmth = (255, chance.randint(225, 255), chance.randint(185, 255))
    image = ImageChops.multiply(image, ImageOps.colorize(light, "black", warmth))
    if "glare" in extras:
        spot = Image.radial_gradient("L").point(lambda v: max(0, 185 - 1.05 * v)).resize((700, 500))
        image.paste("white", (chance.randint(200, 700), chance.randint(100, 600)), spot)
    image = image.filter(ImageFilter.GaussianBlur(chance.uniform(0.4, 1.5)))
    spread = chance.randint(2, 9)
    grain = noise(chance, size, (1, 1)).point(lambda v: v * 2 * spread // 255).convert("RGB")
    file = BytesIO()
    ImageChops.add(image, grain, 1, -spread).save(file, "JPEG", quality=chance.randint(45, 92))
    return Image.open(file)


@dataclass
class Shot:
    image: Image.Image
    page: Page
    camera: Camera

    def ends(self):
        """The middles of the start's cell and the goal's, in the photo."""
        maze = self.page.maze
        centres = (complex(*maze.grid.centre(cell)) for cell in (maze.start, *maze.goals))
        return [self.camera.to_photo(self.page.place(centre)) for centre in centres]

    def in_cells(self, point):
        at = (self.camera.to_page(*point) - self.page.origin) / self.page.pitch
        return at.real, at.imag

    def judge(self, points):
        """Whether a line is "right", goes "through a wall" or outside, or has "wrong ends"."""
        maze = self.page.maze
        places = [self.in_cells(point) for point in points]
        ends = [maze.grid.centre(cell) for cell in (maze.start, *maze.goals)]
        dots = [
            (x + (u - x) * n / steps, y + (v - y) * n / steps)
            for (x, y), (u, v) in pairwise(places)
            for steps in [1 + int(30 * dist((x, y), (u, v)))]
            for n in range(steps)
        ]
        cells = [(maze.grid.cell_at(*dot), dot) for dot in dots]
        if any(cell == OUTSIDE and min(dist(dot, e) for e in ends) > 1.6 for cell, dot in cells):
            return "through a wall"
        for a, b in pairwise(cell for cell, _ in groupby(c for c, _ in cells if c != OUTSIDE)):
            if b not in maze.exits(a) and not set(maze.exits(a)) & set(maze.exits(b)):
                return "through a wall"
        tips = places[0], places[-1]
        miss = min(max(map(dist, tips, order)) for order in (ends, ends[::-1]))
        return "right" if miss < 1.6 else "wrong ends"


def some_extras(number, count):
    return Random(f"extras {number}").sample(EXTRAS, count)


def shoot(number, extras=(), size=(1600, 1200), maze=None):
    """Photo `number`. The shapes take turns, and `extras` are some of `EXTRAS`."""
    chance, extras = Random(f"photo {number}"), set(extras)
    if "light walls" in extras:
        extras -= {"ruled", "squared"}
    shape, side = SHAPES[number % 4], chance.randint(7, 28)
    maze = maze or mazeology.generate(
        {"circle": side // 2 + 1, "triangle": (side + side // 2, side * 5 // 6)}.get(shape, side),
        shape=shape,
        seed=number,
        algorithm=chance.choice(["backtracker", "kruskal", "prim", "wilson"]),
        braid=40 * ("loops" in extras),
    )
    page, camera = Page(chance, maze, extras), Camera(chance, size)
    sheet = camera.shoot(page.image.convert("RGBA"), size)
    image = table(chance, size, extras)
    image.paste(sheet, mask=sheet)
    return Shot(lit(chance, image, extras), page, camera)


def outcomes(shot):
    """How the reader fares when it is given the ends, and when it is not."""
    photo, scale = as_photo(shot.image)
    try:
        walls = finish(PhotoReader(photo).finding_walls())
    except NoMazeError:
        return "no maze", "no maze"

    def outcome(start, goal):
        points = finish(joining(walls, start, goal)).points
        return shot.judge([(x / scale, y / scale) for x, y in points]) if points else "no route"

    given = outcome(*((x * scale, y * scale) for x, y in shot.ends()))
    return given, outcome(walls.start, walls.goal) if walls.start and walls.goal else "asks"

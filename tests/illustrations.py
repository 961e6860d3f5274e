"""Illustrated mazes, as on activity sheets and screens, each made from its number alone."""

from cmath import rect
from colorsys import hsv_to_rgb
from io import BytesIO
from itertools import pairwise
from math import tau
from random import Random

from PIL import Image, ImageDraw, ImageFont, ImageOps

import mazeology
from mazeology.desktop.pictures import opening_picture
from mazeology.maze.work import finish
from tests.photos import PAGE, Shot, gap_of, noise, wall_points, write

STYLES = (
    "paths", "outlined paths", "hedges", "outlined walls", "clip art", "words", "two mazes",
    "screenshot", "transparent", "dark mode", "scene", "tiled floor",
)  # fmt: skip


def colour(chance, saturation, value):
    """Any hue, with a saturation and a value from two ranges."""
    hsv = chance.random(), chance.uniform(*saturation), chance.uniform(*value)
    return tuple(round(255 * part) for part in hsv_to_rgb(*hsv))


class Sheet:
    """A maze in one of the `STYLES`. It has what `Shot` needs of a page."""

    def __init__(self, chance, maze, style):
        self.chance, self.maze = chance, maze
        self.pale, self.bright = (
            colour(chance, (0, 0.3), (0.93, 1)),
            colour(chance, (0.5, 1), (0.7, 1)),
        )
        self.dark = chance.choice([(0, 0, 0), colour(chance, (0.5, 1), (0.2, 0.6))])
        self.image = Image.new("RGBA", (PAGE, PAGE), chance.choice(["white", self.pale]))
        self.pen = ImageDraw.Draw(self.image)
        self._lay_out(chance.uniform(0.6, 0.75), 0.5 + 0.52j)
        getattr(self, "_" + style.replace(" ", "_"))()

    def _lay_out(self, share, middle):
        extent = complex(*self.maze.grid.extent)
        self.pitch = PAGE * share / max(extent.real, extent.imag)
        self.origin = middle * PAGE - extent * self.pitch / 2
        # A triangle's corridor is narrower than a square's.
        self.unit = self.pitch * (0.6 if self.maze.grid.shape == "triangle" else 1)

    def place(self, point):
        at = self.origin + point * self.pitch
        return at.real, at.imag

    def _line(self, points, fill, share, pen=None):
        pen, width = pen or self.pen, max(2, round(share * self.unit))
        pen.line([self.place(point) for point in points], fill, width)
        for point in points:
            pen.circle(self.place(point), (width - 1) / 2, fill)

    def _walls(self, fill, share=None, pen=None):
        share = share or self.chance.uniform(0.05, 0.25)
        for wall in self.maze.walls():
            self._line(wall_points(self.maze, wall), fill, share, pen)

    def _ways(self, fill, share):
        grid = self.maze.grid
        for a, b in self.maze.passages():
            points = grid.centre(a), grid.doorway(a, b), grid.centre(b)
            self._line([complex(*point) for point in points], fill, share)
        for centre, out in self._ends():
            self._line([centre, centre + out], fill, share)

    def _ends(self):
        """Each end's middle, and the step out through its gap, which is 0 if it has none."""
        for cell in (self.maze.start, *self.maze.goals):
            centre, gap = complex(*self.maze.grid.centre(cell)), gap_of(self.maze, cell)
            yield centre, 0 if gap is None else (gap - centre) / abs(gap - centre)

    def _creature(self, place, radius):
        """A round face with ears, or a star."""
        chance, fill = self.chance, colour(self.chance, (0.2, 1), (0.6, 1))
        at, width = complex(*place), max(1, round(radius / 12))
        if chance.random() < 0.4:
            tips = [at + rect(radius / (1 + n % 2), tau * (n / 10 - 0.25)) for n in range(10)]
            self.pen.polygon([(tip.real, tip.imag) for tip in tips], fill, "black", width)
            return
        ears, eyes = (-0.5 - 0.5j, 0.5 - 0.5j), (-0.3 - 0.1j, 0.3 - 0.1j)
        for offsets, size, ink in ((ears, 0.3, fill), ([0], 0.75, fill), (eyes, 0.1, "black")):
            for spot in (at + radius * offset for offset in offsets):
                self.pen.circle((spot.real, spot.imag), radius * size, ink, "black", width)

    def _characters(self):
        for centre, out in self._ends():
            size = self.chance.uniform(0.6, 1.1) if out else 0.3 * self.unit / self.pitch
            self._creature(self.place(centre + out * (0.7 + size)), size * self.pitch)

    def _title(self, fill):
        font = ImageFont.load_default(self.chance.randint(50, 90))
        self.pen.text((PAGE / 2, 60), "Find the way home!", fill, font, "mm", stroke_width=1)
        write(self.pen, self.chance, (150, 1440, 1350, 1490), 24, fill)

    def _paths(self):
        ground, way = self.chance.choice(
            [(self.bright, "white"), ("white", self.bright), ((90, 170, 70), (240, 215, 150))]
        )
        self.pen.rectangle((0, 0, PAGE, PAGE), ground)
        self._ways(way, self.chance.uniform(0.45, 0.75))
        self._characters()
        self._title(self.dark)

    def _outlined_paths(self):
        share = self.chance.uniform(0.45, 0.7)
        self._ways(self.dark, share + 0.1)
        self._ways(self.chance.choice(["white", self.bright, (240, 215, 150)]), share)
        self._characters()
        self._title(self.dark)

    def _hedges(self):
        chance, mask = self.chance, Image.new("L", self.image.size)
        pen, share = ImageDraw.Draw(mask), chance.uniform(0.2, 0.36)
        self._walls(255, share, pen)
        for wall in self.maze.walls():
            for a, b in pairwise(wall_points(self.maze, wall)):
                for _ in range(round(9 * abs(b - a))):
                    leaf = a + (b - a) * chance.random() + rect(share / 3, chance.uniform(0, tau))
                    pen.circle(self.place(leaf), self.unit * share / 4, 255)
        grain = chance.randint(5, 12)
        leaves = noise(chance, mask.size, (grain, grain))
        self.image.paste(ImageOps.colorize(leaves, (10, 70, 20), (110, 190, 70)), mask=mask)
        self._characters()
        self._title(self.dark)

    def _outlined_walls(self):
        share = self.chance.uniform(0.15, 0.3)
        self._walls(self.dark, share + 0.08)
        self._walls(self.chance.choice(["white", self.bright]), share)
        self._characters()

    def _clip_art(self):
        self._walls(self.dark, self.chance.uniform(0.05, 0.15))
        for cell in self.chance.sample(range(self.maze.grid.cells), self.chance.randint(3, 9)):
            place = self.place(complex(*self.maze.grid.centre(cell)))
            self._creature(place, self.unit * self.chance.uniform(0.25, 0.4))
        self._characters()
        self._title(self.bright)

    def _words(self):
        self._walls(self.dark)
        fill, away = self.chance.choice([self.dark, "red"]), self.chance.uniform(0.4, 1.2)
        for word, (centre, out) in zip(("START", "FINISH"), self._ends(), strict=True):
            font = ImageFont.load_default(
                self.unit * (self.chance.uniform(0.2, 0.5) if out else 0.2)
            )
            self.pen.text(self.place(centre + away * out), word, fill, font, "mm")
        self._title(self.dark)

    def _two_mazes(self):
        """Unaided, the reader may solve the other one, which counts as wrong."""
        meant, share = self.maze, self.chance.uniform(0.38, 0.45)
        middles = self.chance.sample([0.26 + 0.5j, 0.74 + 0.5j], 2)
        self.maze = mazeology.generate(self.chance.randint(7, 16), seed=self.chance.getrandbits(30))
        for middle in middles:
            self._lay_out(share, middle)
            self._walls(self.dark, 0.12)
            self.maze = meant
        self._title(self.dark)

    def _screenshot(self):
        chance, pen = self.chance, self.pen
        bar, text = chance.choice([("#dee1e6", "#333"), ("#303136", "#ddd")])
        pen.rectangle((0, 0, PAGE, 150), bar)
        pen.rounded_rectangle((200, 80, 1350, 130), 25, None, text, 2)
        write(pen, chance, (230, 90, 900, 130), 24, text)
        for n, fill in enumerate(("#f55", "#fb3", "#3c4")):
            pen.circle((35 + 40 * n, 35), 12, fill)
        pen.rectangle((0, 150, 330, PAGE), "#eef")
        write(pen, chance, (20, 190, 300, 900), 24, "#226")
        pen.rectangle((380, 200, 1460, 1330), "white", "#999", 2)
        pen.rounded_rectangle((800, 1370, 1040, 1440), 12, self.bright)
        self._lay_out(chance.uniform(0.4, 0.65), 0.613 + 0.51j)
        self._walls(self.dark)

    def _transparent(self):
        self.pen.rectangle((0, 0, PAGE, PAGE), (0, 0, 0, 0))
        self._walls(self.chance.choice([self.dark, self.bright, "white"]))
        if self.chance.random() < 0.5:
            self._characters()

    def _dark_mode(self):
        self.pen.rectangle((0, 0, PAGE, PAGE), colour(self.chance, (0, 0.6), (0.05, 0.2)))
        self._walls(self.chance.choice([self.pale, self.bright, "#777"]))
        for fill, (centre, _) in zip(("#3d5", "#f44"), self._ends(), strict=True):
            self.pen.circle(self.place(centre), self.unit / 4, fill)
        self._title("#ccc")

    def _scene(self):
        chance = self.chance
        sky = Image.linear_gradient("L").resize(self.image.size)
        self.image.paste(ImageOps.colorize(sky, colour(chance, (0.2, 0.5), (0.9, 1)), self.pale))
        self.pen.ellipse((-600, chance.randint(900, 1200), 1700, 2400), (150, 210, 110))
        for n in range(14):
            spot = PAGE * (0.5 + 0.5j) + rect(chance.uniform(760, 900), tau * n / 14)
            self._creature((spot.real, spot.imag), chance.uniform(40, 100))
        self._walls(self.dark)
        self._characters()
        self._title(self.dark)

    def _tiled_floor(self):
        grid = self.maze.grid
        for a, b in self.maze.passages():
            self._line([complex(*end) for end in grid.door(a, b)[:2]], "#ccc", 0.02)
        self._walls(self.dark, self.chance.uniform(0.07, 0.16))


class Scanner:
    """What `Shot` needs of a camera, for a page that is only scaled."""

    def __init__(self, scale):
        self.scale = scale

    def to_page(self, x, y):
        return complex(x, y) / self.scale

    def to_photo(self, place):
        return place[0] * self.scale, place[1] * self.scale


def illustrate(number):
    """Illustration `number` and its file. The styles take turns."""
    chance, style = Random(f"illustration {number}"), STYLES[number % len(STYLES)]
    shape = chance.choice(["square"] * 4 + ["circle", "circle", "hex", "triangle"])
    side = chance.randint(6, 16)
    maze = mazeology.generate(
        {"circle": side // 2 + 1, "triangle": (side + side // 2, side * 5 // 6)}.get(shape, side),
        shape=shape,
        seed=number,
        algorithm=chance.choice(["backtracker", "backtracker", "kruskal", "wilson"]),
    )
    sheet, size, file = Sheet(chance, maze, style), chance.randint(500, 1400), BytesIO()
    image = sheet.image.resize((size, size), Image.Resampling.LANCZOS)
    if style == "transparent" or chance.random() < 0.5:
        image.save(file, "PNG", compress_level=1)
    else:
        image.convert("RGB").save(file, "JPEG", quality=chance.randint(60, 92))
    return Shot(image, sheet, Scanner(size / PAGE)), file.getvalue()


def outcomes(number):
    """How the desktop fares when it is given the ends, and when it is not."""
    shot, file = illustrate(number)

    def outcome(start, goal):
        try:
            opened = finish(opening_picture(file, start, goal))
        except mazeology.MazeError:
            return "no maze"
        if not opened.maze.goals:
            return "asks"
        path = mazeology.solve(opened.maze).path
        return shot.judge(opened.placement.points(opened.maze, path)) if path else "no route"

    return outcome(*shot.ends()), outcome(None, None)

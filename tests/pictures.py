"""Pictures of mazes as other programs draw them, and what is read from them."""

from dataclasses import replace
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw

import mazeology
from mazeology.desktop.decode import decode
from mazeology.formats.opened import DESKTOP
from mazeology.formats.pixels import recognising
from mazeology.maze.work import finish

MAZE = mazeology.generate((11, 8), seed=3)
ROUTE = mazeology.solve(MAZE).path
CLOSED = replace(MAZE, sides=bytes([MAZE.sides[0] & ~1, *MAZE.sides[1:-1], MAZE.sides[-1] & ~4]))


def floor_of(maze):
    """True at the open tiles of a maze drawn in blocks."""
    width, height = maze.grid.size
    sides = np.frombuffer(maze.sides, np.uint8).reshape(height, width)
    floor = np.zeros((2 * height + 1, 2 * width + 1), bool)
    floor[1::2, 1::2] = True
    floor[:-1:2, 1::2] |= sides & 1 > 0
    floor[1::2, 2::2] |= sides & 2 > 0
    floor[2::2, 1::2] |= sides & 4 > 0
    floor[1::2, :-1:2] |= sides & 8 > 0
    return floor


def blocks(floor, scale=1, resample=Image.Resampling.NEAREST):
    image = Image.fromarray(floor).convert("RGB")
    return image.resize((round(image.width * scale), round(image.height * scale)), resample)


class Drawing:
    """A maze in lines, drawn four times too large so that its edges come out smooth."""

    def __init__(self, maze=MAZE, pitch=16, wall=2, margin=24, ink="black", paper="white"):
        self.columns, self.pitch, self.margin = maze.grid.size[0], pitch, margin
        size = [4 * round(cells * pitch + 2 * margin) for cells in maze.grid.size]
        self.large = Image.new("RGB", size, paper)
        self.pen = ImageDraw.Draw(self.large)
        for start, end, _ in maze.walls():
            self.bar(*sorted((start, end)), wall, ink)

    def at(self, x, y):
        return 4 * (self.margin + x * self.pitch), 4 * (self.margin + y * self.pitch)

    def centre(self, cell):
        return self.at(cell % self.columns + 0.5, cell // self.columns + 0.5)

    def bar(self, start, end, width, colour):
        (left, top), (right, bottom), half = self.at(*start), self.at(*end), 2 * width
        self.pen.rectangle((left - half, top - half, right + half - 1, bottom + half - 1), colour)
        return self

    def route(self, colour, width, cells=ROUTE):
        self.pen.line([self.centre(cell) for cell in cells], colour, 4 * width, "curve")
        return self

    def dot(self, cell, colour, ring=False):
        fill = None if ring else colour
        self.pen.circle(self.centre(cell), 1.1 * self.pitch, fill, colour, width=6)
        return self

    @property
    def image(self):
        return self.large.reduce(4)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def recognise(picture, limits=DESKTOP):
    data = picture if isinstance(picture, bytes) else saved(picture, "BMP")
    return finish(recognising(decode(data, limits), limits))


def bent(image, share):
    """A page whose middle has sagged by a share of its height."""
    width, height = image.size
    mesh = []
    for left in range(0, width, 8):
        right = min(width, left + 8)
        a, b = (share * height * np.sin(np.pi * x / width) for x in (left, right))
        mesh.append(
            ((left, 0, right, height), (left, -a, left, height - a, right, height - b, right, -b))
        )
    paper = image.getpixel((0, 0))
    return image.transform(image.size, Image.MESH, mesh, Image.BILINEAR, fillcolor=paper)

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

import mazeology
from mazeology.desktop.decode import decode
from mazeology.desktop.png import picture, shrunk_to_fit
from mazeology.formats.reading import read
from mazeology.formats.tiles import as_cells, as_tiles, terrain_of
from mazeology.maze.shapes import SHAPES, make_grid
from mazeology.printing.figure import Style, picture_size

MAZE = mazeology.generate((12, 9), seed=2)


def pixels(data, mode="L"):
    return np.asarray(Image.open(BytesIO(data)).convert(mode))


@pytest.mark.parametrize(("maze", "cell"), [(MAZE, 2), (as_tiles(MAZE), 1)], ids=["walls", "tiles"])
def test_the_smallest_picture_is_a_pixel_a_tile(maze, cell):
    white = pixels(picture(maze, None, Style(cell, margin=0, wall=1))) == 255
    assert white.tobytes() == terrain_of(as_tiles(MAZE))


@pytest.mark.parametrize("style", [Style(), Style(7, 3, 3), Style(10, 0, 1)])
def test_square_walls_have_no_grey(style):
    assert len(np.unique(pixels(picture(MAZE, None, style)))) == 2


@pytest.mark.parametrize("kind", ["png", "jpg", "gif", "bmp"])
@pytest.mark.parametrize("solved", [False, True])
def test_a_picture_reads_back_as_its_maze(kind, solved):
    data = picture(MAZE, mazeology.solve(MAZE).path if solved else None, Style(hand=True), kind)
    assert Image.open(BytesIO(data)).format == kind.upper().replace("JPG", "JPEG")
    assert as_cells(read(data, decode=decode).maze) == MAZE


@pytest.mark.parametrize("shape", ["hex", "triangle", "circle"])
def test_smooth_walls_stand_where_sides_are_shut(shape):
    maze = mazeology.generate(5, shape=shape, seed=1)
    grey = pixels(picture(maze, None, Style(cell=30, margin=0, wall=4)))
    assert len(np.unique(grey)) > 10
    for cell in range(maze.grid.cells):
        for neighbour in set(maze.grid.neighbours(cell)) - {-1}:
            x, y = (int(2 + 30 * n) for n in maze.grid.doorway(cell, neighbour))
            assert (grey[y, x] > 128) == (neighbour in maze.exits(cell))


@pytest.mark.parametrize("size", [1, 3])
@pytest.mark.parametrize("cell", [2, 20])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_route_is_amber_even_without_a_margin(shape, cell, size):
    maze, style = mazeology.generate(size, shape=shape, seed=1), Style(cell, 0, 1, hand=True)
    rgb = pixels(picture(maze, mazeology.solve(maze).path, style), "RGB").astype(int)
    assert rgb.shape[1::-1] == picture_size(maze, style)
    assert (rgb[..., 0] - rgb[..., 2]).max() > 40


def test_an_oversized_picture_is_refused_with_a_size_that_fits():
    maze = mazeology.Maze(make_grid("square", 1000), bytes(10**6), 0, (1,))
    with pytest.raises(mazeology.OptionError, match=r"20,042 × 20,042.*cell size of 9 "):
        picture(maze)
    assert shrunk_to_fit(maze) == Style(cell=9, wall=1)
    assert shrunk_to_fit(MAZE) == Style()


def test_each_format_has_its_longest_side():
    with pytest.raises(mazeology.OptionError, match="a side for GIF"):
        picture(mazeology.generate((4000, 1), seed=1), format="gif")
    with pytest.raises(mazeology.OptionError, match="no picture format"):
        picture(MAZE, format="tiff")

import json
import re
from random import Random

import pytest
from PIL import Image

from mazeology import MazeError, OptionError, generate
from mazeology.desktop.masks import load_mask
from mazeology.maze.outlines import OUTLINE_SHAPES
from tests.desktop.shell import shell
from tests.maze.outlined import checked_holes
from tests.silhouettes import picture_of, ring

CLEAR = (0, 0, 0, 0)


def cells_of(picture, size=24):
    return generate(size, mask=load_mask(picture)).grid


def dusty(pen):
    ring(pen, 30, 230, at=900)
    chance = Random(1)
    for _ in range(40):
        x, y = chance.randrange(2000), chance.randrange(1500)
        pen.rectangle((x, y, x + 3, y + 3), chance.choice((0, 255)))


def rounded(pen):
    pen.rounded_rectangle((0, 0, 399, 399), 20, "white")
    ring(pen, "black", "white")


@pytest.mark.parametrize(
    "picture",
    [
        lambda: picture_of(lambda pen: ring(pen, "white", CLEAR), ground=CLEAR, mode="RGBA"),
        lambda: picture_of(lambda pen: ring(pen, "yellow", "white"), ground="white", mode="RGBA"),
        lambda: picture_of(rounded, ground=CLEAR, mode="RGBA"),
        lambda: picture_of(dusty, (2000, 1500), 230, kind="JPEG", quality=50),
        lambda: picture_of(ring, mode="1", kind="BMP"),
    ],
    ids=["white cut-out", "pale", "screenshot", "dusty scan", "one bit"],
)
def test_a_picture_as_people_save_it_gives_the_clean_one_s_cells(picture):
    ours, clean = cells_of(picture()), cells_of(picture_of(ring))
    assert ours.size == clean.size == (24, 24)
    assert sum(a != b for a, b in zip(ours.mask, clean.mask, strict=True)) <= 8


def test_a_photograph_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    bar = picture_of(lambda pen: pen.rectangle((50, 50, 349, 149), 0), kind="JPEG", exif=exif)
    assert cells_of(bar, 30).size == (10, 30)


@pytest.mark.parametrize("shape", OUTLINE_SHAPES)
def test_islands_are_bridged_and_holes_stay(shape):
    def islands(pen):
        ring(pen)
        pen.ellipse((180, 180, 220, 220), 0)
        pen.rectangle((450, 30, 580, 160), 0)
        pen.ellipse((505, 85, 519, 99), 255)
        pen.polygon([(400, 390), (490, 260), (580, 390)], 0)

    maze = generate(shape=shape, mask=load_mask(picture_of(islands, (600, 400))), seed=1)
    assert (checked_holes(maze), maze.code) == (2, None)
    width, height = maze.grid.extent
    for x, y in ((200, 200), (470, 140), (490, 350)):
        assert maze.grid.cell_at((x - 50) / 530 * width, (y - 30) / 360 * height) >= 0


@pytest.mark.parametrize("shape", OUTLINE_SHAPES)
def test_any_blots_give_one_maze_at_the_size_that_a_refusal_names(shape):
    chance = Random(7)

    def blots(pen):
        for ink in (0, 0, 0, 0, 255, 255):
            x, y, reach = chance.randrange(150), chance.randrange(150), 15 if ink else 50
            pen.ellipse((x, y, x + reach, y + chance.randrange(10, 50)), ink)

    for _ in range(8):
        mask = load_mask(picture_of(blots, (200, 200)))
        with pytest.raises(OptionError, match="too small") as refusal:
            generate(4, shape=shape, mask=mask)
        size = int(re.search(r"Use (\d+)", str(refusal.value))[1])
        checked_holes(generate(size, shape=shape, mask=mask, seed=1))


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (lambda: picture_of(id), "blank.*dark shape"),
        (lambda: picture_of(id, ground=0), "blank"),
        (lambda: picture_of(id, ground=CLEAR, mode="RGBA"), "blank"),
        (lambda: picture_of(lambda pen: pen.point([(9, 9), (300, 300)], 0)), "blank"),
        (lambda: picture_of(lambda pen: pen.ellipse((9, 9, 390, 390), None, 0)), "solid shape"),
        (lambda: picture_of(lambda pen: pen.ellipse((9, 9, 390, 390), None, 0, 4)), "thin lines"),
        (lambda: b"<html>", "PNG, JPEG"),
    ],
)
def test_a_picture_without_a_shape_is_refused(picture, cause):
    with pytest.raises(MazeError, match=cause):
        generate(mask=load_mask(picture()))


def test_the_library_and_the_command_line_take_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ring.png").write_bytes(picture_of(ring))
    assert "Cannot read “rong.png”" in shell("generate --mask rong.png").err
    result = shell("generate --mask ring.png --size 24 -f json")
    seed, fields = int(re.search(r"Seed: (\d+)", result.err)[1]), json.loads(result.out)
    maze = generate(24, mask=tmp_path / "ring.png", seed=seed)
    assert (fields["cells"], "code" in fields) == (maze.grid.cells, False)
    assert sorted(map(tuple, fields["passages"])) == sorted(maze.passages())

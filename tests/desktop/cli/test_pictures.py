import math
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageChops, ImageDraw

import mazeology
from tests.desktop.shell import shell
from tests.pictures import CLOSED, MAZE, ROUTE, Drawing, bent, saved


def middle(cell):
    return tuple(at / 4 for at in Drawing(pitch=30).centre(cell))


def ink_under(image, points):
    """The darkest pixel that a line passes over."""
    mask = Image.new("L", image.size, 255)
    ImageDraw.Draw(mask).line([tuple(point) for point in points], 0)
    return ImageChops.lighter(image.convert("L"), mask).getextrema()[0]


def test_a_bent_page_is_solved_along_its_corridors_and_drawn_on():
    image = bent(Drawing(pitch=30, margin=40).image, 0.02)
    image.save("page.jpg", quality=90)
    result = shell("solve page.jpg -o solved.png --json")
    assert result.json["steps"] == len(ROUTE) - 1
    assert ink_under(image, result.json["points"]) > 200
    solved = Image.open("solved.png")
    assert solved.size == image.size
    assert solved.getpixel(tuple(result.json["points"][1])) == (217, 138, 0)
    assert shell("convert page.jpg -o clean.svg").status == 0
    assert mazeology.load("clean.svg").passages() == MAZE.passages()


def test_a_photo_with_no_evident_ends_asks_and_takes_pixels_as_it_is_shown():
    image = bent(Drawing(CLOSED, pitch=30).image, 0.02)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image.transpose(Image.Transpose.ROTATE_90).save("page.jpg", exif=exif)
    asked = shell("solve page.jpg -o solved.jpg")
    assert (asked.status, "--from-pixel" in asked.err) == (2, True)
    assert not Path("solved.jpg").exists()
    ends = "--from-pixel {:.0f},{:.0f} --to-pixel {:.0f},{:.0f}".format(*middle(0), *middle(87))
    points = shell(f"solve page.jpg {ends} --json").json["points"]
    assert math.dist(points[0], middle(0)) < 10
    assert math.dist(points[-1], middle(87)) < 10
    assert ink_under(image, points) > 200


@pytest.mark.parametrize("kind", ["WEBP", "TIFF"])
def test_a_clean_picture_has_points_too(kind):
    Path("maze").write_bytes(saved(Drawing(pitch=30).image, kind))
    report = shell("solve maze --json").json
    assert report["path"] == ROUTE
    assert max(map(math.dist, report["points"], map(middle, ROUTE))) < 2
    assert all(math.dist(a, b) < 32 for a, b in pairwise(report["points"]))


def test_corners_are_not_used_against_a_gap_elsewhere():
    sides = bytearray(CLOSED.sides)
    sides[5] |= 1
    Drawing(replace(CLOSED, sides=bytes(sides)), pitch=30).image.save("maze.png")
    asked = shell("solve maze.png")
    assert (asked.status, "--to-pixel" in asked.err) == (2, True)
    assert shell("solve maze.png --from 5,0 --to 0,7 --json").json["path"][-1] == 77
    path = shell("solve maze.png --to-pixel 39,249 --json").json["path"]
    assert (path[0], path[-1]) == (5, 77)
    assert "11x8" in shell("stats maze.png").out


def test_a_jpeg_with_a_bad_exif_tag():
    tags = b"\x12\x01\3\0\1\0\0\0\3\0\0\0" + b"\x1a\x01\2\0\3\0\0\0" + b"72\0\0"
    exif = b"Exif\0\0II*\0\x08\0\0\0\2\0" + tags + bytes(4)
    Drawing().image.rotate(180).save("maze.jpg", exif=exif, quality=90)
    assert mazeology.load("maze.jpg") == MAZE


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("blank.png", "No maze was found"),
        ("blank.png --from-pixel 900,5", "outside the picture"),
        ("blank.png --from-pixel left", "not a pixel"),
        ("blank.png --from 1,1 --from-pixel 5,5", "each end once"),
        ("square.5x5.prim.1 --to-pixel 5,5", "not a picture"),
    ],
)
def test_what_cannot_be_done_is_said(arguments, cause):
    Image.new("RGB", (60, 40), "white").save("blank.png")
    result = shell(f"solve {arguments}")
    assert (result.status, cause in result.err) == (2, True)


def test_stats_takes_a_legend():
    Path("maze.txt").write_text("aaaaa\naPbKa\naaaaa\n")
    report = shell("stats maze.txt --legend wall=a,floor=b,start=P,goal=K --json").json
    assert report["solution_length"] == 2

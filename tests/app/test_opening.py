"""Opening files and pictures, as the page asks for it."""

import json
from math import dist

import pytest
from PIL import Image, ImageOps

import mazeology
from mazeology.app.link import unpacking
from mazeology.app.opening import review
from mazeology.app.opening.headers import picture_size
from mazeology.app.opening.readings import FLOOR, WALL
from mazeology.formats.data import write
from mazeology.formats.reading import picture_kind, read
from mazeology.formats.tiles import as_tiles, terrain_of
from mazeology.maze.work import finish
from tests.app.page import TODAY
from tests.app.pictures import Opener, drawn, photographed, saved, unmarked

MAZE = mazeology.generate((8, 6), seed=4)
ROUTE = mazeology.solve(MAZE).path


@pytest.fixture
def page():
    return Opener()


def middle(cell):
    """Where `drawn` puts a cell."""
    return tuple(60 + 40 * at for at in MAZE.grid.centre(cell))


def unpacked(found):
    return finish(unpacking(found["file"]))


def wall_across_the_route():
    start, end, _ = MAZE.grid.door(ROUTE[6], ROUTE[7])
    return [[60 + 40 * at for at in point] for point in (start, end)]


def test_a_file_opens_in_the_mode_that_can_show_it(page):
    cube = write(mazeology.generate(3, shape="cube", seed=1), "json")
    large = write(mazeology.generate(101, algorithm="binary-tree", seed=1), "text")
    for data, wanted, mode, objection in [
        (write(MAZE, "text"), "draw", "draw", None),
        (write(MAZE, "blocks"), "draw", "draw", None),
        (write(MAZE, "text"), "cube", "lab", "opens in Lab"),
        (cube, "draw", "cube", "opens in Cube"),
        (cube, "cube", "cube", None),
        (large, "draw", "lab", "too large to draw on"),
        (b"#####\n#S#G#\n#####\n", "draw", "lab", "no route"),
    ]:
        found = page.file(data, wanted)["maze"]
        assert found["mode"] == mode
        assert objection in found["objection"] if objection else found["objection"] is None


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG"])
def test_a_pictures_size_is_read_from_its_header(kind):
    data = saved(Image.new("RGB", (301, 17)), kind)
    assert picture_size(data, picture_kind(data)) == (301, 17)


def test_a_picture_too_large_is_refused_before_it_is_decoded(page):
    assert "too large" in page.file(b"GIF89a\xff\xff\xff\xff")["error"]
    assert "cut short" in page.file(b"\xff\xd8\xff\xe0\x00")["error"]


@pytest.mark.parametrize(
    ("data", "failure"),
    [
        (b"RIFF\0\0\0\0WEBPVP8 ", "damaged"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b'\xef\xbb\xbf<?xml version="1.0"?>\n<!-- A maze -->\n<svg>', "SVG"),
        (b'<!DOCTYPE svg PUBLIC "" ""><svg>', "SVG"),
    ],
)
def test_other_pictures_are_left_to_the_browser(page, data, failure):
    picture = page.file(data)["picture"]
    assert failure in picture["failure"]
    assert picture["isVector"] == (failure == "SVG")


def test_only_a_large_photo_for_draw_passes_the_exact_reader_by(page):
    clean = drawn(MAZE).resize((1500, 1200), Image.Resampling.NEAREST)
    assert page.scaling(clean)["triesExact"]
    assert not page.scaling(photo := photographed(drawn(MAZE)).resize(clean.size))["triesExact"]
    assert page.scaling(photo, "lab")["triesExact"]


@pytest.mark.parametrize(("walls", "paper"), [("white", "black"), ("navy", "white")])
def test_walls_on_nothing_get_paper_that_shows_them(page, walls, paper):
    image = Image.new("RGBA", drawn(MAZE).size, walls)
    image.putalpha(ImageOps.invert(drawn(MAZE).convert("L")))
    assert page.scaling(image)["paper"] == paper


def test_a_clean_picture_is_reviewed_in_draw_and_opens_at_once_in_lab(page):
    assert unpacked(page.load(drawn(MAZE), "lab")).passages() == MAZE.passages()
    assert page.load(drawn(MAZE)) is None
    view = page.review()
    assert view["status"] == "joined"
    assert dist(view["start"], middle(MAZE.start)) < 3
    overlay, scale = page.ask("opening", "overlay", name="a"), page.size[0] / drawn(MAZE).width
    parts = [
        overlay[int(y * scale) * page.size[0] + int(x * scale)]
        for x, y in [(5, 5), middle(9), (60, 180)]
    ]
    assert (len(overlay), parts) == (page.size[0] * page.size[1], [0, FLOOR, WALL])

    moved = page.review(goal=[middle(20)[0] + 9, middle(20)[1]])
    assert dist(moved["goal"], middle(20)) < 3
    assert moved["walls"]["version"] == view["walls"]["version"]
    found = page.maze(goal=middle(20))
    assert found["code"] is None
    assert (unpacked(found).passages(), unpacked(found).goals) == (MAZE.passages(), (20,))
    assert not page.review(goal=middle(MAZE.start))["canPlay"]
    assert "same place" in page.maze(goal=middle(MAZE.start))["error"]


def test_an_end_on_a_thick_wall_moves_to_the_floor(page):
    tiles = as_tiles(MAZE)
    image = Image.frombytes("L", tiles.grid.size, terrain_of(tiles)).point(lambda v: 255 * v)
    page.load(image.resize((170, 130), Image.Resampling.NEAREST))
    assert dist(page.review(start=[148, 8])["start"], (145, 15)) < 11
    assert unpacked(page.maze(start=[155, 15])).start == 7


def test_the_pen_and_the_eraser_mend_walls(page):
    page.load(drawn(MAZE))
    sizes, door = page.review()["walls"], wall_across_the_route()
    pen = {"points": door, "radius": sizes["pen"], "wall": True}
    blocked = page.review(strokes=[pen])
    assert (blocked["status"], blocked["canPlay"]) == ("not-joined", False)
    doorway = [(a + b) / 2 for a, b in zip(*door, strict=True)]
    eraser = {"points": [doorway], "radius": sizes["eraser"], "wall": False}
    assert page.review(strokes=[pen, eraser])["canPlay"]


def test_light_walls_are_noticed_and_can_be_overruled(page):
    page.load(photographed(ImageOps.invert(drawn(MAZE)), 0.5).crop((20, 20, 420, 340)))
    assert page.review()["walls"]["light"]
    assert unpacked(page.maze()).passages() == MAZE.passages()
    overruled = page.review(lightWalls=False)["walls"]
    assert not (overruled and overruled["light"])


def test_a_cropped_photo_is_played_and_nothing_of_it_is_stored(page):
    table = Image.new("RGB", (1000, 700), "white")
    table.paste(drawn(MAZE), (500, 300))
    table.paste(drawn(mazeology.generate(9, seed=1)), (0, 0))
    page.load(photographed(table, 2), crop=(500, 280, 960, 660))
    view = page.review(start=[20, 20])
    assert view["canPlay"]
    assert all(500 < view[end][0] < 960 and 280 < view[end][1] < 660 for end in ("start", "goal"))
    file = page.maze()["file"]
    assert page.play("draw", "open", code="", file=file, today=TODAY, seed="5")["maze"]["path"]
    assert page.act("solve", seed=1)["status"] == "auto-solved"
    assert json.loads(page.sync()["snapshots"])["opening"] is None


def test_ends_that_are_not_evident_are_asked_for(page):
    page.load(photographed(unmarked(MAZE)))
    view = page.review()
    assert (view["status"], view["start"], view["goal"]) == ("no-start", None, None)
    assert page.review(start=middle(10))["status"] == "no-goal"
    assert page.review(start=middle(10), goal=middle(37))["canPlay"]


def test_a_clean_picture_gets_corners_only_if_it_does_not_contradict_them(page):
    image = unmarked(MAZE)
    page.load(image)
    assert "Nothing marks the ends" in page.review()["detail"]
    image.paste("white", (184, 50, 217, 70))
    assert page.load(image, "lab") is None
    view = page.review()
    assert not view["canPlay"]
    assert dist(view["start"], middle(3)) < 30
    maze = unpacked(page.maze("lab", goal=middle(20)))
    assert (maze.passages(), maze.start, maze.goal) == (MAZE.passages(), 3, 20)


def test_an_end_put_on_another_maze_chooses_it_and_one_on_the_table_does_not(page):
    table = Image.new("RGB", (960, 620), "white")
    table.paste(drawn(MAZE), (500, 0))
    table.paste(drawn(mazeology.generate(9, seed=1)), (0, 0))
    page.load(photographed(table, 1))
    first = page.review()
    assert first["walls"]["box"][2] < 500
    assert page.review(start=[900, 600])["walls"]["box"] == first["walls"]["box"]
    start = [500 + middle(9)[0], middle(9)[1]]
    second = page.review(start=start, goal=first["goal"])
    assert second["canPlay"]
    assert min(second["walls"]["box"][0], second["goal"][0]) > 500
    assert page.review()["walls"]["box"] == first["walls"]["box"]


@pytest.mark.parametrize(("mode", "status"), [("draw", "too-large"), ("lab", "joined")])
def test_a_photo_too_large_for_draw_is_told_so_before_play(page, monkeypatch, mode, status):
    monkeypatch.setattr(review, "_SURELY_TOO_MANY", 30)
    page.load(photographed(drawn(MAZE)), mode)
    assert page.review()["status"] == status
    assert page.maze("lab")["objection"] is None


def test_notes_advise_no_flags(page):
    maze = mazeology.generate(16, seed=1)
    data = write(maze, "text").decode().replace("S", " ").replace("G", " ").splitlines()
    data = "\n".join(["+--" * 16 + "+", *data[-32:-1], "+--" * 16 + "+"]).encode()
    assert any("--to" in note for note in read(data).notes)
    notes = page.file(data)["maze"]["notes"]
    assert notes
    assert not any("--" in note for note in notes)


def test_a_blank_has_no_maze_and_a_forgotten_picture_is_asked_for_again(page):
    page.load(Image.new("RGB", (300, 200), "white"))
    assert (page.review()["status"], page.review()["walls"]) == ("no-maze", None)
    page.ask("opening", "close", name="a")
    assert (page.review(), page.maze(), page.ask("opening", "overlay", name="a")) == (None,) * 3

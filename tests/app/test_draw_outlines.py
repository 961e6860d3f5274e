"""Outlines in Draw."""

import json

import pytest
from PIL import Image, ImageDraw

from mazeology.app.draw import outlines
from mazeology.app.draw.attempt import maze_of
from mazeology.app.levels import LEVELS
from mazeology.draw.graph import MazeGraph
from mazeology.maze.errors import OptionError
from mazeology.maze.work import finish
from tests.app.page import TODAY, Page, waypoints


def deal(page, outline, level="easy", shape="square", seed=1, width=360, tricky=False):
    choice = {"level": level, "shape": shape, "tricky": tricky, "outline": outline}
    return page.play("draw", "deal", **choice, width=width, seed=str(seed))["maze"]


def name_of(draw):
    image = Image.new("L", (200, 160), 255)
    draw(ImageDraw.Draw(image))
    return finish(outlines.naming_picture(*image.size, image.tobytes() + b"\xff" * 32_000))


@pytest.mark.parametrize("shape", ["square", "hex", "triangle"])
@pytest.mark.parametrize("outline", ["heart", "rocket", "word-ab"])
def test_sizes_rise_with_the_level_and_stay_near_hards_on_a_phone(outline, shape):
    page = Page()
    views = [deal(page, outline, level, shape) for level in LEVELS]
    cells = [maze_of({"code": view["code"]}).grid.cells for view in views]
    assert cells[0] < cells[1] < cells[2]
    assert max(views[2]["extent"]) <= 1.15 * max(deal(page, "", "hard", shape)["extent"])
    assert [(v["level"], v["shape"], v["outline"], v["isDetour"]) for v in views] == [
        (level, shape, outline, False) for level in LEVELS
    ]


def test_a_word_grows_on_a_wide_board_and_its_link_keeps_it_for_new():
    page = Page()
    name = page.ask("draw", "word", text=" Zoë ")
    narrow, wide = (deal(page, name, "hard", width=width, tricky=True) for width in (360, 1400))
    assert narrow["extent"][0] < wide["extent"][0]
    assert ".decoy." in wide["code"]
    linked = page.open(wide["code"])["maze"]
    assert (linked["outline"], linked["level"], linked["path"]) == (name, "hard", wide["path"])
    assert page.drag(page.route)["result"]["remarks"] == []


def test_the_code_of_a_very_long_name_opens_again():
    view = deal(Page(), outlines.name_of_word("Nguyễn Thị Phương Thảo"), "hard", "triangle")
    assert maze_of({"code": view["code"]}).grid.outline.label == "NGUYỄN THỊ PHƯƠNG THẢO"


def test_a_silhouette_keeps_its_hole_and_its_drawing_resumes():
    page, name = Page(), name_of(lambda pen: pen.ellipse((30, 10, 170, 150), outline=0, width=40))
    page.set("outline", name)
    view = deal(page, name, "medium", "hex")
    maze = maze_of({"file": view["file"]})
    assert maze.flat.cell_at(*(length / 2 for length in view["extent"])) < 0
    assert view["border"].count("M") < view["path"].count("M")
    graph = MazeGraph(maze)
    route = waypoints(graph, graph.solution)
    page.drag(route[:20])
    assert page.saved()["settings"]["outline"] == name
    later = Page(json.loads(json.dumps(page.storage)))
    later.open(today=TODAY)
    assert later.play("draw", "resume", seed="4", at=0)["maze"]["path"] == view["path"]
    assert later.drag(route[19:])["status"] == "solved"


def test_refusals_say_what_would_work():
    with pytest.raises(OptionError, match="Use a dark shape"):
        name_of(lambda pen: None)
    with pytest.raises(OptionError, match=r"Use a (bolder|solid) shape"):
        name_of(lambda pen: pen.ellipse((30, 10, 170, 150), outline=0, width=3))
    assert "letter" in Page().ask("draw", "word", text="")["error"]


@pytest.mark.parametrize("outline", ["yeti", "picture-0-AQ", "picture-5-_w", "picture-", "word-"])
def test_a_stored_outline_that_cannot_be_used_gives_a_plain_maze_and_says_so(outline):
    page = Page()
    assert deal(page, outline)["code"].startswith("square.15x15")
    assert page.notices[0].endswith("Here is a plain maze instead.")

import re
from dataclasses import replace

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

import mazeology
from mazeology.formats.codes import read_code
from tests.browser.exploring import NOTE_TONES, NUMBER_PAD, Explorer

CODE = "square.8x6.prim.3"
HINT, YELLOW, RED = (232, 101, 10), (248, 233, 166), (224, 104, 92)


@pytest.fixture
def lab(visit):
    lab = Explorer(visit(f"#/lab?maze={CODE}", init_script=NOTE_TONES))
    lab.shows(CODE)
    return lab


def test_walking_with_a_hint_wins_and_chimes_unless_muted(lab, axe):
    lab.press("h")
    lab.sees_colour(HINT)
    axe(lab.page)
    letters = dict(zip(["up", "left", "down", "right"], "wasd", strict=True))
    lab.press(*[letters[heading] for heading in lab.headings()])
    lab.sees("solved", f"Solved in {len(lab.headings())} steps")
    assert lab.page.evaluate("tones") == [523, 659, 784, 1047]
    lab.more("Mute")
    lab.press("r")
    lab.sees("idle")
    lab.press(*[f"Arrow{heading.title()}" for heading in lab.headings()])
    lab.sees("solved")
    assert len(lab.page.evaluate("tones")) == 4


def test_every_shape_is_walked_and_then_drawn(lab):
    for code in ("hex.5x5.wilson.1", "triangle.7x4.kruskal.1", "circle.4.backtracker.1"):
        lab.enter("Code", code)
        lab.shows(code)
        lab.board.focus()
        lab.press(*[f"Numpad{NUMBER_PAD[heading]}" for heading in lab.headings()])
        lab.sees("solved")
        lab.click("Draw this maze")
        expect(lab.page.locator("svg#board")).to_have_attribute("data-maze", code)
        lab.drag(lab.solution())
        lab.sees("solved", "accuracy")
        lab.page.go_back()
        expect(lab.page.locator("div#board")).to_have_attribute("data-maze", code)


def test_fields_change_the_maze_and_the_address_or_are_refused(lab, axe):
    lab.page.get_by_label("Generator").select_option("eller")
    lab.enter("Columns", "12")
    lab.enter("Braiding, %", "40")
    lab.shows("square.12x6.eller.3.b40")
    for text in ("1001", "0", "many"):
        lab.enter("Rows", text)
        expect(lab.page.get_by_role("alert")).to_contain_text("from 1 to 1000")
        lab.shows("square.12x6.eller.3.b40")
    axe(lab.page)
    lab.page.get_by_label("Shape").select_option("circle")
    lab.shows("circle.12.backtracker.3.b40")
    loops = mazeology.statistics(read_code(lab.code).carve()).loops
    expect(lab.page.locator("dt:text('Loops') + dd")).to_have_text(str(loops))
    lab.page.get_by_label("Shape").select_option("hex")
    lab.page.get_by_label("Outline").select_option("heart")
    expect(lab.board).to_have_attribute("data-maze", re.compile(r"hex-heart\.\d+\."))
    lab.enter("Longer side", "30")
    lab.page.get_by_label("Ends").select_option("centre")
    lab.shows("hex-heart.30.backtracker.3.b40.centre")


def test_two_arrows_together_take_a_diagonal(visit):
    lab = Explorer(visit("#/lab?maze=square.2x2.prim.1.b100&diagonal=1"))
    assert lab.code
    lab.page.clock.install()
    lab.page.clock.pause_at(2**41)
    lab.press("ArrowDown+ArrowRight")
    lab.sees("solved", "1 step.")


def test_searches_play_step_and_scrub(lab, axe):
    page = lab.page
    maze = read_code(CODE).carve()
    lab.click("Watch Search")
    found = mazeology.solve(maze)
    expect(page.locator("figcaption")).to_contain_text(
        f"{found.expanded} expanded · cost {found.cost}"
    )
    lab.sees_colour(YELLOW)
    axe(page)
    page.get_by_label("Scrub").fill("0")
    lab.sees_colour(YELLOW, present=False)
    for _ in range(3):
        lab.click("Step forward")
    expect(page.locator("figcaption")).to_contain_text(re.compile(r" [23] expanded"))
    page.get_by_label("Search algorithm").select_option("dfs")
    lab.sees_colour(RED)
    lab.click("Race")
    for caption, name in zip(range(3), ["dfs", "bfs", "astar"], strict=True):
        expanded = mazeology.solve(maze, name).expanded
        expect(page.locator("figcaption").nth(caption)).to_contain_text(
            f"{expanded} expanded · cost"
        )
    axe(page)


def test_the_way_walked_is_out_of_sight_during_a_search(visit):
    lab = Explorer(visit(f"#/lab?maze={CODE}", reduced_motion="reduce"))

    def new_ink():
        """How many pixels are much darker than they were before the walk."""
        return sum(ImageChops.subtract(bare, lab.picture().convert("L")).histogram()[190:])

    lab.sees("idle", "Walk from")
    lab.sees_colour(HINT)
    bare = lab.picture().convert("L")
    headings = lab.headings()[:-1]
    lab.walk(headings)
    lab.sees("walking", f"{len(headings)} steps")
    walked = new_ink()
    lab.click("Watch Search")
    assert any(new_ink() < walked / 2 for _ in range(20))
    lab.press("Escape")
    assert any(new_ink() > 0.9 * walked for _ in range(20))


def test_carving_and_heat_leave_the_maze_as_it_was(lab):
    lab.press("Escape")
    before = lab.picture()
    for name, words in [("Carve", "step"), ("Heat map", "Distance")]:
        lab.click(name)
        expect(lab.page.locator("figcaption")).to_contain_text(words)
        assert lab.picture() != before
        lab.press("Escape")
    assert any(lab.picture() == before for _ in range(20))


def test_wheel_zooms_and_right_click_recentres(lab):
    before = lab.picture()
    lab.page.mouse.move(800, 400)
    lab.page.mouse.wheel(0, -400)
    assert any(lab.picture() != before for _ in range(20))
    lab.page.mouse.click(800, 400, button="right")
    assert any(lab.picture() == before for _ in range(20))


def test_an_opened_file_comes_back_with_its_walker_and_view(lab, visit):
    page, maze = lab.page, mazeology.generate(5, seed=2)
    content = mazeology.dumps(replace(maze, code=None), "json")
    page.get_by_label("Eight-way").check()
    with page.expect_file_chooser() as chooser:
        lab.more("Open a file")
    chooser.value.set_files({"name": "mine.json", "mimeType": "", "buffer": content})
    expect(lab.field("Columns")).to_be_hidden()
    lab.page.locator(".scene").click()
    expect(lab.board).to_have_attribute("data-cell", "12")
    lab.press("+")
    words = lab.words.locator(".message").text_content()
    page.wait_for_timeout(1000)
    before = lab.picture()
    assert "mine" not in (page.evaluate("localStorage['mazeology.save']") or "")
    visit.reload(page)
    lab.sees("walking", words)
    expect(page.locator("[name=eight-way]")).to_be_checked()
    assert any(lab.picture() == before for _ in range(20))


def test_what_is_typed_is_made_whole_and_a_long_carving_can_be_cancelled(lab):
    lab.field("Columns").fill("10")
    lab.click("New")
    expect(lab.board).to_have_attribute("data-maze", re.compile(r"square\.10x6\.prim\.\d\d"))
    lab.enter("Code", lab.page.url.replace(lab.code, CODE))
    lab.shows(CODE)
    lab.field("Columns").fill("1000")
    lab.press("Tab", *"1000", "Enter")
    lab.click("Cancel")
    expect(lab.field("Columns")).to_have_value("8")
    lab.shows(CODE)
    lab.enter("Code", "square.1000x1000.aldous-broder.1")
    lab.until("document.querySelector('.task progress').value > 0")
    lab.click("Cancel")
    expect(lab.field("Code")).to_have_value(CODE)
    lab.shows(CODE)


def test_with_eight_way_the_page_gives_one_length_and_a_win_is_not_claimed_after_it(visit):
    lab = Explorer(visit("#/lab?maze=square.20x20.backtracker.7&diagonal=1"))
    length = lab.page.locator("dt:text('Solution length') + dd")
    expect(length).to_have_text("151")
    lab.click("Hint")
    lab.sees("idle", "151 steps away")
    lab.click("Watch Search")
    expect(lab.page.locator("figcaption")).to_contain_text("in 151 steps")
    lab.page.get_by_label("Eight-way").uncheck()
    expect(length).to_have_text("242")
    lab.enter("Code", CODE)
    lab.shows(CODE)
    lab.board.focus()
    *_, last = headings = lab.headings()
    lab.walk(headings)
    lab.sees("solved")
    lab.walk([{"down": "up", "right": "left"}[last]])
    lab.click("Hint")
    lab.sees("walking", "The goal is 1 step away")


def test_a_small_phone_has_a_square_pad_and_keeps_what_is_typed(visit):
    size = {"width": 360, "height": 640}
    lab = Explorer(visit(f"#/lab?maze={CODE}&diagonal=1", phone=True, viewport=size))
    expect(lab.page.get_by_label("Up and left")).to_be_visible()
    boxes = [key.bounding_box() for key in lab.page.locator(".pad button").all()]
    lefts, tops = (sorted({box[axis] for box in boxes}) for axis in "xy")
    assert [(box["x"], box["y"]) for box in boxes] == [(x, y) for y in tops for x in lefts]
    assert len(lefts) == len(tops) == 3
    box = lab.page.locator(".scene").bounding_box()
    lab.page.touchscreen.tap(box["x"] + box["width"] / 2 + 20, box["y"] + box["height"] / 2 + 20)
    lab.stands_on(3 * 8 + 4)
    lab.tap("Options")
    lab.field("Columns").fill("10")
    lab.tap("New")
    expect(lab.board).to_have_attribute("data-maze", re.compile(r"square\.10x6\."))
    lab.enter("Code", "")
    expect(lab.field("Code")).to_have_value(lab.code)


def test_a_phone_walks_by_swipe_and_pad(visit, axe):
    lab = Explorer(visit(f"#/lab?maze={CODE}", phone=True))
    first, *rest = lab.headings()
    dx, dy = {"right": (70, 0), "down": (0, 70)}[first]
    # A stroke that the system takes for its own is no step.
    for end in ("touchCancel", "touchEnd"):
        lab.fingers("touchStart", (150, 250))
        lab.fingers("touchMove", (150 + dx, 250 + dy))
        lab.fingers(end)
    lab.sees("walking", "1 step")
    for heading in rest:
        lab.page.get_by_role("button", name=heading.title(), exact=True).tap()
    lab.sees("solved")
    lab.click("Options")
    expect(lab.field("Columns")).to_be_in_viewport()
    axe(lab.page)
    lab.field("Columns").fill("0")
    lab.click("Options")
    expect(lab.notices).to_contain_text("Columns must be")
    lab.click("Change")
    lab.enter("Code", "#/lab?maze=square.100x100.prim.1&diagonal=1")
    expect(lab.notices).to_be_empty()
    lab.click("Options")
    lab.click("Race")
    expect(lab.page.locator("figcaption").last).to_contain_text("cost")
    for width, height in [(360, 640), (844, 390), (1280, 720)]:
        lab.page.set_viewport_size({"width": width, "height": height})
        expect(lab.page.get_by_text("Backed out")).to_be_in_viewport(ratio=1)
        for n in (1, 2, 3):
            assert lab.page.evaluate(SPILLS, f"figure:nth-child({n}) figcaption") <= 1


def test_draws_menu_has_the_shapes_and_remembers_the_choice(visit):
    draw = Explorer(visit())
    draw.more("Hexagon")
    expect(draw.board).to_have_attribute("data-maze", re.compile(r"hex\.14x16"))
    draw.click("Difficulty")
    expect(draw.board).to_have_attribute("data-maze", re.compile(r"hex\.23x27"))
    visit.reload(draw.page)
    assert draw.code.startswith("hex.23x27")


SPILLS = """(selector) => {
  const element = document.querySelector(selector);
  const range = document.createRange();
  range.selectNodeContents(element.querySelector(".message") ?? element);
  const text = range.getBoundingClientRect();
  const room = element.closest("figure, .caption").getBoundingClientRect();
  return Math.max(
    room.left - text.left, text.right - room.right, room.top - text.top, text.bottom - room.bottom,
  );
}"""


@pytest.mark.parametrize("mode", ["lab", "cube"])
def test_large_text_over_and_under_the_board_stays_in_its_place(visit, mode):
    page = visit(f"#/{mode}", phone=True)
    expect(page.locator("#status")).to_contain_text("Walk from the dot")
    for width, text in [(360, 1.5), (320, 2)]:
        page.set_viewport_size({"width": width, "height": 844})
        page.evaluate(f"document.documentElement.style.fontSize = '{0.875 * text}rem'")
        assert page.evaluate(SPILLS, "#status") <= 0
        if mode == "cube":
            assert page.evaluate(SPILLS, "figcaption") <= 0

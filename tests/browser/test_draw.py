"""The game, by mouse and keys."""

import itertools

import pytest
from PIL import Image
from playwright.sync_api import expect

import mazeology
from mazeology.app.draw.daily import daily_code
from mazeology.maze.moves import key_moves
from tests.browser.drawing import Player, link

RED, AMBER = "rgb(197, 55, 44)", (217, 138, 0)


def test_each_load_is_a_new_maze_at_the_remembered_level(visit):
    page = visit()
    player = Player(page)
    codes = [player.code]
    for _ in range(4):
        player.click("Difficulty")
        expect(player.board).not_to_have_attribute("data-maze", codes[-1])
        codes.append(player.code)
    visit.reload(page)
    codes.append(player.code)
    assert [code.split(".")[1][:2] for code in codes] == ["15", "25", "40", "15", "25", "25"]
    assert len(set(codes)) == 6


def test_the_walls_on_show_are_the_mazes_own(visit):
    for address in (link(walls=True), link()):
        player = Player(visit(address))
        maze = player.graph.maze
        pairs = [(a, b) for a in range(64) for b in maze.grid.neighbours(a) if a < b]
        middles = [
            [(p + q) / 2 for p, q in zip(*player.along(pair), strict=True)] for pair in pairs
        ]
        shut = player.page.locator("#walls").evaluate(
            "(walls, points) => points.map(([x, y]) => walls.isPointInStroke({x, y}))", middles
        )
        assert shut == [pair not in maze.passages() for pair in pairs]


def test_a_dead_end_is_rewound_and_the_maze_solved(visit, axe):
    page = visit(link())
    player = Player(page)
    axe(page)
    fork, branch = player.wrong_turn()
    player.drag(player.solution(0, fork + 1) + player.along(branch))
    player.sees("dead-end", "Dead end")
    player.sees_lines(1)
    expect(page.locator("#ink path")).to_have_css("stroke", RED)
    axe(page)
    player.drag(player.solution(fork, fork + 3))
    player.sees("on-track")
    expect(page.locator("#ink [data-tone=wrong]")).to_have_count(1)
    player.drag(player.solution(fork + 2))
    player.sees("solved", "100% accuracy")
    axe(page)
    locked = player.ink()
    player.drag(player.solution()[::-1][:3])
    player.sees_lines(3)
    assert player.ink()[:-1] == locked
    player.more("Records")
    expect(page.get_by_role("row", name="Easy")).to_be_visible()
    axe(page)


def test_off_track_and_notes_are_said_in_words(visit, axe):
    player = Player(visit(link()))
    player.drag([(0.5, 0.5), (3.5, 3.5)])
    player.sees("off-track", "Off track")
    axe(player.page)
    player.press("c")
    player.drag(player.solution(2))
    player.sees("on-track", "has to start at the dot")


def test_undo_redo_clear_and_the_browsers_own_keys(visit):
    player = Player(visit(link()))
    player.drag(player.solution(0, 5))
    player.sees("on-track")
    code = player.code
    for keys, lines in [("c", 0), ("u", 1), ("Control+z", 0), ("Meta+Shift+z", 1)]:
        player.press(keys)
        player.sees_lines(lines)
    taken = player.page.evaluate(
        """() => [..."ncaeu"].filter((key) =>
          !dispatchEvent(new KeyboardEvent("keydown", {key, ctrlKey: true, cancelable: true})))"""
    )
    assert (taken, player.code) == ([], code)
    player.press("n")
    player.sees_lines(0)
    assert player.code != code
    assert "maze=" not in player.page.url


def test_the_machine_draws_a_new_line_each_time_and_can_be_cancelled(visit, axe):
    page = visit(link())
    player, auto, lines = Player(page), page.locator("#auto"), set()
    for cancel in ["u", "c", "n"]:
        player.press("a")
        player.until("parseFloat(document.querySelector('#auto').style.strokeDashoffset) > 0")
        lines.add(auto.get_attribute("d"))
        player.press(cancel)
        player.until("!document.querySelector('#auto').hasAttribute('d')")
        player.sees("idle")
    assert len(lines) == 3
    player.click("Solve")
    player.sees("auto-solved")
    expect(auto).to_have_css("stroke-dashoffset", "0px")
    axe(page)


def test_export_is_twice_the_board_on_white_even_in_the_dark(visit, tmp_path):
    page = visit(link(), color_scheme="dark", reduced_motion="reduce")
    player = Player(page)
    player.press("e")
    expect(player.notices).to_contain_text("Solve the maze first")
    page.evaluate("window.requestAnimationFrame = () => 1")  # With reduced motion none is needed.
    player.press("a")
    player.sees("auto-solved")
    with page.expect_download() as download:
        player.press("e")
    download.value.save_as(tmp_path / "maze.png")
    picture = Image.open(tmp_path / "maze.png").convert("RGB")
    colours = [colour for _, colour in sorted(picture.getcolors(10**6), reverse=True)[:8]]
    assert picture.size == (1320, 1320)
    assert mazeology.load(tmp_path / "maze.png").passages() == player.graph.maze.passages()
    assert colours[0] == picture.getpixel((0, 0)) == (255, 255, 255)
    assert {AMBER, (69, 65, 58), (28, 26, 23)} <= set(colours)


def test_a_maze_is_solved_by_arrow_keys_alone(visit):
    player = Player(visit(link()))
    graph = player.graph
    fork, branch = player.wrong_turn()

    def walk(cells):
        for cell, following in itertools.pairwise(cells):
            ways = {to: heading for heading, to in key_moves(graph.maze, cell).items()}
            player.press(f"Arrow{ways[following].title()}")

    walk(graph.solution[: fork + 1] + branch)
    player.sees("dead-end", "Open: ")
    player.press("Backspace")
    player.sees("on-track")
    walk(graph.solution[fork:])
    player.sees("solved")


def test_settings_turn_off_hints_and_single_letter_keys(visit, axe):
    page = visit(link())
    player = Player(page)
    player.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Backspace")
    axe(page)
    player.press("n", "Escape")
    player.more()
    expect(page.get_by_role("dialog")).to_contain_text("Eeman Majumder")
    axe(page)
    player.click("Settings")
    page.get_by_label("Theme").select_option("dark")
    page.get_by_label("Hints").uncheck()
    page.get_by_label("Single-letter keys").uncheck()
    axe(page)
    player.press("Escape", "n")
    player.drag([(0.5, 0.5), (3.5, 3.5)])
    player.sees("on-track", "Hints are off")
    assert page.url.endswith(player.code)
    page.reload()
    expect(page.locator("html")).to_have_css("background-color", "rgb(22, 21, 19)")


def test_share_and_the_daily_maze(visit):
    page = visit(
        link(), permissions=["clipboard-read", "clipboard-write"], timezone_id="Asia/Tokyo"
    )
    player = Player(page)
    player.more("Share")
    expect(player.notices).to_contain_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(link(walls=True))
    page.clock.set_fixed_time("2027-01-31T20:00:00Z")
    player.more("Daily maze")
    expect(player.board).to_have_attribute("data-maze", daily_code("2027-02-01"))


def test_the_clock_stops_while_the_page_is_hidden(visit):
    page = visit(link())
    player = Player(page)
    page.evaluate("() => { window.time = 1e6; performance.now = () => time }")
    player.drag(player.solution(0, 5))
    for hidden, passed in [(True, 2000), (False, 600_000)]:
        page.evaluate(
            """([value, passed]) => {
              time += passed;
              Object.defineProperty(document, "hidden", {value, configurable: true});
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            [hidden, passed],
        )
    player.drag(player.solution(4))
    player.sees("solved", "0:02.0")


@pytest.mark.parametrize("media", [{"forced_colors": "active"}, {"contrast": "more"}])
def test_high_contrast_is_honoured(visit, axe, media):
    page = visit(**media)
    expect(page.locator("#walls")).to_have_css("stroke", "rgb(0, 0, 0)")
    axe(page)


def test_the_page_fits_every_screen(visit):
    page = visit()
    assert 620 <= page.locator("#walls").bounding_box()["width"] <= 660
    for width, height in [(320, 568), (390, 844), (844, 390), (768, 1024), (3840, 2160)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [
            width,
            height,
        ]
        board, strip = (page.locator(part).bounding_box() for part in ("#board", ".strip"))
        assert board["width"] > 0.65 * min(width, height)
        for box in (board, strip):
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
        for control in page.locator("button:visible, a:visible").all():
            box = control.bounding_box()
            assert min(box["width"], box["height"]) >= 44

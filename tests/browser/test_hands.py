"""Fingers, pens and palms: the ways in which drawing apps are known to fail."""

from math import dist
from random import Random

import pytest
from playwright.sync_api import expect

from tests import players
from tests.browser.drawing import Player, link
from tests.lines import spaced

HARD = "square.40x40.backtracker.7"


@pytest.fixture
def phone(visit):
    return Player(visit(link(), phone=True))


def cell_size(player):
    (left, _), (right, _) = player.pixels([(0, 0), (1, 0)])
    return right - left


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_cancelled_touch_is_a_lift_that_can_be_continued(phone, axe):
    phone.swipe(phone.solution(0, 9), end="touchCancel")
    expect(phone.page.locator("#loupe")).to_be_hidden()
    phone.swipe(phone.solution(8))
    phone.sees("solved")
    phone.sees_lines(1)
    axe(phone.page)


def test_taps_alone_solve(phone):
    graph = phone.graph
    stops = [cell for cell in graph.solution[1:] if graph.is_fork(cell) or cell == 63]
    for point in phone.pixels(phone.along(stops)):
        phone.page.touchscreen.tap(*point)
    phone.sees("solved")


@pytest.mark.parametrize("viewport", [(390, 844), (844, 390), (320, 568)])
def test_the_loupe_is_never_under_the_finger_or_off_screen(visit, viewport):
    width, height = viewport
    player = Player(visit(link(HARD), phone=True, viewport={"width": width, "height": height}))
    loupe, crosshair = player.page.locator("#loupe"), player.page.locator(".crosshair")
    for point, off_centre in [((0.5, 0.5), True), ((39.5, 0.5), True), ((20, 30), False)]:
        player.swipe([point], end=None)
        expect(loupe).to_be_visible()
        (finger,), (x, y) = player.pixels([point]), middle(loupe)
        assert 66 <= x <= width - 66
        assert 66 <= y <= height - 66
        assert dist(finger, (x, y)) > 100
        # At a corner the view has stopped, 0.6 of a radius in, and the crosshair has gone on.
        shift = 2**0.5 * (0.6 * 66 - 0.5 * 2.75 * cell_size(player)) if off_centre else 0
        assert dist(middle(crosshair), (x, y)) == pytest.approx(shift, abs=1)
        player.fingers("touchEnd")
    player.drag([(5, 5), (6, 6)], up=False)
    expect(loupe).to_be_hidden()


def test_a_second_finger_takes_back_the_mark_and_pinches(phone):
    before = cell_size(phone)
    phone.fingers("touchStart", (150, 400))
    phone.fingers("touchMove", (170, 400))
    phone.sees_lines(1)
    phone.fingers("touchStart", (170, 400), (220, 400))
    phone.fingers("touchMove", (155, 420), (235, 420))
    phone.fingers("touchEnd")
    phone.sees("idle")
    phone.sees_lines(0)
    assert cell_size(phone) == pytest.approx(1.6 * before, rel=0.02)
    assert phone.page.evaluate("visualViewport.scale") == 1
    for _ in range(2):
        phone.click("Zoom out")
    assert cell_size(phone) == pytest.approx(before)


def test_a_zoomed_board_takes_ink_where_the_finger_is(visit):
    player = Player(visit(link(HARD), phone=True))
    before = cell_size(player)
    player.press("+", "+")
    assert cell_size(player) == pytest.approx(2.25 * before)
    player.swipe(player.solution(0, 8))
    player.sees("on-track", "On track")
    assert player.ink()[0].startswith("M0.5 0.5C")


def test_a_palm_is_ignored_while_a_pen_is_in_use(phone):
    first, *rest = phone.solution()
    phone.fingers("touchStart", (300, 500))
    phone.stylus("mousePressed", first)
    phone.fingers("touchStart", (300, 500), (340, 540))
    phone.fingers("touchMove", (250, 450), (340, 540))
    for point in rest:
        phone.stylus("mouseMoved", point)
    phone.stylus("mouseReleased", rest[-1])
    phone.sees("solved")
    phone.sees_lines(1)


def test_a_hovering_pen_and_a_right_button_draw_nothing(visit):
    player = Player(visit(link()))
    for point in player.solution(0, 5):
        player.stylus("mouseMoved", point, pressed=False)
    player.drag(player.solution(0, 5), button="right")
    assert player.ink() == []


@pytest.mark.parametrize("coalesced", ["undefined", "() => []"])
def test_leaving_the_board_and_missing_coalesced_events(visit, coalesced):
    script = f"PointerEvent.prototype.getCoalescedEvents = {coalesced}"
    player = Player(visit(link(), init_script=script))
    player.drag([(0.5, 0.5), (-4, 0.5), *player.solution()])
    player.sees("solved")


def test_resizing_mid_stroke_keeps_the_ink_in_place(visit):
    player = Player(visit(link()))
    player.drag(player.solution(0, 10), up=False)
    player.sees("on-track")
    before, size = (
        player.page.locator("#ink").evaluate("(g) => g.getBBox().width"),
        cell_size(player),
    )
    player.page.set_viewport_size({"width": 600, "height": 800})
    player.until("document.querySelector('#board').getScreenCTM().a < argument - 5", size)
    assert player.page.locator("#ink").evaluate("(g) => g.getBBox().width") == before
    player.drag(player.solution(9), down=False)
    player.sees("solved", "100%")


def test_the_board_starts_no_scroll_selection_or_menu(phone):
    allowed = phone.board.evaluate(
        """(board) => ["touchstart", "selectstart", "contextmenu"].filter((name) =>
          board.dispatchEvent(new Event(name, {bubbles: true, cancelable: true})))"""
    )
    assert allowed == []
    expect(phone.board).to_have_css("touch-action", "none")
    expect(phone.page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_the_strip_shows_that_it_scrolls(phone):
    strip = phone.page.locator(".strip")
    expect(strip).to_have_attribute("data-more-after", "")
    strip.evaluate("(strip) => strip.scrollTo(999, 0)")
    expect(strip).to_have_attribute("data-more-before", "")
    expect(strip).not_to_have_attribute("data-more-after", "")


def test_an_installed_ios_app_exports_through_the_share_sheet(visit):
    script = """navigator.standalone = true;
      navigator.canShare = () => true;
      navigator.share = async ({files}) => { window.shared = await createImageBitmap(files[0]) };"""
    huge = {"width": 3400, "height": 3400}
    player = Player(visit(link(), init_script=script, reduced_motion="reduce", viewport=huge))
    player.press("a", "e")
    player.until("window.shared")
    assert 15e6 < player.page.evaluate("shared.width * shared.height") < 16e6


def test_an_unsteady_finger_solves_hard_lifting_and_restarting(visit):
    phone = Player(visit(link("square.40x40.backtracker.1012"), phone=True))

    class Toucher(players.Player):
        def line(self, cells):
            return spaced(super().line(cells), 0.9)

        def draw(self, points):
            phone.swipe(points)

    Toucher(phone.graph, players.finger, Random(1)).solve()
    phone.sees("solved", "New best")


def test_a_note_circles_the_tip_and_a_braided_maze_solves(visit):
    player = Player(visit(link("square.15x15.backtracker.3.b60")))
    player.drag(player.solution(0, 6))
    player.drag(player.solution(-8, -3))
    player.sees("on-track", "carry on from the circle")
    assert player.page.locator(".pointer.halo").get_attribute("cx") == str(player.solution()[5][0])
    player.drag(player.solution(3))
    player.sees("solved", "Shortest route")

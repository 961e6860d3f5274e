"""Where a zoomed board looks, and the marks on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.bare_board import bare_board
from tests.browser.drawing import Player, link

HARD = "square.40x40.backtracker.7"
TOWARDS_THE_EDGE = [(200, 400), (260, 410), (320, 400), (370, 410)]
NOTE_VIEWS = """(board) => {
  window.views = new Set();
  new MutationObserver(() => views.add(board.getAttribute("viewBox")))
    .observe(board, { attributeFilter: ["viewBox"] });
}"""


def zoomed(visit, **options):
    player = Player(visit(link(HARD), phone=True, **options))
    player.press("+", "+", "+")
    player.board.evaluate(NOTE_VIEWS)
    return player


def stroke(player, pixels):
    player.fingers("touchStart", pixels[0])
    for point in pixels[1:]:
        player.fingers("touchMove", point)


def view(player):
    return player.board.get_attribute("viewBox")


def sees_in_the_middle(player, selector):
    """Wait for the right side of something to be near the middle of a phone's width."""
    right = "document.querySelector(argument).getBoundingClientRect().right"
    player.until(f"Math.abs({right} - 195) < 15", selector)


def test_a_zoomed_board_fills_the_stage_and_goes_back(visit):
    player = Player(visit(link(HARD), phone=True))
    before = player.board.bounding_box(), view(player)
    player.press("+")
    assert player.board.bounding_box() == player.page.locator(".stage").bounding_box()
    player.press("-")
    assert (player.board.bounding_box(), view(player)) == before


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_view_follows_a_lift_near_the_edge_but_never_a_finger(visit, motion):
    player = zoomed(visit, reduced_motion=motion)
    before = view(player)
    stroke(player, TOWARDS_THE_EDGE)
    player.page.wait_for_timeout(600)
    assert view(player) == before
    player.fingers("touchEnd")
    sees_in_the_middle(player, "#ink")
    between = player.page.evaluate("[...views]")
    assert (len(set(between) - {before}) > 1) == (motion != "reduce")


def test_a_lift_in_the_middle_moves_nothing(visit):
    player = zoomed(visit)
    before = view(player)
    stroke(player, TOWARDS_THE_EDGE[:2])
    player.fingers("touchEnd")
    player.page.wait_for_timeout(600)
    assert view(player) == before


def test_a_finger_stops_a_glide_where_it_is(visit):
    player = zoomed(visit)
    stroke(player, TOWARDS_THE_EDGE)
    # The finger lands from within the page, so that a busy machine cannot make it late.
    player.board.evaluate(
        """(board) => {
          const before = board.getAttribute("viewBox");
          new MutationObserver((_, observer) => {
            if (board.getAttribute("viewBox") === before) return;
            observer.disconnect();
            window.landedOn = board.getAttribute("viewBox");
            board.dispatchEvent(new PointerEvent("pointerdown",
              { bubbles: true, pointerType: "touch", pointerId: 99, clientX: 99, clientY: 500 }));
          }).observe(board, { attributeFilter: ["viewBox"] });
        }"""
    )
    player.fingers("touchEnd")
    player.until("window.landedOn")
    player.page.wait_for_timeout(600)
    assert view(player) == player.page.evaluate("landedOn")


def test_the_tip_is_pointed_to_and_brought_into_view_after_the_lift(visit):
    player = bare_board(visit, 40, phone=True, reduced_motion="reduce")
    halo = player.page.locator(".halo")
    expect(halo).to_be_hidden()
    player.page.evaluate("board.pointTo([20.5, 20.5])")
    assert halo.bounding_box()["width"] >= 24
    player.page.evaluate(
        """board.viewport.zoomBy(4, [0, 0]);
          board.viewport.hold(true);
          board.pointTo([25.5, 20.5])"""
    )
    player.page.wait_for_timeout(400)
    expect(halo).not_to_be_in_viewport()
    player.page.evaluate("board.viewport.hold(false); board.afterLift(true)")
    sees_in_the_middle(player, ".pointer.tip")
    player.page.evaluate("board.pointTo(null)")
    expect(halo).to_be_hidden()


def test_every_goal_has_a_ring_and_only_the_one_reached_fills(visit):
    goals = [[7.5, 7.5], [3.5, 4.5], [0.5, 7.5]]
    player = bare_board(visit, goals=goals)
    page = player.page
    radius = float(page.locator(".ring").first.get_attribute("r"))
    rims = [[x + radius, y] for x, y in goals]
    assert page.evaluate("(rims) => rims.map(paint(80))", rims) == [True] * 3
    page.evaluate("board.element.dataset.status = 'solved'")
    for at, index in [(goals[1], 1), (None, 0)]:
        page.evaluate("(at) => board.markReached(at)", at)
        filled = [n == index for n in range(3)]
        assert filled == page.eval_on_selector_all(
            ".ring", "(rings) => rings.map((ring) => getComputedStyle(ring).fill !== 'none')"
        )
        assert filled == page.evaluate("(goals) => goals.map(paint(80))", goals)
        expect(page.locator(".ripple").first).to_have_attribute("cx", str(goals[index][0]))

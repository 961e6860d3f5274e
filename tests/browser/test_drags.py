"""The drags and flicks that Lab, Cube and Infinite share."""

from time import time

from playwright.sync_api import expect

from tests.browser.exploring import Explorer

CODE = "cube.4x4x4.backtracker.3"
SHAFT = (268, 478)
INK = (28, 26, 23)


def stroke(player, by, seconds, start=(150, 230)):
    """A finger's stroke, with its own times, so that a busy machine cannot slow it."""
    began = time()
    for kind, share in [("touchStart", 0), ("touchMove", 0.6), ("touchMove", 1), ("touchEnd", 1)]:
        at = {"x": start[0] + share * by[0], "y": start[1] + share * by[1]}
        event = {"type": kind, "timestamp": began + share * seconds}
        points = [] if kind == "touchEnd" else [at]
        player.cdp.send("Input.dispatchTouchEvent", event | {"touchPoints": points})


def test_a_finger_walks_climbs_and_turns_the_cube_which_comes_back_as_it_was(visit):
    cube = Explorer(visit(f"#/cube?maze={CODE}", phone=True, reduced_motion="reduce"))
    page = cube.page

    def arrow():
        return page.locator("[data-heading=down] .icon").get_attribute("style")

    cube.sees("idle", "Tap a lit ▲")
    cube.sees_colour(INK)
    first_arrow = arrow()
    # Along the corridors as they are drawn: quick and long, and then slow and short.
    for by, seconds, cell in [((200, -51), 0.1, 1), ((-29, 8), 0.9, 0), ((29, -8), 0.9, 1)]:
        stroke(cube, by, seconds)
        cube.stands_on(cell)
    stroke(cube, (108, 104), 0.1)
    cube.stands_on(5)
    assert arrow() == first_arrow
    page.touchscreen.tap(*SHAFT)
    cube.sees("walking", "press Climb")
    cube.click("Options")
    cube.field("Layer").fill("3")
    expect(cube.board).to_have_attribute("data-layer", "3")
    cube.click("Options")
    cube.click("Climb")
    expect(page.locator("figcaption")).to_contain_text("Layer 2 of 4")
    cube.sees("walking", "You are on layer")
    expect(cube.field("Follow the player")).to_be_checked()
    cell = cube.board.get_attribute("data-cell")
    stroke(cube, (150, 0), 0.9)
    expect(page.locator("[data-heading=down] .icon")).not_to_have_attribute("style", first_arrow)
    before = cube.picture()
    visit.reload(page)
    cube.stands_on(cell)
    assert any(cube.picture() == before for _ in range(20))

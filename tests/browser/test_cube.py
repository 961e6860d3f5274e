import pytest
from playwright.sync_api import expect

from tests.browser.exploring import NOTE_TONES, Explorer

CODE = "cube.3x3x3.prim.2"
LARGER = "#/cube?maze=cube.6x6x6.backtracker.5"
UNLIT, BESIDE_THE_SHAFT, SHAFT_ON_A_LAPTOP = (200, 338), (80, 345), (671, 591)
VIOLET = (114, 84, 163)
NO_WEBGL = """const get = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.includes("webgl") ? null : get.call(this, kind, ...rest);
};"""


@pytest.mark.parametrize(("script", "phone"), [("", False), (NO_WEBGL, True)], ids=["3d", "flat"])
def test_the_cube_is_walked_to_a_win(visit, axe, script, phone):
    cube = Explorer(visit(f"#/cube?maze={CODE}", init_script=NOTE_TONES + script, phone=phone))
    cube.shows(CODE)
    cube.press("f", "h")
    expect(cube.board).to_have_attribute("data-layer", "1")
    cube.sees_colour((232, 101, 10))
    axe(cube.page)
    cube.walk(cube.headings())
    cube.sees("solved")
    expect(cube.board).to_have_attribute("data-layer", "3")
    assert len(cube.page.evaluate("tones")) == 4


def test_the_cube_turns_and_is_searched_and_keeps_to_its_size(visit):
    cube = Explorer(visit("#/cube", reduced_motion="reduce"))
    assert cube.code.startswith("cube.6x6x6.")
    before = cube.picture()
    tip = cube.page.get_by_text("Drag to turn")
    expect(tip).to_be_visible()
    cube.press("Shift+ArrowLeft")
    expect(tip).to_be_hidden()
    assert any(cube.picture() != before for _ in range(10))
    cube.sees("idle")
    cube.click("Watch Search")
    expect(cube.page.locator("figcaption")).to_contain_text("cost")
    cube.enter("Layers", "21")
    expect(cube.page.get_by_role("alert")).to_contain_text("from 1 to 20")


def test_a_newcomer_on_a_small_phone_is_told_how_to_climb_whatever_they_try(visit):
    size = {"width": 360, "height": 640}
    cube = Explorer(visit(LARGER, phone=True, viewport=size, reduced_motion="reduce"))
    finger = cube.page.touchscreen
    cube.sees("idle", "Tap a lit ▲, then Climb.")
    cube.tap("Climb")
    cube.sees("idle", "No shaft goes up from here. Tap a lit ▲ first.")
    cube.tap("Left")
    cube.sees("idle", "Walk from the dot")
    finger.tap(*UNLIT)
    cube.sees("idle", "Only the lit floor is in reach. Tap a lit ▲")
    finger.tap(*BESIDE_THE_SHAFT)
    cube.sees("walking", "press Climb")
    cube.tap("Climb")
    cube.stands_on(42)
    cube.walk(cube.headings()[2:14])
    cube.tap("Back to the start")
    cube.stands_on(0)
    cube.tap("Last walk")
    cube.sees("walking", "14 steps")
    cube.stands_on(7)


def test_a_mouse_walks_and_climbs_by_clicks_and_the_heat_map_is_as_it_says(visit):
    cube = Explorer(visit(LARGER, reduced_motion="reduce"))
    cube.sees("idle", "Click a lit ▲, then Climb (E).")
    for cell in (6, 42):
        cube.page.mouse.click(*SHAFT_ON_A_LAPTOP)
        cube.stands_on(cell)
    cube.field("Layer").click()
    expect(cube.page.locator("figcaption")).to_contain_text("you are on 2")
    cube.press("PageUp")
    expect(cube.page.locator("figcaption")).to_contain_text("Layer 3 of 6")
    expect(cube.field("Follow the player")).to_be_checked()
    cube.sees_colour(VIOLET, present=False)
    cube.click("Heat map")
    expect(cube.page.locator("figcaption")).to_contain_text("violet is 170 steps away")
    cube.sees_colour(VIOLET)

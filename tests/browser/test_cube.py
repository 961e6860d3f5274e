import pytest
from playwright.sync_api import expect

from tests.browser.exploring import NOTE_TONES, Explorer

CODE = "cube.3x3x3.prim.2"
NO_WEBGL = """const get = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.includes("webgl") ? null : get.call(this, kind, ...rest);
};"""
KEYS = {"above": "PageUp", "below": "PageDown"}


@pytest.mark.parametrize(("script", "phone"), [("", False), (NO_WEBGL, True)], ids=["3d", "flat"])
def test_the_cube_is_walked_to_a_win(visit, axe, script, phone):
    cube = Explorer(visit(f"#/cube?maze={CODE}", init_script=NOTE_TONES + script, phone=phone))
    cube.shows(CODE)
    cube.press("f", "h")
    expect(cube.board).to_have_attribute("data-layer", "1")
    cube.sees_colour((232, 101, 10))
    axe(cube.page)
    cube.press(*[KEYS.get(heading, f"Arrow{heading.title()}") for heading in cube.headings()])
    cube.sees("solved")
    expect(cube.board).to_have_attribute("data-layer", "3")
    assert len(cube.page.evaluate("tones")) == 4


def test_the_cube_turns_and_is_searched_and_keeps_to_its_size(visit):
    cube = Explorer(visit("#/cube", reduced_motion="reduce"))
    assert cube.code.startswith("cube.6x6x6.")
    before = cube.picture()
    cube.press("Shift+ArrowLeft")
    assert any(cube.picture() != before for _ in range(10))
    cube.sees("idle")
    cube.click("Watch Search")
    expect(cube.page.locator("figcaption")).to_contain_text("cost")
    cube.enter("Layers", "21")
    expect(cube.page.get_by_role("alert")).to_contain_text("from 1 to 20")

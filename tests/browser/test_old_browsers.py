"""The site as the oldest supported browsers get it, and the message for those that are older."""

import json

import pytest
from playwright.sync_api import expect

from tools.project import WEB

OLDEST = json.loads((WEB / "browsers.json").read_text("utf-8"))["oldest"]
WITHOUT = "{ const real = CSS.supports; CSS.supports = (...q) => !/%s/.test(q) && real(...q) }"

# Each distinct pair of a colour scheme in force and the value of --red there.
REDS = """() => [...new Set([...document.querySelectorAll("html, body *")].map((element) => {
  const style = getComputedStyle(element);
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const scheme = style.colorScheme === "light dark" ? system : style.colorScheme;
  return `${scheme} ${style.getPropertyValue("--red").trim()}`;
}))]"""


@pytest.mark.parametrize(
    "script",
    [
        pytest.param("delete window.DecompressionStream", id="Safari"),
        pytest.param(WITHOUT % "animation-composition", id="Chrome"),
        pytest.param(WITHOUT % ":has", id="Firefox"),
        pytest.param("delete window.DecompressionStream; delete window.CSS", id="ancient"),
    ],
)
def test_an_older_browser_gets_a_message_and_no_engine(visit, axe, script):
    page = visit(ready=False, init_script=script)
    expect(page.get_by_role("heading")).to_contain_text("too old")
    for name in ("Safari", "Chrome", "Firefox"):
        expect(page.locator("main")).to_contain_text(OLDEST[name.lower()])
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    page.wait_for_load_state("networkidle")
    assert not page.workers
    axe(page)


def test_no_file_of_the_site_has_light_dark(built):
    files = [path for kind in ("css", "js", "html") for path in built.rglob(f"*.{kind}")]
    assert any(path.suffix == ".css" for path in files)
    assert [path.name for path in files if b"light-dark(" in path.read_bytes()] == []


@pytest.mark.parametrize(
    ("contrast", "light", "dark"), [(False, "#c5372c", "#ff7a6b"), (True, "#b00000", "#ff8f85")]
)
def test_colours_follow_the_scheme_of_the_element_that_uses_them(visit, contrast, light, dark):
    save = {"version": 1, "settings": {"contrast": contrast}}
    page = visit("#/light?level=1", storage={"mazeology.save": save})
    expect(page.locator(".optic-portrait").first).to_be_visible()
    page.evaluate("document.body.appendChild(document.createElement('i')).className = 'on-white'")
    for theme in ("system", "light", "dark"):
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", theme)
        for system in ("light", "dark"):
            for media in ("screen", "print"):
                page.emulate_media(color_scheme=system, media=media)
                assert set(page.evaluate(REDS)) == {f"light {light}", f"dark {dark}"}

"""What the built site tells browsers, crawlers and link previews."""

import json
from io import BytesIO

from PIL import Image


def picture_size(page, url: str) -> tuple[int, int]:
    response = page.request.get(url)
    assert response.ok, url
    return Image.open(BytesIO(response.body())).size


def test_chromium_accepts_the_manifest_and_every_picture_has_its_stated_size(visit, site):
    page = visit(ready=False)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["scope"], found["manifest"]["startUrl"]) == (site, site)

    icons = json.loads(found["data"])["icons"]
    kinds = {(icon["purpose"], icon["sizes"]) for icon in icons}
    assert kinds == {("any", "192x192"), ("any", "512x512"), ("maskable", "512x512")}
    for icon in icons:
        assert "{}x{}".format(*picture_size(page, site + icon["src"])) == icon["sizes"]

    for selector, attribute, size in [
        ("link[rel=apple-touch-icon]", "href", (180, 180)),
        ("meta[property='og:image']", "content", (1200, 630)),
        ("meta[name='twitter:image']", "content", (1200, 600)),
    ]:
        assert picture_size(page, site + page.locator(selector).get_attribute(attribute)) == size


def test_the_page_describes_itself_without_javascript(visit):
    page = visit(ready=False, java_script_enabled=False)
    assert "Mazeology" in page.title()
    assert "maze" in page.locator("meta[name=description]").get_attribute("content")
    assert "maze" in page.locator("body").inner_text()
    data = json.loads(page.locator("script[type='application/ld+json']").text_content())
    assert [thing["@type"] for thing in data["@graph"]] == ["WebSite", "WebApplication"]


def test_the_policy_stops_inline_script_and_the_fixture_notices(visit):
    page = visit(ready=False)
    with page.expect_console_message(lambda message: "CSP violation" in message.text):
        page.evaluate("""() => {
          const script = document.createElement("script");
          script.textContent = "window.ran = true";
          document.head.append(script);
        }""")
    assert page.evaluate("window.ran") is None
    assert visit.unexpected()
    visit.allow("CSP violation", "Content Security Policy")


def test_the_notices_cover_what_ships(built):
    notices = (built / "notices.txt").read_text("utf-8")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "SIL OPEN FONT LICENSE",
        "lucide-static",
        "workbox-precaching",
    ):
        assert words in notices

"""More → Print, the browser's own Print, and the Worksheets dialog."""

import re
from io import BytesIO

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.exploring import Explorer

CODE = "square.70x70.backtracker.4"
NOTE_PRINTS = "window.prints = 0; window.print = () => { prints++ }"


def page_count(document):
    return len(re.findall(rb"/Type /Page\b", document))


def own_print(page):
    return page.pdf(prefer_css_page_size=True)


def disc():
    picture, file = Image.new("L", (900, 900), 255), BytesIO()
    ImageDraw.Draw(picture).ellipse((50, 50, 850, 850), 0)
    picture.save(file, "png")
    return {"name": "disc.png", "mimeType": "image/png", "buffer": file.getvalue()}


def test_a_maze_prints_whole_on_one_sheet_and_worksheets_as_they_are_shown(visit, axe):
    lab = Explorer(visit(f"#/lab?maze={CODE}", init_script=NOTE_PRINTS))
    page = lab.page
    printout, sheets = page.locator(".printout"), page.locator(".printout > svg")
    expect(printout).to_contain_text(CODE)
    assert page_count(own_print(page)) == 1
    page.get_by_role("link", name="Draw", exact=True).click()
    expect(page.locator("svg#board")).to_have_attribute("data-maze", re.compile("15x15"))
    assert page_count(page.pdf(landscape=True)) == 1
    lab.more("Print")
    lab.until("prints === 1")
    expect(printout).to_contain_text(lab.code)

    def field(label):
        return page.get_by_role("dialog").get_by_label(label, exact=True)

    lab.more("Worksheets")
    field("Mazes").fill("lots")
    expect(page.get_by_role("dialog")).to_contain_text("Mazes: Give a whole number")
    expect(printout).to_contain_text("not ready to print")
    field("Title").fill("<i>Žluťoučký</i>")
    field("Heart").check()
    page.get_by_text("More choices").click()
    field("QR codes").check()
    page.get_by_text("For publishing").click()
    field("Trim size").fill("6x9in")
    field("Mazes").fill("3")
    page.get_by_role("button", name="Print", exact=True).dblclick()
    lab.until("prints === 2")
    expect(sheets).to_have_count(4)
    expect(sheets.first.locator("> path")).to_have_count(1)
    assert page.locator(".preview .paper").inner_html() == sheets.first.evaluate("s => s.outerHTML")
    axe(page)
    document = own_print(page)
    assert (page_count(document), page.title()) == (4, "<i>Žluťoučký</i>")
    assert b"/MediaBox [0 0 432 648]" in document
    page.evaluate("document.adoptedStyleSheets = []")
    margin = dict.fromkeys(("top", "bottom"), "2in")
    assert page_count(page.pdf(format="Letter", margin=margin)) == 4
    assert page.evaluate("prints") == 2

    printed = printout.inner_html()
    page.reload()
    lab.more("Worksheets")
    expect(sheets).to_have_count(4, timeout=30_000)
    assert printout.inner_html() == printed
    field("Heart").uncheck()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Picture…").click()
    chooser.value.set_files(disc())
    expect(page.get_by_role("dialog")).to_contain_text("in a picture has no code")
    page.keyboard.press("Escape")
    expect(printout).to_have_count(0)
    assert "Mazeology" in page.title()


def test_worksheets_fit_a_phone_either_way_up(visit):
    player = Explorer(visit(phone=True, viewport={"width": 360, "height": 640}))
    page = player.page
    player.more("Worksheets")
    expect(page.locator(".paper > svg")).to_be_attached()
    more, foot = page.get_by_text("More choices"), page.locator(".foot")
    assert more.bounding_box()["y"] + 30 < foot.bounding_box()["y"]
    page.set_viewport_size({"width": 844, "height": 390})
    page.get_by_label("A name or a word").fill("Маша")
    expect(foot).to_contain_text("There is no letter")
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_in_viewport(ratio=1)
    assert page.locator(".paper").bounding_box()["height"] > 390 / 2


def test_draw_prints_the_whole_maze_while_it_is_zoomed(visit):
    note = "addEventListener('afterprint', () => { printed = board.getAttribute('viewBox') })"
    page = visit("#/draw?maze=square.40x30.backtracker.4", init_script=note)
    board = page.locator("svg#board")
    page.keyboard.press("+")
    expect(board).to_have_attribute("data-zoomed", "")
    zoomed = board.get_attribute("viewBox")
    assert page_count(own_print(page)) == 1
    assert page.evaluate("printed") == "-0.5 -0.5 41 31"
    expect(board).to_have_attribute("viewBox", zoomed)

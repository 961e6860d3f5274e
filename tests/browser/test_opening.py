"""Opening a photo in Draw: the review screen, and the game that follows."""

import re

from PIL import Image
from playwright.sync_api import expect

import mazeology
from mazeology.formats.data import write
from mazeology.maze.work import finish
from mazeology.printing.figure import Style
from mazeology.printing.svg import drawing_svg
from tests.app.pictures import drawn, photographed, saved
from tests.browser.drawing import Player, link
from tests.browser.offline import go_offline, install

MAZE = mazeology.generate((8, 6), seed=4)
ROUTE = mazeology.solve(MAZE).path
NOTE_WORKERS = """window.workers = [];
window.Worker = class extends Worker { constructor(...a) { super(...a); workers.push(this) } }"""


class Reviewer(Player):
    def pick(self, content):
        with self.page.expect_file_chooser() as chooser:
            self.more("Open a maze")
        chooser.value.set_files({"name": "maze", "mimeType": "", "buffer": content})

    def is_told(self, words):
        expect(self.page.locator(".reviewing:not([data-busy]) .message")).to_contain_text(words)

    def end(self, name):
        """Where the dot or the ring has come to rest, in the window."""
        handle = self.page.get_by_role("button", name=name)
        handle.hover(trial=True)
        box = handle.bounding_box()
        return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def play(self):
        self.page.get_by_role("button", name="Play", exact=True).click()
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        self.until("location.hash.startsWith('#/draw?file=')")
        expect(self.board).not_to_have_attribute("data-maze", re.compile(""))
        expect(self.page.locator("#walls")).to_have_attribute("d", re.compile("M"))


def test_a_photo_is_reviewed_and_played_offline(visit, axe):
    page = install(visit)
    go_offline(visit, page)
    player = Reviewer(page)
    exif = Image.Exif()
    exif[0x0112] = 6
    on_its_side = photographed(drawn(MAZE)).rotate(90, expand=True)
    player.pick(saved(on_its_side, "JPEG", exif=exif))
    player.is_told("are joined")
    across = player.end("Goal") - player.end("Start")
    assert abs(across.real) > abs(across.imag)
    player.click("Adjust")
    axe(page)
    player.play()
    player.press("a")
    player.sees("auto-solved")
    walls = page.locator("#walls").get_attribute("d")
    visit.reload(page)
    expect(page.locator("#walls")).to_have_attribute("d", walls)


def test_walls_are_mended_by_touch_though_the_engine_is_late_and_then_dies(visit):
    page = visit(
        link(walls=True), phone=True, held=True, init_script=NOTE_WORKERS, reduced_motion="reduce"
    )
    player = Reviewer(page)
    player.pick(saved(drawn(MAZE), "WEBP", lossless=True))
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    visit.release(page)
    player.is_told("are joined")
    player.click("Adjust")
    start, goal = player.end("Start"), player.end("Goal")
    player.click("Pen")
    first, last = (complex(*MAZE.grid.centre(cell)) for cell in (MAZE.start, MAZE.goal))
    door = MAZE.grid.door(ROUTE[6], ROUTE[7])[:2]
    a, b = (start + (complex(*at) - first) * (goal - start) / (last - first) for at in door)
    page.evaluate("workers[0].terminate()")
    player.fingers("touchStart", (a.real, a.imag))
    player.fingers("touchMove", (b.real, b.imag))
    player.fingers("touchEnd")
    player.is_told("not joined")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_disabled()
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    player.is_told("are joined")
    page.get_by_role("button", name="Move", exact=True).click()
    page.get_by_role("button", name="Goal").focus()
    player.press(*["ArrowLeft"] * 4)
    player.play()
    expect(page.locator("#marks .ring")).to_have_attribute("cx", "5.5")


def test_what_draw_cannot_simply_open(visit, axe):
    page = visit(link())
    player = Reviewer(page)
    player.pick(b"\0\0\0\x18ftypheic" + bytes(99))
    expect(player.notices).to_contain_text("cannot decode that HEIC")
    player.pick(saved(Image.new("RGB", (300, 200), "white")))
    player.is_told("No maze")
    with page.expect_file_chooser() as chooser:
        player.click("Choose another")
    svg = finish(drawing_svg(MAZE, None, Style())).encode()
    chooser.value.set_files({"name": "maze", "mimeType": "", "buffer": svg})
    player.is_told("are joined")
    player.press("Escape")
    assert player.code == link().partition("=")[2]

    player.pick(write(mazeology.generate((101, 100), algorithm="binary-tree", seed=1), "text"))
    player.click("Open in Lab")
    expect(page.get_by_label("Code")).to_have_attribute("placeholder", re.compile("10,?100|101"))

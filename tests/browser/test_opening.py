"""Opening a photo in Draw: the review screen, and the game that follows."""

import re
from urllib.parse import unquote

from PIL import Image
from playwright.sync_api import expect

import mazeology
from mazeology.app.link import unpacking
from mazeology.draw.graph import MazeGraph
from mazeology.formats.data import write
from mazeology.maze.work import finish
from mazeology.printing.figure import Style
from mazeology.printing.svg import drawing_svg
from tests.app.pictures import drawn, photographed, saved, unmarked
from tests.browser.drawing import Player, link
from tests.browser.offline import OFFLINE_NOTICE, cached_paths, go_offline

MAZE = mazeology.generate((8, 6), seed=4)
ROUTE = mazeology.solve(MAZE).path
PATIENCE = 90_000
"""In ms. A photo takes seconds to read, and many more on a busy machine."""
NOTE_WORKERS = """window.workers = [];
window.Worker = class extends Worker { constructor(...a) { super(...a); workers.push(this) } }"""
NOTE_PRINTS = "window.prints = 0; window.print = () => { prints++ }"
TRANSFER = """([kind, bytes, text]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "picture"));
  for (const type of text ? ["text/plain", "text/html"] : []) data.setData(type, text);
  const options = {bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data};
  document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""
STORED = """async () => ({
  characters: JSON.stringify([localStorage, sessionStorage, document.cookie]).length,
  databases: await indexedDB.databases(),
  files: await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
})"""


class Reviewer(Player):
    @property
    def graph(self):
        file = unquote(self.page.url.partition("file=")[2])
        return MazeGraph(finish(unpacking(file)))

    def hand_over(self, kind, content, text=""):
        """Drop or paste a file."""
        self.page.evaluate(TRANSFER, [kind, list(content), text])

    def slide(self, *pixels):
        """A finger's path through points of the window. One point makes a tap."""
        for n, at in enumerate(pixels):
            self.fingers("touchMove" if n else "touchStart", (at.real, at.imag))
        self.fingers("touchEnd")

    def pick(self, content, item="Open a maze"):
        with self.page.expect_file_chooser() as chooser:
            self.more(item)
        chooser.value.set_files({"name": "maze", "mimeType": "", "buffer": content})

    def is_told(self, words):
        message = self.page.locator(".reviewing:not([data-busy]) .message")
        expect(message).to_contain_text(words, timeout=PATIENCE)

    def end(self, name):
        """Where the dot or the ring has come to rest, in the window."""
        handle = self.page.get_by_role("button", name=name)
        handle.hover(trial=True)
        box = handle.bounding_box()
        return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def play(self):
        self.page.get_by_role("button", name="Play", exact=True).click()
        expect(self.page.get_by_role("dialog")).to_have_count(0, timeout=PATIENCE)
        self.until("location.hash.startsWith('#/draw?file=')")
        expect(self.board).not_to_have_attribute("data-maze", re.compile(""))
        expect(self.page.locator("#walls")).to_have_attribute("d", re.compile("M"))


def test_a_round_photo_is_solved_by_touch_and_kept_offline(visit):
    page = visit(phone=True, service_workers=True, init_script=NOTE_PRINTS, reduced_motion="reduce")
    player = Reviewer(page)
    expect(player.notices).to_contain_text(OFFLINE_NOTICE)
    go_offline(visit, page)
    cached = cached_paths(page)
    photo = saved(photographed(drawn(mazeology.generate(4, shape="circle", seed=2))), "BMP")
    player.pick(photo)
    player.is_told("are joined")
    player.play()
    graph, walls = player.graph, page.locator("#walls").get_attribute("d")
    assert graph.grid.shape == "data"
    route = player.solution()
    half = len(route) // 2
    player.swipe(route[:half], end=None)
    expect(page.locator("#loupe")).to_be_visible()
    player.fingers("touchEnd")
    player.sees("on-track")
    player.click("Undo")
    player.sees("idle")
    player.swipe(route[:half])
    player.sees("on-track")
    player.saved(page.url.partition("file=")[2][:40])
    stored = page.evaluate(STORED)
    assert stored.pop("characters") < len(photo) / 20
    assert (stored, cached_paths(page)) == ({"databases": [], "files": []}, cached)

    page.evaluate("history.replaceState(null, '', location.pathname)")
    visit.reload(page)
    player.click("Resume")
    expect(page.locator("#walls")).to_have_attribute("d", walls)
    player.sees("on-track")
    player.swipe(route[half - 1 :])
    player.sees("solved")
    with page.expect_download() as exported:
        player.click("Export")
    assert Image.open(exported.value.path()).format == "PNG"
    player.more("Print")
    player.until("prints === 1")
    expect(page.locator(".printout > svg")).to_have_count(1)
    with page.expect_download() as download:
        player.more("Save as a file")
    player.click("New")
    expect(player.board).to_have_attribute("data-maze", re.compile("."))
    player.pick(download.value.path().read_bytes())
    expect(page.locator("#walls")).to_have_attribute("d", walls)


def test_a_photo_on_its_side_is_reviewed_and_shared(visit, axe):
    page = visit(link(), permissions=["clipboard-read", "clipboard-write"])
    player = Reviewer(page)
    exif = Image.Exif()
    exif[0x0112] = 6
    on_its_side = photographed(drawn(MAZE)).rotate(90, expand=True)
    player.hand_over("drop", saved(on_its_side, "JPEG", exif=exif))
    player.is_told("are joined")
    across = player.end("Goal") - player.end("Start")
    assert abs(across.real) > abs(across.imag)
    player.click("Adjust")
    axe(page)
    player.play()
    player.press("a")
    player.sees("auto-solved")
    walls = page.locator("#walls").get_attribute("d")
    player.more("Share")
    expect(player.notices).to_contain_text("Link copied")
    friend = visit("#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2])
    expect(friend.locator("#walls")).to_have_attribute("d", walls)


def test_ends_are_asked_for_and_dragged_and_the_picture_is_adjusted(visit):
    page = visit(link(), phone=True, reduced_motion="reduce")
    player = Reviewer(page)
    player.hand_over("paste", saved(photographed(unmarked(MAZE), 2), "JPEG"))
    player.is_told("Where does the maze start?")
    box = page.locator(".reviewing canvas").bounding_box()
    middle = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    cell = (box["width"] - 44) / 8.4
    player.slide(middle - cell * (3.5 + 2.5j))
    player.is_told("Where does the maze end?")
    player.slide(middle + cell * (0.5 + 0.5j))
    player.is_told("are joined")
    ring = player.end("Goal")
    player.slide(ring, ring + cell, ring + cell * (2 + 1j))
    player.click("Adjust")
    page.get_by_label("Light walls").check()
    page.get_by_role("slider", name="Ink").fill("1")
    page.get_by_label("Light walls").uncheck()
    player.play()
    maze = player.graph.maze
    assert (maze.passages(), maze.start, maze.goal) == (MAZE.passages(), 0, 38)


def test_a_crop_chooses_one_maze_of_two_for_lab(visit):
    page = visit("#/lab", reduced_motion="reduce")
    player = Reviewer(page)
    table = Image.new("RGB", (920, 480), "white")
    table.paste(drawn(mazeology.generate(9, seed=1)), (0, 0))
    table.paste(drawn(MAZE), (480, 60))
    player.pick(saved(photographed(table, 2), "JPEG"), "Open a file")
    player.is_told("are joined")
    player.click("Adjust")
    player.click("Crop")
    left, right = player.end("Top left corner"), player.end("Top right corner")
    page.mouse.move(left.real, left.imag)
    page.mouse.down()
    page.mouse.move((left + right).real / 2, left.imag, steps=2)
    page.mouse.up()
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.get_by_label("Code")).to_have_attribute("placeholder", re.compile("48|8×6"))


def test_a_form_asks_what_a_files_symbols_mean(visit, axe):
    page = visit(link())
    player = Reviewer(page)
    rows = "#########\n#Q..#..Z#\n#.#.#.#.#\n#.#..W#.#\n#########\n"
    player.hand_over("paste", saved(drawn(MAZE)), rows)
    fields = {name: page.get_by_role("combobox", name=f"{name} once") for name in "QWZ"}
    fields["Z"].select_option("start")
    axe(page)
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("second start")
    fields["Q"].select_option("goal")
    fields["W"].select_option("floor")
    page.get_by_role("button", name="Open", exact=True).click()
    player.until("location.hash.startsWith('#/draw?file=')")
    maze = player.graph.maze
    assert (maze.start, maze.goals) == (3, (0,))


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
    player.slide(a, b)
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

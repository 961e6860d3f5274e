"""Opening, saving and printing, against the cut standard library that ships."""

import re

import pytest
from playwright.sync_api import expect

import mazeology
from mazeology.desktop.decode import decode
from mazeology.desktop.png import picture
from mazeology.formats.codes import read_code
from mazeology.formats.data import write
from mazeology.formats.reading import read
from mazeology.printing.figure import Style
from tests.browser.exploring import NUMBER_PAD, Explorer, headings_through
from tests.grids import CUSTOM

CODE = "square.9x7.backtracker.4"
NOTE_PRINTS = "window.prints = 0; window.print = () => { prints++ }"
TRANSFER = """([kind, text]) => {
  const data = new DataTransfer();
  if (kind === "paste") data.setData("text/plain", text);
  else data.items.add(new File([text], "maze.txt"));
  const options = {bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data};
  document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


@pytest.fixture
def lab(visit):
    lab = Explorer(visit(f"#/lab?maze={CODE}", init_script=NOTE_PRINTS))
    lab.shows(CODE)
    return lab


def pick(lab, content):
    with lab.page.expect_file_chooser() as chooser:
        lab.more("Open a file")
    chooser.value.set_files({"name": "<b>.dat", "mimeType": "", "buffer": content})


def sees_length(lab, steps):
    expect(lab.page.locator("dt:text('Solution length') + dd")).to_have_text(str(steps))


def test_every_kind_of_file_opens_and_a_picture_can_be_drawn_on(lab):
    for n, kind in enumerate(["text", "unicode", "blocks", "json", "binary", "map", "jpeg", "png"]):
        maze = mazeology.generate((n + 3, 4), seed=n)
        content = picture(maze, None, Style(), kind) if n > 5 else write(maze, kind)
        content = content.decode().encode("utf-16") if kind == "unicode" else content
        pick(lab, content)
        sees_length(lab, mazeology.solve(read(content, decode=decode).maze).steps)
        if kind == "map":
            expect(lab.page.get_by_label("Eight-way")).to_be_checked()
            lab.page.get_by_label("Eight-way").uncheck()
    lab.click("Draw this maze")
    expect(lab.page.locator("#walls")).to_have_attribute("d", re.compile("M"))
    lab.drag([maze.grid.centre(cell) for cell in mazeology.solve(maze).path])
    lab.sees("solved")


def test_a_file_on_a_sub_grid_or_a_data_grid_is_walked(lab):
    for name in ("squares", "data"):
        maze = mazeology.generate(CUSTOM[name], seed=1)
        pick(lab, write(maze, "json"))
        placeholder = f"From a file, {maze.grid.cells} cells"
        expect(lab.field("Code")).to_have_attribute("placeholder", placeholder)
        lab.board.focus()
        lab.press(*[f"Numpad{NUMBER_PAD[heading]}" for heading in headings_through(maze)])
        lab.sees("solved")


def test_paste_drop_and_bad_files(lab):
    for kind, side in [("paste", 2), ("drop", 5)]:
        text = str(mazeology.generate((side, 1), seed=1))
        lab.page.evaluate(TRANSFER, [kind, text])
        sees_length(lab, side - 1)
    assert lab.page.url.endswith("#/lab")
    pick(lab, b"%PDF-1.4")
    expect(lab.notices).to_contain_text("This is a PDF")
    pick(lab, picture(read_code(CODE).carve(), None, Style(), "png")[:40])
    expect(lab.notices).to_contain_text("damaged")
    sees_length(lab, 4)


def test_saved_files_are_the_maze(lab, axe):
    for kind, solution in [("png", "hand"), ("unicode", "plain"), ("binary", None)]:
        lab.more("Save as a file")
        lab.page.get_by_label("Format").select_option(kind)
        if solution:
            lab.page.get_by_role("dialog").get_by_label("Solution").select_option(solution)
        else:
            axe(lab.page)
        with lab.page.expect_download() as download:
            lab.page.get_by_role("button", name="Save", exact=True).click()
        saved = read(download.value.path().read_bytes(), decode=decode).maze
        assert saved.passages() == read_code(CODE).carve().passages()
        assert download.value.suggested_filename.startswith(CODE)

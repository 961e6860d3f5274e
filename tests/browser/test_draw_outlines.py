"""More → Shape."""

import re
from io import BytesIO

from PIL import Image, ImageDraw
from playwright.sync_api import expect

import mazeology
from tests.browser.drawing import Player


def give_picture(player, image):
    image.save(data := BytesIO(), "PNG")
    with player.page.expect_file_chooser() as chooser:
        player.click("Your own picture")
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": data.getvalue()})


def test_an_outline_a_word_and_a_picture_become_mazes_that_new_keeps(visit, axe):
    page = visit(reduced_motion="reduce")
    player = Player(page)

    def sees_code(pattern):
        expect(player.board).to_have_attribute("data-maze", re.compile(pattern))

    player.more("Shape", "Heart")
    sees_code(r"^square-heart\.")
    first = player.code
    player.press("n")
    sees_code(rf"^(?!{first})square-heart\.")
    wall, outline = (page.get_attribute(part, "stroke-width") for part in ("#walls", "#outline"))
    assert float(outline) > 1.5 * float(wall)
    player.drag(player.solution())
    player.sees("solved")

    player.more("Shape", "Make")
    expect(page.get_by_role("dialog")).to_contain_text("letter")
    axe(page)
    page.get_by_label("A word or name").fill("Al")
    page.get_by_label("Cells").select_option("hex")
    player.click("Make")
    sees_code(r"^hex-word-al\.")

    player.more("Shape")
    give_picture(player, image := Image.new("RGBA", (300, 200)))
    expect(page.get_by_role("dialog")).to_contain_text("blank")
    ImageDraw.Draw(image).ellipse((20, 20, 280, 180), fill="gold")
    give_picture(player, image)
    page.wait_for_selector("#board:not([data-maze])")
    border = page.get_attribute("#outline", "d")
    player.saved("picture-")
    visit.reload(page)
    expect(page.locator("#outline")).to_have_attribute("d", border)
    with page.expect_download() as download:
        player.more("Save as a file")
    assert mazeology.load(download.value.path()).grid.whole.shape == "hex"
    player.more("Square")
    sees_code(r"^square\.15x15")
    expect(page.locator("#outline")).not_to_have_attribute("d", border)

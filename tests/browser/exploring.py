"""A player's hands, for tests of Lab and Cube."""

from io import BytesIO
from itertools import pairwise

from PIL import Image
from playwright.sync_api import expect

import mazeology
from mazeology.formats.codes import read_code
from mazeology.maze.moves import key_moves
from tests.browser.drawing import Player

NUMBER_PAD = {"up": 8, "right": 6, "down": 2, "left": 4}
NUMBER_PAD |= {"up-left": 7, "up-right": 9, "down-left": 1, "down-right": 3}
SHAFT_KEYS = {"above": "PageUp", "below": "PageDown"}
NOTE_TONES = """window.tones = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) {
  tones.push(Math.round(this.frequency.value));
  return start.apply(this, when);
};"""


def headings_through(maze):
    """The keys' headings that walk from the start to the goal."""
    return [
        next(heading for heading, to in key_moves(maze, cell).items() if to == following)
        for cell, following in pairwise(mazeology.solve(maze).path)
    ]


class Explorer(Player):
    def headings(self):
        return headings_through(read_code(self.code).carve())

    def walk(self, headings):
        """By keys, in a cube that has not been turned or on squares."""
        self.press(*[SHAFT_KEYS.get(heading, f"Arrow{heading.title()}") for heading in headings])

    def stands_on(self, cell):
        expect(self.board).to_have_attribute("data-cell", str(cell))

    def tap(self, name):
        self.page.get_by_role("button", name=name).tap()

    def shows(self, code):
        expect(self.board).to_have_attribute("data-maze", code)
        assert self.page.url.endswith(f"?maze={code}")

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def enter(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")

    def picture(self):
        return Image.open(BytesIO(self.board.screenshot())).convert("RGB")

    def sees_colour(self, colour, *, present=True):
        """Wait until the board has a patch of about this colour, or until it has none."""
        for _ in range(40):
            pixels = sum(
                count
                for count, seen in self.picture().getcolors(2**24)
                if max(abs(a - b) for a, b in zip(seen, colour, strict=True)) < 10
            )
            if (pixels > 30) == present:
                return
        raise AssertionError(f"{pixels} pixels of {colour}")

"""Draw's Board on its own, for tests that give it exact points and views."""

import subprocess
from functools import cache

from tests.browser.drawing import Player, link
from tools.project import NODE_MODULES

BUNDLE = """require("esbuild").buildSync({ entryPoints: ["src/draw/board.ts"], bundle: true,
  globalName: "bundle", loader: { ".svg": "text" } })"""

# A copy of the stage has none of the page's listeners.
MOUNT = """const stage = document.querySelector(".stage"), copy = stage.cloneNode(true);
  const path = stage.querySelector("#walls").getAttribute("d");
  stage.replaceWith(copy);
  window.board = new bundle.Board(copy.querySelector("#board"));
  board.show({ code: null, walls: null, path, start: [0.5, 0.5], ...maze });
  window.dry = (add, keep = 0, tone = "on-track", pending = []) =>
    board.ink.settle({ gone: [], changed: [{ name: "0", tone, keep, add }] }, pending);
  window.paint = (unit) => {
    const context = new OffscreenCanvas(...maze.extent.map((n) => n * unit)).getContext("2d");
    context.scale(unit, unit);
    board.paint(context, new Proxy({}, { get: () => [0, 0, 0, 255] }));
    return ([x, y]) => context.getImageData(x * unit, y * unit, 1, 1).data[3] > 127;
  };"""


@cache
def _source():
    return subprocess.run(
        ["node", "-e", BUNDLE], cwd=NODE_MODULES.parent, capture_output=True, check=True
    ).stdout.decode()


def bare_board(visit, side=8, goals=None, **options):
    """A page with `board`, `dry(points)` to give it ink, and `paint(unit)` to probe its canvas."""
    page = visit(link(f"square.{side}x{side}.backtracker.7"), **options)
    page.wait_for_selector("#walls[d]", state="attached")
    maze = {"extent": [side, side], "goal": [side - 0.5] * 2} | ({"goals": goals} if goals else {})
    page.evaluate(f"(maze) => {{ {_source()}; {MOUNT} }}", maze)
    return Player(page)

"""Sub-grids and data grids, on the real page."""

import pytest
from playwright.sync_api import expect

import mazeology
from mazeology.app.link import packing
from mazeology.draw.graph import MazeGraph
from mazeology.maze.work import finish
from tests.browser.drawing import Player
from tests.grids import CUSTOM
from tests.lines import centre_line


@pytest.mark.parametrize("name", ["squares", "data"])
def test_draw_plays_a_link(visit, name):
    maze = mazeology.generate(CUSTOM[name], seed=5)
    graph, player = MazeGraph(maze), Player(visit(f"#/draw?file={finish(packing(maze))}"))
    expect(player.board).to_have_attribute("data-status", "idle")
    expect(player.page.locator("#walls")).to_be_visible()
    assert player.board.get_attribute("data-maze") is None
    player.drag(centre_line(graph, graph.solution))
    expect(player.board).to_have_attribute("data-status", "solved")

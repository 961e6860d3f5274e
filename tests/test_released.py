"""Every import that a release has shown in its docs. Add to this list, and never cut it."""

from importlib import import_module

import pytest

RELEASED = {
    "app.door": "handle",
    "desktop.pdf": "book_pdf pdf",
    "desktop.png": "picture shrunk_to_fit",
    "draw.hand": "HandPath LINE_WIDTH WALL_WIDTH trace_route",
    "formats.book": "Book pages single_page",
    "formats.data": "write",
    "formats.figure": "Figure Style",
    "formats.pixels": "Pixels",
    "formats.reading": "read",
    "formats.svg": "page_svg svg",
    "infinite": "Journey RouteMap World",
    "light.pieces": "Lamp Mirror Receiver",
    "light.tracer": "read trace",
    "maze.search": "searching",
    "maze.shapes": "SHAPES",
    "maze.shapes.sizes": "LEVEL_SIZES",
    "maze.statistics": "distances measuring",
    "maze.work": "finish",
}


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_import(module):
    assert set(RELEASED[module].split()) <= set(dir(import_module(f"mazeology.{module}")))

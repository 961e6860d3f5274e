"""The figure for docs/shapes.md: each flat shape, solved by the machine's hand."""

from mazeology import generate, solve
from mazeology.draw.hand import LINE_WIDTH, WALL_WIDTH, trace_route
from mazeology.printing.paths import number, wall_path
from tools.figures.panels import AMBER, INK, row, stroke

SIDE = 11
SIZES = {"square": (11, 11), "hex": (10, 12), "triangle": (11, 7), "circle": (6,)}


def figures() -> dict[str, str]:
    panels = {shape: _panel(shape) for shape in SIZES}
    return {"shapes.svg": row("The four flat shapes, each with its solution", SIDE, panels)}


def _panel(shape: str) -> str:
    maze = generate(SIZES[shape], shape=shape, seed=7)
    line = trace_route(maze, solve(maze).path, seed=42).svg_path()
    margins = " ".join(number((SIDE - length) / 2) for length in maze.flat.extent)
    drawing = stroke(wall_path(maze.walls()), INK, WALL_WIDTH) + stroke(line, AMBER, LINE_WIDTH)
    return f'<g transform="translate({margins})">{drawing}</g>'

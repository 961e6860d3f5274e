"""A row of captioned drawings, in the site's colours. Lengths are in cells."""

from collections.abc import Iterable

from mazeology.maze.grid import Point
from mazeology.maze.model import Maze
from mazeology.printing.paths import number, wall_path

PAPER, INK, AMBER, RED, FAINT_RED, GREY = (
    "#faf8f3",
    "#1c1a17",
    "#d98a00",
    "#c5372c",
    "#ecbdb6",
    "#8f8b83",
)


def stroke(path: str, colour: str, width: float, cap: str = "round") -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-linecap="{cap}" stroke-linejoin="round"/>'
    )


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def dots(points: Iterable[Point], colour: str, radius: float) -> str:
    return stroke("".join(f"{polyline([point])}h0" for point in points), colour, 2 * radius)


def walls(maze: Maze, width: float = 0.07) -> str:
    return stroke(wall_path(maze.walls()), INK, width, "square")


def row(title: str, side: float, drawings: dict[str, str], pixels: int = 880) -> str:
    """An SVG of square drawings, `side` across, each over its caption."""
    gap = side / 8
    width, height = len(drawings) * (side + gap) + gap, side + 2.6 * gap
    scale = pixels / width
    # A caption is set large and scaled down, since browsers lay out tiny type badly.
    panels = "\n".join(
        f'<g transform="translate({number(gap + n * (side + gap))} {number(gap)})">{drawing}'
        f'<text transform="translate({side / 2} {number(side + gap)}) scale({1 / scale:.4f})" '
        f'font-family="system-ui, sans-serif" font-size="14" text-anchor="middle" fill="{INK}">'
        f"{caption}</text></g>"
        for n, (caption, drawing) in enumerate(drawings.items())
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{pixels}" height="{height * scale:.0f}" role="img">\n<title>{title}</title>\n'
        f'<rect width="100%" height="100%" fill="{PAPER}"/>\n{panels}\n</svg>\n'
    )

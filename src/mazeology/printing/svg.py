"""Figures as SVG. Only plain attributes are used, because drawing programs differ over CSS."""

from collections.abc import Iterator

from mazeology.maze.grid import Route
from mazeology.maze.model import Maze
from mazeology.maze.work import SLICE, Work, finish, stage
from mazeology.printing.figure import PLAIN, Style, drawing
from mazeology.printing.figure.marks import (
    Blocks,
    Figure,
    Group,
    Line,
    Mark,
    Text,
    pieces,
    slices,
    stride,
)
from mazeology.printing.paths import number

_SANS = "Helvetica, Arial, sans-serif"
_MONO = "'Geist Mono', Menlo, Consolas, monospace"
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}

# XML has no way to write most control characters.
_ESCAPES = dict.fromkeys(range(32), " ") | {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;"}


def svg(maze: Maze, route: Route | None = None, style: Style = PLAIN) -> str:
    """A picture of a maze, and of a route through it."""
    return finish(drawing_svg(maze, route, style))


def drawing_svg(maze: Maze, route: Route | None = None, style: Style = PLAIN) -> Work[str]:
    """`svg` in slices."""
    figure = yield from stage(drawing(maze, route, style), 0, 0.5)
    if style.millimetres:
        scale = style.millimetres / figure.width
        groups = [Group(m, x * scale, y * scale, s * scale) for m, x, y, s in figure.groups]
        texts = [
            t._replace(x=t.x * scale, y=t.y * scale, size=t.size * scale) for t in figure.texts
        ]
        width, height = style.millimetres, figure.height * scale
        figure = figure._replace(width=width, height=height, groups=groups, texts=texts)
    return (yield from stage(_writing(figure, "mm" if style.millimetres else ""), 0.5, 1))


def page_svg(page: Figure) -> str:
    """A page at its true size."""
    return finish(writing_page(page))


def writing_page(page: Figure) -> Work[str]:
    """`page_svg` in slices."""
    return _writing(page, "mm")


def _writing(figure: Figure, unit: str) -> Work[str]:
    width, height = number(figure.width), number(figure.height)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}{unit}" height="{height}{unit}" ',
        f'viewBox="0 0 {width} {height}" role="img">\n',
        f"<title>{(figure.title or 'Maze').translate(_ESCAPES)}</title>\n",
    ]
    if figure.paper:
        parts.append(f'<rect width="{width}" height="{height}" fill="{figure.paper}"/>\n')
    done, total = 0, sum(len(mark.numbers) for group in figure.groups for mark in group.marks)
    for marks, x, y, scale in figure.groups:
        parts.append(f'<g transform="translate({number(x)} {number(y)}) scale({scale:.7g})">\n')
        for mark in marks:
            # XML parsers refuse an attribute of many megabytes, so a large mark is many paths.
            for numbers in slices(mark, 4 * SLICE):
                data = "".join(_commands(mark, pieces(numbers, stride(mark))))
                parts.append(f'<path {_paint(mark)} d="{data}"/>\n')
                done += len(numbers)
                yield done / total
        parts.append("</g>\n")
    return "".join([*parts, *map(_text, figure.texts), "</svg>\n"])


def _paint(mark: Mark) -> str:
    if not isinstance(mark, Line):
        return f'fill="{mark.colour}"'
    cap, join = ("square", "miter") if mark.sharp else ("round", "round")
    return (
        f'fill="none" stroke="{mark.colour}" stroke-width="{mark.width:.6g}" '
        f'stroke-linecap="{cap}" stroke-linejoin="{join}"'
    )


def _commands(mark: Mark, shapes: Iterator[tuple[float, ...]]) -> Iterator[str]:
    if isinstance(mark, Blocks):
        for x, y, width, height in shapes:
            yield f"M{x:.0f} {y:.0f}h{width:.0f}v{height:.0f}h-{width:.0f}z"
    elif not isinstance(mark, Line):
        for shape in shapes:
            yield f"M{_list(shape[:2])}L{_list(shape[2:])}z"
    elif mark.sharp:
        for x, y, to_x, to_y in shapes:
            yield f"M{x:.0f} {y:.0f}H{to_x:.0f}" if y == to_y else f"M{x:.0f} {y:.0f}V{to_y:.0f}"
    else:
        verb, pen = " LQC"[mark.degree], None
        for shape in shapes:
            yield f"{'' if shape[:2] == pen else 'M' + _list(shape[:2])}{verb}{_list(shape[2:])}"
            pen = shape[-2:]


def _list(values: tuple[float, ...]) -> str:
    return " ".join([f"{value:z.3f}".rstrip("0").rstrip(".") for value in values])


def _text(text: Text) -> str:
    # The site's Geist stops at Latin-1. One other font looks better than a word set in two.
    sans = f"Geist, {_SANS}" if max(text.words, default="") <= "\xff" else _SANS
    weight = ' font-weight="600"' if text.font == "bold" else ""
    return (
        f'<text x="{number(text.x)}" y="{number(text.y)}" text-anchor="{_ANCHORS[text.align]}" '
        f'font-family="{_MONO if text.font == "mono" else sans}" font-size="{number(text.size)}"'
        f'{weight} fill="{text.colour}">{text.words.translate(_ESCAPES)}</text>\n'
    )

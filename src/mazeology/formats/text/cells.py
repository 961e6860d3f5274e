"""Mazes that give each cell's four walls as numbers. Neighbours must agree on them."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from mazeology.formats.assemble import assemble_cells
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import join_sides, rims_of, split_sides, tabulate
from mazeology.formats.text.legend import Legend
from mazeology.formats.text.page import Page
from mazeology.maze.errors import FormatError
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST
from mazeology.maze.work import Work

_SIDES = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}
_VALUES = {form.format(n): n for n in range(16) for form in ("{}", "{:x}", "{:X}")}


def reading_masks(page: Page, limits: Limits, legend: Legend) -> Work[Opened | None]:
    """A number below 16 for each cell, with a bit for each side, in whichever order fits."""
    texts = [line.text.strip() for line in page.rows]
    width, signs = len(texts[0]), set("".join(texts[:200]))
    if (
        legend
        or len(signs) < 4
        or min(width, len(texts)) < 2
        or any(len(text) != width for text in texts)
    ):
        return None
    values = {ord(s): _VALUES.get(page.name(s), 16) for s in {*_VALUES, *signs} if len(s) == 1}
    # Up to 5, the numbers are tiles and marks.
    if not 5 < max(values[ord(sign)] for sign in signs) < 16:
        return None
    limits.check_size(width, len(texts), tiles=False)
    masks = "".join(texts).translate(values).encode("ascii", "replace")
    yield 0.5
    top = masks[: width * max(2, 4000 // width)]
    for order, is_wall, rule in _rules():
        sides = top.translate(rule)
        if agree(width, sides) and 2 * sides.count(0) < len(sides) and max(masks) < 16:
            if not agree(width, sides := masks.translate(rule)):
                raise page.rows[0].fault("further down, cells disagree on the wall between them.")
            bits = ", ".join(f"{name}={1 << bit}" for bit, name in enumerate(order))
            note = f"Each number is a cell’s {'walls' if is_wall else 'open sides'}: {bits}."
            notes = [*page.skipped(), note]
            return assemble_cells(width, len(texts), sides, kind="text", notes=notes)
    return None


def _rules() -> Iterator[tuple[Sequence[str], bool, bytes]]:
    for is_wall in (True, False):
        for order in permutations("NESW"):
            yield order, is_wall, mask_rule(order, is_wall=is_wall)


def mask_rule(order: Sequence[str], *, is_wall: bool) -> bytes:
    """A table from masks, whose lowest bit is the first side in that order, to open sides."""
    return tabulate(
        lambda mask: sum((mask >> bit & 1 ^ is_wall) << _SIDES[s] for bit, s in enumerate(order))
    )


def agree(width: int, sides: bytes) -> bool:
    """Whether each inner wall is given alike from both sides, within a border."""
    rims = rims_of(width, len(sides) // width, sides)
    rim = rims[NORTH] + rims[WEST] + rims[EAST]
    return 3 * rim.count(1) < len(rim) and join_sides(width, *split_sides(width, sides)) == sides


def reading_cell_list(page: Page, limits: Limits, legend: Legend) -> Work[Opened | None]:
    """A row for each cell: micromouse's `x y N E S W`, or pyamaze's `(row, column),E,W,N,S`."""
    if legend or page.fields is None or len(page.rows) < 2:
        return None
    heading = "".join(line.text.upper() for line in page.around[:9] if "cell" in line.text.lower())
    order = [word for word in re.findall(r"\w+", heading[:999]) if word in _SIDES]
    is_pyamaze, cells = sorted(order) == sorted(_SIDES), {}
    rule = mask_rule(order if is_pyamaze else "NESW", is_wall=not is_pyamaze)
    for count, line in enumerate(page.rows):
        text = line.text.strip()
        place = [page.name(sign) for sign in text[:2]]
        if len(text) != 6 or text[2:].strip("01") or not all(map(str.isdecimal, place)):
            if is_pyamaze:
                raise line.fault(
                    "pyamaze has a cell here, as (row, column), and then four 0s or 1s."
                )
            return None
        a, b = map(int, place)
        cells[(b - 1, a - 1) if is_pyamaze else (a, -b)] = rule[int(text[:1:-1], 2)]
        if not count % 1024:
            yield count / len(page.rows)
    if len(cells) < len(page.rows) or (len(cells) < 4 and not is_pyamaze):
        return None
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    if len(cells) != len(xs) * len(ys):
        if not is_pyamaze and len(cells) < max(8, len(xs) * len(ys) // 2):
            return None
        raise page.rows[-1].fault("this list of cells leaves some out. Is it cut short?")
    limits.check_size(len(xs), len(ys), tiles=False)
    sides = bytes(cells[x, y] for y in ys for x in xs)
    if not agree(len(xs), sides):
        if len(cells) == 4:
            return None
        raise FormatError("In this list of cells, neighbours disagree on the wall between them.")
    if not is_pyamaze:
        return _micromouse(len(xs), sides, page.skipped())
    note = "As in pyamaze, the route runs from the bottom right to the top left."
    return assemble_cells(len(xs), len(ys), sides, len(sides) - 1, [0], kind="text", notes=[note])


def read_maz(data: bytes, limits: Limits) -> Opened | None:
    """Micromouse's binary file: a byte for each cell, up each column from the left."""
    if not (width := {256: 16, 1024: 32}.get(len(data))):
        return None
    rule = mask_rule("NESW", is_wall=True)
    sides = b"".join(data[y::width] for y in reversed(range(width))).translate(rule)
    if not agree(width, sides):
        return None
    limits.check_size(width, width, tiles=False)
    return _micromouse(width, sides, [])


def _micromouse(width: int, sides: bytes, notes: list[str]) -> Opened:
    height, half = len(sides) // width, width // 2
    goals, goal = [width - 1], "top right"
    if width == height > 2 and width % 2 == 0:
        goals, goal = [y * width + x for y in (half - 1, half) for x in (half - 1, half)], "centre"
    notes.append(f"As in micromouse, the route runs from the bottom left to the {goal}.")
    return assemble_cells(width, height, sides, len(sides) - width, goals, kind="text", notes=notes)

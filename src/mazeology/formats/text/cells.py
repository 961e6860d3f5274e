"""Mazes that give each cell's four walls as numbers. Neighbours must agree on them."""

import re
from collections.abc import Sequence
from itertools import permutations, product
from string import hexdigits

from mazeology.formats.assemble import assemble_cells
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.planes import join_sides, rims_of, split_sides, tabulate
from mazeology.formats.text.legend import Legend
from mazeology.formats.text.lines import CutShortError, Line
from mazeology.formats.text.page import Page
from mazeology.maze.shapes.square import EAST, NORTH, SOUTH, WEST
from mazeology.maze.work import Work

_SIDES = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}
_PYAMAZE = ["CELL", *"ENSW"]
_VALUES = {form.format(n): n for n in range(16) for form in ("{}", "{:x}", "{:X}")}


def explained(page: Page) -> float:
    """The share of numbers."""
    return page.share([*hexdigits, *(page.fields or ())])


def reading_masks(page: Page, limits: Limits, legend: Legend) -> Work[Opened | None]:
    """A number below 16 for each cell, with a bit for each side, in whichever order fits."""
    values = {ord(s): _VALUES.get(page.name(s), 16) for s in (*hexdigits, *(page.fields or ()))}
    seen = {values.get(ord(sign), 16) for sign in set(page.sample) - {"\n"}}
    # Up to 5, the numbers are tiles and marks.
    if legend or len(seen) < 4 or not 5 < max(seen) < 16:
        return None
    texts = [line.text.strip() for line in page.rows]
    if min(width := len(texts[0]), len(texts)) < 2 or any(len(text) != width for text in texts):
        return None
    limits.check_size(width, len(texts), tiles=False)
    masks = "".join(texts).translate(values).encode("ascii", "replace")
    yield 0.5
    for is_wall, order in product((True, False), permutations("NESW")):
        rule = mask_rule(order, is_wall=is_wall)
        top = masks[: width * max(2, 4000 // width)].translate(rule)
        if agree(width, top) and 2 * top.count(0) < len(top) and max(masks) < 16:
            if not agree(width, sides := masks.translate(rule)):
                raise page.rows[0].fault("further down, cells disagree on the wall between them.")
            bits = ", ".join(f"{name}={1 << bit}" for bit, name in enumerate(order))
            note = f"Each number is a cell’s {'walls' if is_wall else 'open sides'}: {bits}."
            return assemble_cells(width, len(texts), sides, kind="text", notes=[note])
    return None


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


def reading_cell_list(lines: list[Line], limits: Limits) -> Work[Opened | None]:
    """A row for each cell: pyamaze's CSV, with 1 for open, or micromouse's `x y N E S W`."""
    headings = [re.findall(r"\w+", line.text[:99].upper()) for line in lines[:9]]
    heading = "".join(next((names for names in headings if sorted(names) == _PYAMAZE), []))
    columns, cells = heading.replace("CELL", "yx") or "xyNESW", dict[tuple[int, int], int]()
    for count, line in enumerate(lines):
        numbers = [*map(int, re.findall(r"(\d{1,9})(?:\.0+)?(?:[eE]\+?0+)?", line.text[:99]))]
        cell = dict(zip(columns, numbers, strict=False))
        if len(numbers) == 6 and all(cell[name] < 2 for name in _SIDES):
            place = cell["y"] if heading else -cell["y"], cell["x"]
            cells[place] = sum((cell[name] == bool(heading)) << _SIDES[name] for name in _SIDES)
        if count > len(cells) + 20:
            return None
        yield count / len(lines)
    # A grid of six 0s and 1s to a row could give as many as four places.
    if len(cells) < (1 if heading else 5):
        return None
    width, height = len({x for _, x in cells}), len({y for y, _ in cells})
    sides = bytes(cells[place] for place in sorted(cells))
    if len(cells) < width * height or not agree(width, sides):
        cause = "this list leaves cells out, or they disagree on a wall. Is it cut short?"
        raise CutShortError(f"{lines[-1].place()}: {cause}")
    limits.check_size(width, height, tiles=False)
    if not heading:
        return _micromouse(width, sides)
    note = "As in pyamaze, the route runs from the bottom right to the top left."
    return assemble_cells(width, height, sides, len(sides) - 1, [0], kind="text", notes=[note])


def read_maz(data: bytes, limits: Limits) -> Opened | None:
    """Micromouse's binary file: a byte for each cell, up each column from the left."""
    if not (width := {256: 16, 1024: 32}.get(len(data))):
        return None
    rule = mask_rule("NESW", is_wall=True)
    sides = b"".join(data[y::width] for y in reversed(range(width))).translate(rule)
    if not agree(width, sides):
        return None
    limits.check_size(width, width, tiles=False)
    return _micromouse(width, sides)


def _micromouse(width: int, sides: bytes) -> Opened:
    height, half = len(sides) // width, width // 2
    goals, goal = [width - 1], "top right"
    if width == height > 2 and width % 2 == 0:
        goals, goal = [y * width + x for y in (half - 1, half) for x in (half - 1, half)], "centre"
    notes = [f"As in micromouse, the route runs from the bottom left to the {goal}."]
    return assemble_cells(width, height, sides, len(sides) - width, goals, kind="text", notes=notes)

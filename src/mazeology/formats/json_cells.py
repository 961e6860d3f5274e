"""JSON from other programs, with an object for each cell that says which of its walls stand."""

import json
from contextlib import suppress
from typing import Any

from mazeology.formats.assemble import assemble_cells
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.text.cells import agree, mask_rule
from mazeology.formats.text.places import named_ends, with_places

_SIDES = ("north top up n", "east right e", "south bottom down s", "west left w")
_MOST_CHARACTERS = 2_000_000


def read_json_cells(text: str, limits: Limits) -> Opened | None:
    """The maze in rows of such objects, or in one list of them that gives each its place."""
    if len(text) > _MOST_CHARACTERS or text.count("{") < 4 or '"passages"' in text:
        return None
    try:
        # A title or a fence may stand around the value.
        begin = min(at for at in map(text.find, "[{") if at >= 0)
        document, _ = json.JSONDecoder().raw_decode(text, begin)
    except (ValueError, RecursionError):
        return None
    fields = document if isinstance(document, dict) else {"": document}
    for name, cells in fields.items():
        for width, masks in _layouts(cells):
            for is_wall in (True, False):
                if agree(width, sides := masks.translate(mask_rule("NESW", is_wall=is_wall))):
                    limits.check_size(width, height := len(sides) // width, tiles=False)
                    ends = named_ends({key: fields[key] for key in fields if key != name})
                    note = "No ends were found beside the cells. Use --from and --to."
                    opened = assemble_cells(
                        width, height, sides, kind="json", notes=[] if ends else [note]
                    )
                    return with_places(opened, [*ends.values()])
    return None


def _layouts(cells: Any) -> list[tuple[int, bytes]]:
    """The width and the masks, if the inner lists are rows and if they are columns."""
    with suppress(LookupError, TypeError, AttributeError, ValueError):
        if isinstance(cells[0], dict):
            rows: dict[int, list[Any]] = {}
            for cell in sorted(cells, key=_place):
                rows.setdefault(_place(cell)[0], []).append(cell)
            cells = rows.values()
        masks = [bytes(map(_mask, row)) for row in cells]
        columns = [*map(bytes, zip(*masks, strict=True))]
        return [(len(each[0]), b"".join(each)) for each in (masks, columns)]
    return []


def _place(cell: dict[str, Any]) -> tuple[int, int]:
    if "x" in cell:
        return cell["y"], cell["x"]
    return cell["row"], cell["col" if "col" in cell else "column"]


def _mask(cell: dict[str, Any]) -> int:
    """A bit for each side that is true, clockwise from the top."""
    walls = cell.get("walls", cell)
    if isinstance(walls, dict):
        named = {key.lower().replace("wall", "").strip("_"): walls[key] for key in walls}
        walls = [named["".join(named.keys() & side.split())] for side in _SIDES]
    return sum({True: 1, False: 0}[walls[side]] << side for side in range(4))

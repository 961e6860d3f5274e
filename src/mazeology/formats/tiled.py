"""Square mazes as maps for the Tiled editor, in its XML (`.tmx`) and its JSON (`.tmj`).

A map has one layer of tiles, and one of points for the ends. Its tileset and that tileset's picture
are inside the file, so that it opens alone.
"""

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from zlib import compress, crc32

from mazeology.formats.planes import rows_of
from mazeology.formats.tables import walls_of
from mazeology.formats.tiling import as_tile_map, route_in_tile_map
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze

_SIDE = 16
_COLOURS = {"floor": "faf8f3", "wall": "1c1a17", "route": "d98a00"}
_ROUTE = 2
# A layer counts its tileset's tiles from 1, since 0 is no tile.
_GIDS = bytes.maketrans(b"\0\1\2", b"123")

_Fields = Mapping[str, str | int]
_TILE: _Fields = {"tilewidth": _SIDE, "tileheight": _SIDE}
_TILESET: _Fields = {"firstgid": 1, "name": "maze", **_TILE, "tilecount": 3, "columns": 3}


class _Map(NamedTuple):
    header: _Fields
    layer: _Fields
    rows: str
    ends: list[_Fields]


def _map(maze: Maze, route: Route) -> _Map:
    tiles = as_tile_map(maze)
    (width, height), numbers = tiles.grid.size, walls_of(tiles)
    for tile in route_in_tile_map(maze, route):
        numbers[tile] = _ROUTE
    rows = (",".join(row.decode()) for row in rows_of(bytes(numbers.translate(_GIDS)), width))
    size, ends = {"width": width, "height": height}, list(_ends(tiles))
    header: _Fields = {
        "version": "1.10",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **size,
        **_TILE,
        "nextlayerid": 3,
        "nextobjectid": len(ends) + 1,
    }
    return _Map(header, {"id": 1, "name": "maze", **size}, ",\n".join(rows), ends)


def _ends(tiles: Maze) -> Iterator[_Fields]:
    for number, tile in enumerate((tiles.start, *tiles.goals) if tiles.goals else (), 1):
        name = "start" if number == 1 else "goal"
        x, y = (n * _SIDE + _SIDE // 2 for n in tiles.place(tile))
        yield {"id": number, "name": name, "type": name, "x": x, "y": y}


def _picture() -> str:
    """The tileset's plain squares side by side, as a PNG in Base64."""
    row = b"\0" + b"".join(bytes.fromhex(colour) * _SIDE for colour in _COLOURS.values())
    header = (3 * _SIDE).to_bytes(4) + _SIDE.to_bytes(4) + bytes([8, 2, 0, 0, 0])
    chunks = (b"IHDR" + header, b"IDAT" + compress(row * _SIDE), b"IEND")
    body = b"".join((len(c) - 4).to_bytes(4) + c + crc32(c).to_bytes(4) for c in chunks)
    return b64encode(b"\x89PNG\r\n\x1a\n" + body).decode()


def _attributes(fields: _Fields) -> str:
    return " ".join(f'{name}="{value}"' for name, value in fields.items())


def write_tmx(maze: Maze, route: Route) -> bytes:
    header, layer, rows, ends = _map(maze, route)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f"<map {_attributes(header)}>",
        f" <tileset {_attributes(_TILESET)}>",
        f'  <image format="png" width="{3 * _SIDE}" height="{_SIDE}">',
        f'   <data encoding="base64">{_picture()}</data>',
        "  </image>",
        *(f'  <tile id="{number}" type="{name}"/>' for number, name in enumerate(_COLOURS)),
        " </tileset>",
        f" <layer {_attributes(layer)}>",
        f'  <data encoding="csv">\n{rows}\n</data>',
        " </layer>",
        ' <objectgroup id="2" name="ends">',
        *(f"  <object {_attributes(end)}><point/></object>" for end in ends),
        " </objectgroup>",
        "</map>\n",
    ]
    return "\n".join(lines).encode()


def write_tmj(maze: Maze, route: Route) -> bytes:
    header, layer, rows, ends = _map(maze, route)
    shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    point = {"point": True, "width": 0, "height": 0, "rotation": 0, "visible": True}
    objects = [{**end, **point} for end in ends]
    tileset = {
        **_TILESET,
        "image": f"data:image/png;base64,{_picture()}",
        "imagewidth": 3 * _SIDE,
        "imageheight": _SIDE,
        "margin": 0,
        "spacing": 0,
        "tiles": [{"id": number, "type": name} for number, name in enumerate(_COLOURS)],
    }
    layers = [
        {"type": "tilelayer", **layer, **shown, "data": []},
        {"type": "objectgroup", "id": 2, "name": "ends", **shown, "objects": objects},
    ]
    document = {"type": "map", **header, "infinite": False, "tilesets": [tileset], "layers": layers}
    # The tiles go in as text, a row to a line, and so never exist as millions of numbers.
    text = json.dumps(document, indent=1).replace('"data": []', f'"data": [\n{rows}\n]')
    return f"{text}\n".encode()

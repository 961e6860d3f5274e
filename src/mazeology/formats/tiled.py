"""Square mazes as maps for the Tiled editor, in its TMX format.

A map has one layer of tiles, and one of points for the ends. Its tileset and each tile's picture
are inside the file, so that it opens alone. Tiled's JSON has no way to hold a picture.
"""

from base64 import b64encode
from zlib import compress, crc32

from mazeology.formats.planes import rows_of
from mazeology.formats.tables import FLOOR, ROUTE, WALL, walls_of
from mazeology.formats.tiling import as_tile_map, route_in_tile_map
from mazeology.maze.grid import Route
from mazeology.maze.model import Maze

_SIDE = 16
_COLOURS = {"floor": "faf8f3", "wall": "1c1a17", "route": "d98a00"}
# A layer counts its tileset's tiles from 1, since 0 is no tile.
_GIDS = bytes.maketrans(bytes([FLOOR, WALL, ROUTE]), b"123")


def write_tmx(maze: Maze, route: Route) -> bytes:
    tiles = as_tile_map(maze)
    (width, height), numbers = tiles.grid.size, walls_of(tiles)
    for tile in route_in_tile_map(maze, route):
        numbers[tile] = ROUTE
    rows = (",".join(row.decode()) for row in rows_of(bytes(numbers.translate(_GIDS)), width))
    ends = [tiles.start, *tiles.goals] if tiles.goals else []
    size, tile_size = (
        f'width="{width}" height="{height}"',
        f'tilewidth="{_SIDE}" tileheight="{_SIDE}"',
    )
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.8" orientation="orthogonal" {size} {tile_size}',
        f' renderorder="right-down" nextlayerid="3" nextobjectid="{len(ends) + 1}">',
        f' <tileset firstgid="1" name="maze" {tile_size} tilecount="{len(_COLOURS)}" columns="0">',
        *(
            f'  <tile id="{number}" type="{name}">{_image(colour)}</tile>'
            for number, (name, colour) in enumerate(_COLOURS.items())
        ),
        " </tileset>",
        f' <layer id="1" name="maze" {size}>',
        '  <data encoding="csv">',
        ",\n".join(rows),
        "</data>",
        " </layer>",
        ' <objectgroup id="2" name="ends">',
        *(_point(number, tiles.place(end)) for number, end in enumerate(ends, 1)),
        " </objectgroup>",
        "</map>\n",
    ]
    return "\n".join(lines).encode()


def _point(number: int, place: tuple[int, ...]) -> str:
    name = "start" if number == 1 else "goal"
    x, y = (n * _SIDE + _SIDE // 2 for n in place)
    return f'  <object id="{number}" name="{name}" type="{name}" x="{x}" y="{y}"><point/></object>'


def _image(colour: str) -> str:
    """A plain square. The PNG is put together here because the browser has no Pillow."""
    row = b"\0" + bytes.fromhex(colour) * _SIDE
    header = 2 * _SIDE.to_bytes(4) + bytes([8, 2, 0, 0, 0])
    chunks = (b"IHDR" + header, b"IDAT" + compress(row * _SIDE), b"IEND")
    body = b"".join((len(c) - 4).to_bytes(4) + c + crc32(c).to_bytes(4) for c in chunks)
    data = b64encode(b"\x89PNG\r\n\x1a\n" + body).decode()
    return (
        f'<image format="png" width="{_SIDE}" height="{_SIDE}">'
        f'<data encoding="base64">{data}</data></image>'
    )

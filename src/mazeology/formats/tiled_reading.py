"""Maps from the Tiled editor, as XML (`.tmx`) or JSON (`.tmj`)."""

import re
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from mazeology.formats.arrays import RUN, gathering
from mazeology.formats.assemble import assemble_tiles
from mazeology.formats.json_file import from_brace_to_brace, parse_json
from mazeology.formats.opened import Limits, Opened
from mazeology.formats.symbols.grid import SymbolGrid
from mazeology.formats.symbols.meanings import reading_symbols
from mazeology.formats.text.decoding import decode, plain_text
from mazeology.formats.text.legend import FLOOR, GOAL, REST, START, WALL, Legend, LegendError
from mazeology.maze.errors import FormatError, MazeError, quote
from mazeology.maze.work import Work, stage

Node = dict[str, Any]
"""A map, layer, tileset, tile or object, with the fields that it has in JSON."""

_TAG = re.compile(r"<!--.*?(?:-->|$)|<(/?)(\w+)([^<>]*)>([^<]*)", re.DOTALL)
_ATTRIBUTE = re.compile(r"""\s(\w+)\s*=\s*["']([^"']*)""")
_FIELD = re.compile("[^,]+")
_LISTS = dict.fromkeys(("layer", "objectgroup", "group"), "layers")
_LISTS |= {"tileset": "tilesets", "tile": "tiles", "object": "objects", "property": "properties"}
_WALL_WORDS = ("wall", "collision", "collide", "obstacle", "solid", "blocked")
_END_WORDS = dict.fromkeys(("start", "spawn", "player", "entrance"), START)
_END_WORDS |= dict.fromkeys(("goal", "exit", "end", "finish"), GOAL)
_WITHOUT_FLIPS = 0x0FFF_FFFF
_MOST_PARTS = 300_000


def is_tiled(data: bytes) -> bool:
    head = data[:4096]
    if b"<map " in head:
        return b"tilewidth" in head
    return b"{" in head and b'"layers"' in data and b'"tilelayer"' in data


def reading_tiled(data: bytes, limits: Limits, legend: Legend) -> Work[Opened]:
    """The tile map. Tiles or a layer called “wall” are the walls, and objects may mark the ends."""
    if sum(map(data.count, b"<{[")) > _MOST_PARTS or data.count(b'"') > 20 * _MOST_PARTS:
        raise FormatError(
            f"This Tiled map is too large: the limit is {_MOST_PARTS:,} tags or objects. "
            "If its Tile Layer Format is XML, choose CSV."
        )
    text = plain_text(decode(data))
    try:
        is_xml = "<map " in text[:4096]
        document = (
            _parse_xml(text) if is_xml else parse_json(from_brace_to_brace(text, text.find("{")))
        )
        return (yield from _reading_map(document, limits, legend))
    except MazeError:
        raise
    except (
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        ArithmeticError,
        struct.error,
        zlib.error,
    ):
        raise FormatError("This Tiled map is damaged or cut short.") from None


def _parse_xml(text: str) -> Node:
    """The map as its JSON would be. The browser's Python is shipped without an XML parser."""
    root: Node = {}
    path = [root]
    for found in _TAG.finditer(text):
        closing, tag, attributes, content = found.groups()
        if closing:
            path.pop()
        elif tag:
            node = path[-1] if tag in ("map", "data", "properties") else {}
            node.update(_ATTRIBUTE.findall(attributes[:4096]))
            if tag == "data":
                node["data"] = content
            elif tag in _LISTS:
                path[-1].setdefault(_LISTS[tag], []).append(node)
            if not attributes.endswith("/"):
                path.append(node)
    if len(path) != 1:
        raise ValueError
    return root


def _reading_map(document: Node, limits: Limits, legend: Legend) -> Work[Opened]:
    if (orientation := document.get("orientation", "orthogonal")) not in (
        "orthogonal",
        "isometric",
    ):
        raise FormatError(f"Only Tiled maps of squares are read, not {quote(orientation)} ones.")
    if document.get("infinite") in (True, "1"):
        raise FormatError("This Tiled map is infinite. Turn that off in Map Properties, and save.")
    width, height = size = int(document["width"]), int(document["height"])
    limits.check_size(width, height, tiles=True)
    layers = [layer for layer in _layers(document) if "data" in layer]
    if not layers or min(size) < 1:
        raise FormatError("This Tiled map has no layer of tiles.")
    walls = {
        str(int(tileset["firstgid"]) + int(tile["id"])): WALL
        for tileset in document.get("tilesets", ())
        for tile in tileset.get("tiles", ())
        if isinstance(tile, dict) and _is_wall(tile)
    }
    named = [layer for layer in layers if _is_wall(layer)]
    layers, count = named or layers, width * height
    if count * len(layers) > 2 * limits.tiles:
        raise FormatError(
            f"This Tiled map is too large: it has {len(layers):,} layers of that size."
        )
    # The top of the map is enough to ask about.
    size = size if walls or named or legend else (width, min(height, 1 + RUN // width))
    tiles = (_tiles(layer, count, size[0] * size[1]) for layer in layers)
    grid = yield from stage(gathering(_overlaid(list(tiles)), size, legend), 0, 0.8)
    if len(grid.plane) != size[0] * size[1]:
        raise ValueError
    notes = []
    if WALL not in legend.values() and not legend.get(REST):
        if not walls and named and "0" in grid.counts and len(grid.counts) > 1:
            walls = {symbol: WALL for symbol in grid.counts if symbol != "0"}
            notes = [f"The tiles of the layer {quote(named[0].get('name'))} are taken as wall."]
        if not walls and not legend:
            raise _question(grid)
        legend = {s: WALL for s in walls if s in grid.counts} | legend
    if WALL in legend.values() or walls:
        legend = {REST: FLOOR} | legend
    opened, _ = yield from stage(reading_symbols(grid, legend, "tiled"), 0.8, 1)
    ends = _ends(document, width, height) if orientation == "orthogonal" else {}
    if not ends or {START, GOAL} & set(legend.values()):
        return replace(opened, notes=notes + opened.notes)
    free, starts, goals = opened.maze.terrain, ends.get(START, []), ends.get(GOAL, [])
    if len(starts) > 1 or not all(free[tile] for tile in starts + goals):
        raise FormatError("This Tiled map has two starts, or a start or a goal on a wall.")
    start = starts[0] if starts else None
    return assemble_tiles(width, height, free, start, goals, kind="tiled", notes=notes)


def _question(grid: SymbolGrid) -> LegendError:
    symbols = dict(list(grid.counts.items())[:64])
    wall = max(symbols, key=lambda symbol: (symbol != "0", grid.border_share(symbol)))
    guess = dict.fromkeys(symbols, FLOOR) | {wall: WALL}
    question = "This Tiled map does not say which of its tiles are walls."
    return LegendError(question, symbols, guess, grid.sample())


def _layers(group: Node) -> Iterator[Node]:
    waiting = list(group.get("layers", ()))[::-1]
    while waiting:
        yield (layer := waiting.pop())
        waiting += layer.get("layers", [])[::-1]


def _labels(node: Node) -> list[str]:
    """Its name and class, and the names of its properties that are true."""
    properties = [each for each in node.get("properties", ()) if isinstance(each, dict)]
    true = [each.get("name") for each in properties if each.get("value") in (True, "true")]
    return [str(label).lower() for label in (*map(node.get, ("name", "type", "class")), *true)]


def _is_wall(node: Node) -> bool:
    return any(label.removesuffix("s") in _WALL_WORDS for label in _labels(node))


def _tiles(layer: Node, count: int, wanted: int) -> Iterator[int]:
    """The first tiles of a layer that should have `count`."""
    data, encoding = layer["data"], layer.get("encoding")
    if isinstance(data, str) and encoding == "base64":
        packed = b64decode(data)
        if layer.get("compression") == "zstd":
            raise FormatError("Zstandard is not read. Choose another Tile Layer Format in Tiled.")
        if layer.get("compression"):
            packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * wanted + 4)
        tiles, found = (n for (n,) in struct.iter_unpack("<I", packed)), len(packed) // 4
        found = count if wanted < min(found, count) else found
    elif encoding == "csv" and isinstance(data, str):
        tiles, found = (int(n[0]) for n in _FIELD.finditer(data)), data.count(",") + 1
    else:
        listed = [int(t.get("gid", 0)) for t in layer["tiles"]] if isinstance(data, str) else data
        tiles, found = (n for n in listed), len(listed)
    if found != count:
        raise ValueError
    return islice(tiles, wanted)


def _overlaid(layers: list[Iterator[int]]) -> Iterator[list[int]]:
    """Runs of tiles. Where layers lie on each other, the upper tile is the one that is seen."""
    while run := [tile & _WITHOUT_FLIPS for tile in islice(layers[0], RUN)]:
        for layer in layers[1:]:
            run = [a & _WITHOUT_FLIPS or b for a, b in zip(islice(layer, RUN), run, strict=True)]
        yield run


def _ends(document: Node, width: int, height: int) -> dict[str, list[int]]:
    """The tiles under the middles of the objects that are called start or goal."""
    ends: dict[str, list[int]] = {}
    for thing in (thing for layer in _layers(document) for thing in layer.get("objects", ())):
        if end := next(filter(None, map(_END_WORDS.get, _labels(thing))), None):
            across, down = (float(thing.get(side, 0)) / 2 for side in ("width", "height"))
            # An object that shows a tile is placed by its bottom left corner.
            x = (float(thing["x"]) + across) // float(document["tilewidth"])
            y = (float(thing["y"]) + (-down if "gid" in thing else down)) // float(
                document["tileheight"]
            )
            if not (0 <= x < width and 0 <= y < height):
                raise FormatError(f"The {end} of this Tiled map lies outside it.")
            ends.setdefault(end, []).append(int(y * width + x))
    return ends

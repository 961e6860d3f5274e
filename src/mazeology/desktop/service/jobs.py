"""What each request does, from its bytes to its reply. These run in worker processes."""

import json
from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from mazeology.desktop.inputs import opening
from mazeology.desktop.masks import load_mask
from mazeology.desktop.places import between, read_numbers, read_pixel, read_size
from mazeology.desktop.reports import picture_report, solution_report
from mazeology.desktop.service.cache import Cache
from mazeology.formats.data import write
from mazeology.maze.errors import FormatError, OptionError, quote
from mazeology.maze.generators import generate as carve
from mazeology.maze.model import Maze
from mazeology.maze.search import solve as search
from mazeology.maze.shapes import is_registered
from mazeology.maze.work import finish

JSON, BINARY = "application/json", "application/octet-stream"
MEDIA_TYPES = {"json": JSON, "binary": BINARY}
EDITION = 1
"""Part of every cache key. Raise it when a search or its report changes."""


class Reply(NamedTuple):
    body: bytes
    media_type: str = JSON
    cached: bool | None = None


def _only(given: Collection[str], *known: str) -> None:
    for name in given:
        if name not in known:
            raise OptionError(f"There is no option {quote(name)}. Choose from: {', '.join(known)}.")


def _options(body: bytes) -> dict[str, Any]:
    try:
        options = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"The request is not JSON: {error}.") from None
    if not isinstance(options, dict) or not options.keys() & {"size", "outline", "text"}:
        raise FormatError('The request must be an object with a size, such as {"size": [40, 40]}.')
    _only(
        options, "size", "shape", "algorithm", "seed", "braid", "format", "outline", "text", "ends"
    )
    for name in ("shape", "algorithm", "format", "outline", "text"):
        if not isinstance(options.get(name, ""), str):
            raise OptionError(f"The {name} must be a string.")
    return options


def generate(body: bytes, accept: str) -> Reply:
    """The maze that a JSON object of options describes."""
    return _generated(_options(body), accept)


def fill(picture: bytes, query: Mapping[str, str], accept: str) -> Reply:
    """The maze that fills a picture, with the options of the query."""
    _only(query, "size", "shape", "algorithm", "seed", "braid", "format", "ends")
    options: dict[str, Any] = {**query, "mask": load_mask(picture)}
    if len(braid := read_numbers(query.get("braid", "0"), ",") or []) == 1:
        options["braid"] = braid[0]
    options["ends"] = read_numbers(ends := query.get("ends", "corners"), ",") or ends
    return _generated(options, accept)


def _generated(options: dict[str, Any], accept: str) -> Reply:
    name = options.pop("format", "binary" if BINARY in accept else "json")
    if name not in MEDIA_TYPES:
        raise OptionError(f"There is no format {quote(name)}. Choose from: json, binary.")
    if options.get("size", 0) is None:
        raise OptionError("A size is in whole numbers. Leave it out to let an outline choose.")
    if isinstance(options.get("size"), str):
        options["size"] = read_size(options["size"])
    # JavaScript's numbers cannot hold every seed.
    if isinstance(seed := options.get("seed"), str) and seed.isdecimal() and len(seed) <= 20:
        options["seed"] = int(seed)
    return Reply(write(carve(**options), name), MEDIA_TYPES[name])


def solve(body: bytes, query: Mapping[str, str], cache: Cache) -> Reply:
    """The report on a search of the maze in `body`, from the cache if it is there."""
    _only(query, "algorithm", "from", "to", "diagonal", "from_pixel", "to_pixel")
    pixels = [query.get(name) for name in ("from_pixel", "to_pixel")]
    opened = finish(opening(body, None, *map(read_pixel, pixels)))
    if opened.placement and not opened.maze.goals and not {"from", "to"} <= query.keys():
        raise OptionError(" ".join([*opened.notes, "Give them as from_pixel=X,Y&to_pixel=X,Y."]))
    maze = between(opened.maze, query.get("from"), query.get("to"))
    algorithm, diagonal = query.get("algorithm", "bfs"), query.get("diagonal", opened.diagonal)
    # A picture's report has its pixels in it.
    picture = [sha256(body).hexdigest(), str(pixels)] if opened.placement else []
    key = _key(maze, algorithm, diagonal, *picture)
    if (answer := cache.get(key)) is not None:
        return Reply(answer, cached=True)
    solution = search(maze, algorithm, diagonal=diagonal)
    report = solution_report(maze, solution, algorithm, diagonal) | picture_report(opened, solution)
    answer = json.dumps(report, separators=(",", ":")).encode()
    cache.put(key, answer)
    return Reply(answer, cached=False)


def _key(maze: Maze, *options: str) -> str:
    """The SHA-256 of the maze itself, whatever format it came in, and of the options."""
    facts = [EDITION, maze.grid.shape, maze.grid.size, maze.tiles, maze.start, maze.goals, options]
    # Sub-grids and data grids differ in more than their shape and size.
    details = b"" if is_registered(maze.grid) else write(maze, "binary")
    return sha256(json.dumps(facts).encode() + maze.sides + details).hexdigest()

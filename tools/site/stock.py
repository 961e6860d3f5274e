"""Ready-made mazes, for the page to show before Python is up.

A shard holds some mazes of every level, for one shape with Tricky on or off.
"""

import json
from pathlib import Path
from typing import Any

from mazeology.app.draw.dealing import deal, found_ahead, nth_seed
from mazeology.app.draw.ready_made import plan_of, ready_made
from mazeology.app.levels import KINDS, LEVELS, Kind
from mazeology.maze.model import Maze
from tools.cache import cached
from tools.project import PACKAGE
from tools.site.output import Site

USUAL_SHARDS = 25
OTHER_SHARDS = 4
MAZES_PER_LEVEL = 8


def write_json(path: Path, value: object) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(value, separators=(",", ":")))


def stocked(kind: Kind, number: int) -> Maze:
    known = found_ahead().get(kind.name)
    return kind.recipe(nth_seed(known[number])).carve() if known else deal(kind, number)


def shard_of(shape: str, tricky: bool, shard: int) -> dict[str, list[tuple[str, str]]]:
    numbers = range(shard * MAZES_PER_LEVEL, (shard + 1) * MAZES_PER_LEVEL)
    kinds = (Kind(level, shape, tricky) for level in LEVELS)
    return {kind.level: [ready_made(stocked(kind, number)) for number in numbers] for kind in kinds}


def write_stock(folder: Path) -> None:
    for shape, tricky in {(kind.shape, kind.tricky) for kind in KINDS}:
        is_usual = shape == "square" and not tricky
        for shard in range(USUAL_SHARDS if is_usual else OTHER_SHARDS):
            name = f"usual/{shard}" if is_usual else f"other/{shape}{'-tricky' * tricky}-{shard}"
            write_json(folder / f"{name}.json", shard_of(shape, tricky, shard))
    for kind in KINDS:
        if kind.shape != "square" and not kind.tricky:
            plan = plan_of(kind.recipe(0).carve())
            write_json(folder / "other" / f"{kind.shape}-{kind.level}.json", plan)


def add_stock(site: Site) -> dict[str, dict[str, Any]]:
    """Add the stock, and return the page's STOCK constant. Only `usual` is kept offline."""
    # A code's maze never changes, so only what chooses and packs the codes is an input.
    app = PACKAGE / "app"
    chosen = [app / "draw" / name for name in ("dealing.py", "ready_made.py", "seeds.json")]
    inputs = [Path(__file__), app / "levels.py", *chosen, PACKAGE / "maze/shapes/__init__.py"]
    stock = cached("stock", inputs, write_stock, doing="Carved the stock of mazes")

    def add(part: str, name: str, shards: int) -> dict[str, Any]:
        files = {path.name: path.read_bytes() for path in (stock / part).iterdir()}
        return {"folder": site.add_folder(name, files), "shards": shards}

    return {
        "usual": add("usual", "stock", USUAL_SHARDS),
        "other": add("other", "shapes", OTHER_SHARDS),
    }

"""Ready-made mazes, for the page to show before Python is up."""

import hashlib
import json
from pathlib import Path

from mazeology.app.levels import LEVELS, ready_made
from tools.cache import cached
from tools.project import PACKAGE
from tools.site.output import Site

SHARDS = 25
MAZES_PER_LEVEL = 8


def stock_seed(level: str, shard: int, index: int) -> int:
    """A 64-bit seed that looks like any other, and is the same in every build."""
    return int.from_bytes(hashlib.sha256(f"stock {level} {shard} {index}".encode()).digest()[:8])


def write_shards(folder: Path) -> None:
    for shard in range(SHARDS):
        mazes = {
            level: [ready_made(level, stock_seed(level, shard, n)) for n in range(MAZES_PER_LEVEL)]
            for level in LEVELS
        }
        (folder / f"{shard}.json").write_text(json.dumps(mazes, separators=(",", ":")))


def add_stock(site: Site) -> dict[str, object]:
    """Add the stock, and return the page's STOCK constant."""
    inputs = [Path(__file__), PACKAGE / "maze", PACKAGE / "formats", PACKAGE / "app" / "levels.py"]
    shards = cached("stock", inputs, write_shards, doing="Carved the stock of mazes")
    files = {path.name: path.read_bytes() for path in shards.iterdir()}
    return {"folder": site.add_folder("stock", files), "shards": SHARDS}

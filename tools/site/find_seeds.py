"""Finds seeds within Draw's bands: `.venv/bin/python -m tools.site.find_seeds`.

It takes a few minutes, which is why the build does not. Run it whenever a band changes.
"""

import json
from itertools import count, islice

from mazeology.app.draw.dealing import nth_seed, trying
from mazeology.app.levels import KINDS, Kind
from mazeology.maze.work import finish
from tools.project import PACKAGE


def numbers(kind: Kind) -> list[int]:
    good = (number for number in count(1) if finish(trying(kind, nth_seed(number))))
    return list(islice(good, 200 if kind.shape == "square" else 64))


if __name__ == "__main__":
    lines = [f'  "{kind.name}": {json.dumps(numbers(kind))}' for kind in KINDS if not kind.tricky]
    (PACKAGE / "app" / "draw" / "seeds.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")

"""The library and the command line beside the first release, in one run."""

import io
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import monotonic

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.cache import cached
from tools.project import PYTHON, ROOT, BuildError

RELEASE = "21b2ad6"
SEEDS = range(20, 27)

SCRIPT = """
import mazeology, sys, time, zlib
solve, began = mazeology.solve, time.process_time()
maze = mazeology.generate(1000, seed=int(sys.argv[1]))
solution = solve(maze)
print(time.process_time() - began, zlib.crc32(maze.sides), solution.expanded, solution.steps)
"""


def release() -> Path:
    def make(folder: Path) -> None:
        archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")

    return cached("release", [Path(__file__)], make, doing=f"Got {RELEASE}") / "src"


def python(source: Path, *arguments: str) -> bytes:
    """Run Python in a folder whose `mazeology` it then imports."""
    return subprocess.check_output([PYTHON, *arguments], cwd=source, stderr=subprocess.DEVNULL)


def measure(bench: Bench) -> Iterator[Figure]:
    sources = {"the release": release(), "now": ROOT / "src"}
    times: dict[str, list[float]] = {name: [] for name in sources}
    for seed in SEEDS:
        answers = set()
        for name, source in sources.items():
            seconds, *answer = python(source, "-c", SCRIPT, str(seed)).split()
            times[name].append(float(seconds))
            answers.add(tuple(answer))
        if len(answers) > 1:
            raise BuildError(f"Seed {seed} gives another maze or search than in the release.")
    for name, each in times.items():
        yield Figure(f"Generate and solve 1000×1000: {name}", median(each), "s")
    before, now = map(median, times.values())
    yield Figure("Against the release", now / before, "×", at_most=0.75)

    for size in ("300x300", "90000x1"):
        for name, source in sources.items():
            began = monotonic()
            python(source, "-m", "mazeology", "window", "--seed", "7", "--size", size)
            yield Figure(f"window --size {size}, by the clock: {name}", monotonic() - began, "s")

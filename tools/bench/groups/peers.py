"""The library beside two others from PyPI, each in an environment of its own."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.cache import cached
from tools.project import PYTHON, TOOLS, VENV, run

PEERS = {"mazely": "0.2.0", "mazelib": "0.9.16"}
SEEDS = (7, 8, 9)
PATIENCE = 60
"""Seconds after which mazelib is stopped. Its generator copies its stack at every step."""


class Result(NamedTuple):
    seconds: float
    peak: int
    idle: int
    route: int


def environment(peer: str) -> Path:
    """The Python of an environment that holds only this peer and what it needs."""
    python = PYTHON.relative_to(VENV)

    def make(folder: Path) -> None:
        run(f"make an environment for {peer}", sys.executable, "-m", "venv", folder)
        pip = ["-m", "pip", "--quiet", "--disable-pip-version-check", "install"]
        run(f"install {peer}", folder / python, *pip, f"{peer}=={PEERS[peer]}")

    return cached(peer, [Path(__file__), VENV / "pyvenv.cfg"], make, doing=f"Got {peer}") / python


def contend(library: str, side: int, seed: int, patience: float | None = None) -> Result:
    """One maze, in a fresh process."""
    python = environment(library) if library in PEERS else PYTHON
    command = [python, "-I", TOOLS / "bench" / "contender.py", library, str(side), str(seed)]
    return Result(**json.loads(subprocess.check_output(list(map(str, command)), timeout=patience)))


def measure(bench: Bench) -> Iterator[Figure]:
    libraries = ("mazeology", "mazely")
    rounds = [[contend(library, 1000, seed) for library in libraries] for seed in SEEDS]
    seconds, peaks = [], []
    for library, results in zip(libraries, zip(*rounds, strict=True), strict=True):
        seconds.append(median(result.seconds for result in results))
        peaks.append(median(result.peak for result in results) / 1e6)
        yield Figure(f"{library}: generate and solve 1000×1000", seconds[-1], "s")
        yield Figure(f"{library}: peak memory", peaks[-1], "MB")
        yield Figure(f"{library}: of that, Python and imports", results[0].idle / 1e6, "MB")
    yield Figure("Speed against mazely", seconds[1] / seconds[0], "×", at_least=8)
    yield Figure("Peak memory against mazely", peaks[0] / peaks[1], "×", at_most=0.25)

    for library in ("mazeology", "mazelib"):
        small = contend(library, 50, SEEDS[0])
        yield Figure(f"{library}: generate and solve 50×50", 1000 * small.seconds, "ms")
    try:
        large = contend("mazelib", 1000, SEEDS[0], PATIENCE)
    except subprocess.TimeoutExpired:
        yield Figure("mazelib: 1000×1000, stopped unfinished after", PATIENCE, "s")
    else:
        yield Figure("mazelib: generate and solve 1000×1000", large.seconds, "s")
        yield Figure("mazelib: peak memory", large.peak / 1e6, "MB")

"""The command line near its limits: huge files, and refusals."""

from collections.abc import Iterator

from tools.bench.bench import Bench
from tools.bench.command import cost_of
from tools.bench.figure import Figure

REFUSED = {
    "hexagons as text": ("--shape hex", "a.txt"),
    "an oversized picture": ("--cell 20", "a.png"),
    "a bad --to": ("--to 2000,2000", "a.maze"),
}


def measure(bench: Bench) -> Iterator[Figure]:
    folder = bench.scratch()
    for suffix in ("maze", "json"):
        cost = cost_of("generate", "--size", "5000", "--seed", "1", "-o", folder / f"huge.{suffix}")
        yield Figure(f"Writing 5000×5000 as .{suffix}", cost.seconds, "s")
        yield Figure(f"Writing 5000×5000 as .{suffix}: memory", cost.megabytes, "MB")
    for name, (flags, file) in REFUSED.items():
        cost = cost_of("generate", "--size", "2000", *flags.split(), "-o", folder / file, status=2)
        yield Figure(f"Refusing 2000×2000: {name}", cost.seconds, "s")

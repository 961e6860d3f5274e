"""How often simulated photos are solved rightly, and what a large one costs on the desktop."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from statistics import median

from tools.bench.bench import Bench
from tools.bench.command import cost_of
from tools.bench.figure import Figure
from tools.bench.groups import opening

PLAIN = range(10_000, 10_500)
TROUBLED = range(20_000, 20_060)
ILLUSTRATED = range(30_000, 30_060)
"""The pictures' numbers. The reader was tuned on numbers below 1,000."""


def outcomes(number: int) -> tuple[str, str]:
    """With the ends given, and unaided."""
    if number in ILLUSTRATED:
        given, unaided = import_module("tests.illustrations").outcomes(number)
        return given, unaided
    photos = import_module("tests.photos")
    extras = photos.some_extras(number, 3) if number in TROUBLED else ()
    given, unaided = photos.outcomes(photos.shoot(number, extras))
    return given, unaided


def accuracy(numbers: range, kind: str, *, held: bool) -> Iterator[Figure]:
    """The figures of some photos. Only those that are `held` have a mark to reach."""
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(outcomes, numbers))
    given, unaided = (Counter(column) for column in zip(*results, strict=True))
    name, none = f"Of {len(numbers)} {kind}", 0 if held else None
    right = 100 * given["right"] / len(numbers)
    yield Figure(f"{name}, ends given: right", right, "%", at_least=98 if held else None)
    yield Figure(f"{name}, ends given: through a wall", given["through a wall"], at_most=none)
    yield Figure(f"{name}, ends given: false “no route”", given["no route"], at_most=none)
    yield Figure(f"{name}, unaided: right", 100 * unaided["right"] / len(numbers), "%")
    wrong = unaided.total() - unaided["right"] - unaided["asks"] - unaided["no maze"]
    yield Figure(f"{name}, unaided: a wrong answer", wrong)


def desktop(bench: Bench) -> Iterator[Figure]:
    folder, runs = bench.scratch(), []
    for seed in opening.SEEDS:
        (folder / "photo.jpg").write_bytes(opening.photo(seed))
        runs.append(cost_of("solve", folder / "photo.jpg", "-o", folder / f"solved-{seed}.jpg"))
    name = "Solving a 12-megapixel photo on the desktop"
    yield Figure(name, median(seconds for seconds, _ in runs), "s", at_most=3)
    yield Figure(f"{name}: memory", max(peak for _, peak in runs), "MB", at_most=300)


def measure(bench: Bench) -> Iterator[Figure]:
    yield from accuracy(PLAIN, "simulated photos", held=True)
    yield from accuracy(TROUBLED, "photos with three more troubles", held=False)
    yield from accuracy(ILLUSTRATED, "illustrated mazes", held=False)
    yield from desktop(bench)
    yield from opening.measure(bench)

"""How long the route is within one zone, on which Giant's estimated time to the exit rests."""

from collections.abc import Iterator
from statistics import fmean, stdev

from mazeology.infinite import Journey, World
from mazeology.infinite.journey import MEAN_CROSSING
from tools.bench.bench import Bench
from tools.bench.figure import Figure


def measure(_bench: Bench) -> Iterator[Figure]:
    journeys = [Journey(World(seed)) for seed in range(8)]
    legs = (journey.next_leg(watched=False) for journey in journeys for _ in range(500))
    lengths = [len(leg.crossing.path) for leg in legs if leg]
    low, high = 0.99 * MEAN_CROSSING, 1.01 * MEAN_CROSSING
    yield Figure("Mean cells in a crossing", fmean(lengths), at_least=low, at_most=high)
    yield Figure("Its standard error", stdev(lengths) / len(lengths) ** 0.5)

from itertools import islice, pairwise, takewhile
from statistics import fmean

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeology.infinite import Journey, RouteMap, World
from mazeology.infinite.journey import MEAN_CROSSING
from mazeology.infinite.world import STEPS
from tests.strategies import seeds

shapes = st.sampled_from([(2, 1), (2, 4), (3, 3), (5, 2)])


def shortest(world, size, start, goal):
    graph = nx.Graph(world.window(0, 0, size, size).passages())
    path = nx.shortest_path(graph, start[1] * size + start[0], goal[1] * size + goal[0])
    return [divmod(cell, size)[::-1] for cell in path]


@given(seeds, shapes, st.integers(0, 99), st.integers(0, 99))
def test_the_stream_from_any_cell_is_the_shortest_path(seed, shape, x, y):
    side, levels = shape
    world, size = World(seed, levels, side), side**levels
    for start in [(0, 0), (x % size, y % size)]:
        assert list(Journey(world, *start)) == shortest(world, size, start, (size - 1, size - 1))


@given(seeds, st.integers(0, 8), st.integers(0, 8))
def test_the_endless_route_leaves_each_block_by_its_one_door_for_good(seed, x, y):
    world, journey = World(seed, side=3), iter(Journey(World(seed, side=3), x, y))
    inside = list(takewhile(lambda place: max(place) < 27, journey))
    assert inside == shortest(world, 27, (x, y), inside[-1])
    assert min(max(place) for place in islice(journey, 400)) >= 27


@pytest.mark.parametrize("levels", [3, None])
@pytest.mark.parametrize("seed", range(6))
def test_being_on_the_route_is_known_without_walking(seed, levels):
    world = World(seed, levels, side=3)
    walked = set(takewhile(lambda place: max(place) < 27, Journey(world)))
    route = RouteMap(world)
    assert {(x, y) for x in range(27) for y in range(27) if route.has(x, y)} == walked


def test_a_million_real_steps_cross_no_wall_and_repeat_no_cell():
    world = World(7)
    journey, zones, lengths = Journey(world), set(), []
    sides_of = {dy * 100 + dx: side for side, (dx, dy) in STEPS.items()}
    arrival = (0, 0)
    while sum(lengths) < 1_000_000:
        crossing = journey.next_leg(watched=False).crossing
        path, sides = crossing.path, world.zone_with_doors(0, crossing.x, crossing.y)
        assert (crossing.place(0, 100), len(set(path))) == (arrival, len(path))
        assert all(sides[a] >> sides_of[b - a] & 1 for a, b in pairwise(path))
        assert sides[path[-1]] >> crossing.way_out & 1
        (x, y), (dx, dy) = crossing.place(-1, 100), STEPS[crossing.way_out]
        arrival = x + dx, y + dy
        zones.add((crossing.x, crossing.y))
        lengths.append(len(path))
    assert len(zones) == len(lengths)
    assert fmean(lengths) == pytest.approx(MEAN_CROSSING, rel=0.07)
    assert RouteMap(world).has(*arrival)


def test_giant_ends_at_its_last_cell():
    last = 10**12 - 1
    assert list(Journey(World.giant(3), last - 5, last))[-1] == (last, last)
    assert RouteMap(World.giant(3)).has(last, last)


def test_the_estimate_of_what_is_left_is_fair():
    ratios = []
    for seed in range(8):
        world = World(seed, 3, side=8)
        journey = Journey(world)
        legs = iter(lambda journey=journey: journey.next_leg(watched=False), None)
        mean = fmean(len(leg.crossing.path) for leg in islice(legs, 150))
        ratios.append(journey.steps_beyond(mean) / sum(len(leg.crossing.path) for leg in legs))
    assert fmean(ratios) == pytest.approx(1, abs=0.2)

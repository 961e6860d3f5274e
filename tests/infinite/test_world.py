from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeology
from mazeology.infinite import World
from mazeology.infinite.world import CACHED_ZONES
from tests.strategies import seeds

FAR = [0, 2**53, 10**12, 10**100]


def graph_of(window):
    graph = nx.empty_graph(window.grid.cells)
    graph.add_edges_from(window.passages())
    return graph


@given(seeds, st.integers(2, 3), st.integers(1, 3), st.sampled_from(FAR), st.integers(0, 9))
def test_every_aligned_block_is_a_spanning_tree(seed, side, levels, far, offset):
    size = side**levels
    window = World(seed, side=side).window((far + offset) * size, far * size, size, size)
    assert nx.is_tree(graph_of(window))


@given(seeds, st.integers(2, 4), st.integers(0, 200), st.integers(0, 200), st.integers(0, 300))
def test_no_window_across_any_border_has_a_loop(seed, side, x, y, power):
    corner = max(0, side**power - 10)
    assert nx.is_forest(
        graph_of(World(seed, side=side).window(corner + x % 9, corner + y % 9, 20, 20))
    )


@pytest.mark.parametrize("far", FAR)
@pytest.mark.parametrize("side", [4, 10, 100])
def test_overlapping_windows_agree_in_any_order(far, side):
    random, seen = Random(far), {}
    corners = [
        (max(0, far - 15) + random.randrange(20), max(0, far - 15) + random.randrange(20))
        for _ in range(8)
    ]
    for order in (corners, corners[::-1]):
        world = World(7, side=side)
        for x, y in order:
            for cell, sides in enumerate(world.window(x, y, 16, 12).sides):
                assert seen.setdefault((x + cell % 16, y + cell // 16), sides) == sides
    for (x, y), sides in seen.items():
        assert seen.get((x + 1, y), sides << 2) >> 3 & 1 == sides >> 1 & 1
        assert seen.get((x, y + 1), sides >> 2) & 1 == sides >> 2 & 1


def test_a_bounded_world_is_the_corner_of_the_endless_one_with_its_door_shut():
    bounded, endless = (World(5, levels, side=3).window(0, 0, 27, 27) for levels in (3, None))
    assert bounded.passages() == endless.passages()
    gaps = [sum(map(int.bit_count, w.sides)) - 2 * len(w.passages()) for w in (bounded, endless)]
    assert gaps == [0, 1]


def test_a_far_window_carves_few_zones_and_the_cache_is_bounded():
    world = World(1)
    world.window(10**999 - 50, 10**999 - 30, 100, 60)
    assert world.zone.cache_info().misses <= 8
    small = World(1, side=2)
    small.window(0, 0, 64, 64)
    assert small.zone.cache_info().currsize == CACHED_ZONES


@pytest.mark.parametrize(
    ("world", "x", "reason"),
    [
        (World(1), -1, "negative"),
        (World(1), 1e3, "whole"),
        (World(1), 10**1000, "1,000 digits"),
        (World.giant(1), 10**12, "outside Giant"),
        (World.giant(1), 10**12 - 4, "outside Giant"),
    ],
    ids=range(5),
)
def test_a_place_that_is_not_there_is_refused(world, x, reason):
    with pytest.raises(mazeology.OptionError, match=reason):
        world.window(x, 0, 5, 5)

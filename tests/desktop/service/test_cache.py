import json
import os

import pytest

import mazeology
from mazeology.desktop.service import jobs
from mazeology.desktop.service.cache import BLOCK, Cache

MAZE = mazeology.generate(6, seed=7, braid=50)
JSON, BINARY = mazeology.dumps(MAZE, "json"), mazeology.dumps(MAZE, "binary")


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path / "cache", 3 * BLOCK)


@pytest.fixture
def searches(monkeypatch):
    made = []

    def search(*arguments, **options):
        made.append(arguments)
        return mazeology.solve(*arguments, **options)

    monkeypatch.setattr(jobs, "search", search)
    return made


def test_equal_requests_search_once_in_whatever_format(cache, searches):
    first, second = jobs.solve(JSON, {}, cache), jobs.solve(BINARY, {"algorithm": "bfs"}, cache)
    assert len(searches) == 1
    assert first.body == second.body
    assert json.loads(first.body)["path"] == mazeology.solve(MAZE).path


def test_any_difference_is_a_new_search(cache, searches):
    for query in ({}, {"algorithm": "dfs"}, {"diagonal": "either"}, {"from": "1,1"}, {"to": "1,1"}):
        jobs.solve(JSON, query, cache._replace(capacity=10 * BLOCK))
    jobs.solve(b"square.6x6.backtracker.8", {}, cache)
    assert len(searches) == 6


@pytest.mark.parametrize(
    "damage", [lambda d: b"", lambda d: d[:-1], lambda d: d[:40] + bytes([d[40] ^ 1]) + d[41:]]
)
def test_a_damaged_entry_is_rebuilt(cache, searches, damage):
    right = jobs.solve(JSON, {}, cache).body
    (entry,) = cache.folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert [jobs.solve(JSON, {}, cache).body for _ in range(2)] == [right, right]
    assert len(searches) == 2


def test_the_entry_unused_for_longest_goes_and_other_files_stay(cache):
    keys = [letter * 64 for letter in "abcd"]
    for age, key in enumerate(keys[:3]):
        cache.put(key, b"answer")
        os.utime(*cache.folder.glob(f"{key}*"), (age, age))
    (other := cache.folder / "mine.solution").write_bytes(bytes(9 * BLOCK))
    cache.get(keys[0])
    cache.put(keys[3], b"answer")
    cache.put("e" * 64, os.urandom(4 * BLOCK))
    assert [cache.get(key) for key in keys] == [b"answer", None, b"answer", b"answer"]
    assert other.exists()


def test_a_cache_that_cannot_be_written_costs_no_answer(cache):
    cache.folder.write_text("A file is in the way.")
    assert json.loads(jobs.solve(JSON, {}, cache).body)["solved"]

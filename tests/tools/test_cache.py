import pytest

from tools import cache


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    folder = tmp_path / "source"
    folder.mkdir()
    (folder / "a.txt").write_text("one")
    return folder


def test_a_step_runs_again_only_when_an_input_changes(source):
    runs = []

    def step():
        return cache.cached("step", [source], runs.append, doing="Ran")

    first = step()
    (source / "__pycache__").mkdir()
    (source / "__pycache__" / "a.pyc").write_text("not an input")
    assert (step(), len(runs)) == (first, 1)
    (source / "a.txt").write_text("two")
    second = step()
    (source / "a.txt").rename(source / "b.txt")
    assert len({first, second, step()}) == len(runs) == 3


def test_a_failed_step_leaves_nothing_to_be_taken_for_its_result(source):
    def fail(folder):
        (folder / "half").touch()
        raise RuntimeError

    with pytest.raises(RuntimeError):
        cache.cached("step", [source], fail, doing="Ran")
    result = cache.cached("step", [source], lambda folder: (folder / "whole").touch(), doing="Ran")
    assert [path.name for path in result.iterdir()] == ["whole"]


def test_old_results_are_dropped(source):
    for version in range(cache.VERSIONS_KEPT + 3):
        (source / "a.txt").write_text(str(version))
        result = cache.cached("step", [source], lambda _: None, doing="Ran")
    assert len(list(result.parent.iterdir())) == cache.VERSIONS_KEPT

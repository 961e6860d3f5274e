"""The public face."""

import subprocess
import sys
from pathlib import Path

import pytest

import mazeology

MAZE = mazeology.generate((6, 4), seed=7)


def test_only_pictures_load_numpy_and_pillow():
    script = """if True:
        import sys, mazeology
        assert "mazeology.desktop" not in sys.modules
        mazeology.loads(mazeology.dumps(mazeology.generate(3)))
        from mazeology.desktop.cli.app import run
        assert run(["solve", "square.3x3.prim.1", "--format", "svg"]) == 0
        assert not {"numpy", "PIL", "fpdf", "rich", "starlette"} & sys.modules.keys()
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_every_public_name_exists_and_is_in_the_manual():
    manual = (Path(__file__).parents[1] / "docs" / "manual" / "library.md").read_text("utf-8")
    for name in mazeology.__all__:
        assert getattr(mazeology, name).__doc__
        assert name in dir(mazeology)
        assert f"`{name}" in manual
    assert not hasattr(mazeology, "missing")


@pytest.mark.parametrize("name", ["a.txt", "a.json", "a.maze", "a.png", "a"])
def test_what_is_saved_loads(name, tmp_path):
    mazeology.save(MAZE, tmp_path / name, route=mazeology.solve(MAZE).path)
    assert mazeology.load(tmp_path / name) == MAZE


@pytest.mark.parametrize("route", [[0, 23], [0, 24], ["0"]])
def test_a_route_that_is_not_in_the_maze_is_refused(route):
    with pytest.raises(mazeology.OptionError):
        mazeology.dumps(MAZE, "svg", route=route)


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(mazeology.FormatError, match="100 MB"):
        mazeology.load(tmp_path / "huge")

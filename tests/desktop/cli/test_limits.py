"""What is refused before the work, and what is written with a warning."""

import errno
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

import mazeology
from mazeology.desktop import outputs
from mazeology.desktop.cli import Status, window
from mazeology.desktop.cli.terminal import output_failure
from mazeology.formats.json_file import streaming_json
from mazeology.maze.generators import Recipe
from mazeology.maze.work import finish
from tests.desktop.shell import shell


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("generate --size 2000 --shape hex -o a.txt", "only square mazes"),
        ("generate --size 2000 --cell 20 -o a.png", "the limit is 100,000,000"),
        ("convert hex.2000x2000.prim.1 -o a.txt", "only square mazes"),
        ("convert hex.2000x2000.prim.1 -o a.npy", "only square mazes"),
        ("solve square.2000x2000.prim.1 --cell 20 -o a.png", "the limit is 100,000,000"),
        ("solve square.2000x2000.prim.1 --cell 2 -o a.svg", "no corridor"),
        ("solve square.2000x2000.prim.1 --to 2000,0", "outside the maze"),
        ("solve square.2000x2000.prim.1 --to end", "not a place"),
        ("solve square.2000x2000.prim.1 --algorithm luck", "no search"),
        ("solve hex.2000x2000.prim.1 --diagonal both", "need a square maze"),
        ("solve square.2000x2000.prim.1 --animate -o a.gif", "too large to animate"),
        ("solve square.20x20.prim.1 --animate -o a.png", "writes a GIF"),
        ("window --size 2000x2000 --cell 20 -o a.png", "the limit is 100,000,000"),
    ],
)
def test_a_refusal_comes_before_any_carving(line, cause):
    with patch.object(Recipe, "carving", side_effect=AssertionError):
        result = shell(line)
    assert (result.status, cause in result.err) == (2, True), result.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("limit", "name", "cause"),
    [
        ({"bytes": 100}, "a.txt", " MB"),
        ({"bytes": 100}, "a.json", " MB"),
        ({"tiles": 400}, "a.csv", "441 tiles"),
    ],
)
def test_a_file_that_would_not_be_read_is_written_with_a_warning(limit, name, cause, monkeypatch):
    line = f"convert square.10x10.prim.1 -o {name}"
    assert shell(line).err == ""
    whole = Path(name).read_bytes()
    monkeypatch.setattr(outputs, "DESKTOP", outputs.DESKTOP._replace(**limit))
    result = shell(line)
    assert (result.status, Path(name).read_bytes()) == (0, whole)
    assert "will not read this file back" in result.err
    with pytest.warns(UserWarning, match=cause):
        mazeology.save(mazeology.load("square.10x10.prim.1"), name)


def test_json_comes_in_small_pieces():
    maze, pieces = mazeology.generate(150, seed=1), []
    finish(streaming_json(maze, None, pieces.append))
    assert max(map(len, pieces)) < 20_000 < len(b"".join(pieces)) / 10
    assert mazeology.loads(b"".join(pieces)) == maze


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("words", [["--help"], ["solve", "--help"]])
def test_help_that_cannot_be_written_is_a_plain_error(words):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "mazeology", *words]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, check=False)
    assert result.returncode == 2
    assert result.stderr == b"Error: Cannot write to standard output: No space left on device.\n"


def test_on_windows_an_invalid_write_is_a_closed_pipe(monkeypatch):
    with Path("out").open("w") as file:
        monkeypatch.setattr(sys, "stdout", file)
        error = OSError(errno.EINVAL, "Invalid argument")
        assert isinstance(output_failure(error), mazeology.MazeError)
        with patch("sys.platform", "win32"):
            assert output_failure(error).status == Status.PIPE_CLOSED


def test_on_windows_binary_output_to_a_pipe_comes_with_advice():
    line = "convert square.3x3.prim.1 --format "
    shell(line + "binary")  # Its imports must see the true platform.
    with patch("sys.platform", "win32"), patch("tests.desktop.shell.Stream.seekable", bool):
        assert "Use -o FILE" in shell(line + "binary").err
        assert shell(line + "json").err == shell(line + "binary -o a.maze").err == ""


def test_a_thin_window_is_carved_by_a_pool_and_says_why_it_is_slow(monkeypatch):
    line = "window --seed 7 --at 50,99 --size 300x2"
    plain = shell(line)
    monkeypatch.setattr(window, "_ZONES_WORTH_A_POOL", 8)
    pooled = shell(line)
    assert pooled.out == plain.out
    assert "crosses 8 zones" in pooled.err

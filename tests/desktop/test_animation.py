"""Carvings and searches as GIFs, and the watcher that the first rests on."""

import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

import mazeology
from mazeology.desktop.animation import animating_carving, animating_search
from mazeology.maze.generators import generators_for, make_recipe
from mazeology.maze.generators.watching import carving_watched
from mazeology.maze.search import SEARCHES
from mazeology.maze.work import finish
from tests.desktop.shell import shell

STYLE = mazeology.Style(cell=12, margin=4)


def frames(gif):
    return [
        np.asarray(f.convert("RGB")) for f in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))
    ]


@pytest.mark.parametrize("algorithm", generators_for("square"))
def test_a_watcher_can_rebuild_the_maze(algorithm):
    recipe, passages = make_recipe("square", (80, 70), algorithm, 5, braid=20), set()

    def watch(change, cells):
        passage = tuple(sorted(cells))
        assert (passage in passages) == (change == mazeology.Change.SHUT)
        passages.symmetric_difference_update([passage])

    maze = finish(carving_watched(recipe, watch))
    assert maze == recipe.carve()
    assert passages == set(maze.passages())


@pytest.mark.parametrize("shape", ["square", "hex", "triangle", "circle", "cube"])
def test_a_carving_has_a_frame_a_passage_and_ends_on_the_maze(shape):
    recipe = make_recipe(shape, 3, "prim", 2)
    film = frames(finish(animating_carving(recipe, STYLE, solved=False)))
    assert len(film) == recipe.grid.cells + 1
    still = frames(mazeology.dumps(recipe.carve(), "png", style=STYLE))[0]
    assert np.abs(film[-1].astype(int) - still).max() < 40


@pytest.mark.parametrize("algorithm", SEARCHES)
def test_a_search_ends_on_its_route(algorithm):
    maze = mazeology.generate(5, algorithm="prim", seed=2)
    film = frames(finish(animating_search(maze, STYLE, algorithm, "none")))
    assert len(film) > 8
    middles = {
        cell: tuple(5 + 12 * n + 6 for n in reversed(maze.place(cell))) for cell in range(25)
    }
    amber = [cell for cell, at in middles.items() if film[-1][at].tolist() == [0xD9, 0x8A, 0]]
    assert amber == sorted(mazeology.solve(maze, algorithm).path)


def test_a_search_that_fails_is_filmed_too(tmp_path):
    (tmp_path / "a.txt").write_text("#######\n#S  #G#\n#######\n")
    result = shell(f"solve {tmp_path}/a.txt --animate -o {tmp_path}/a.gif")
    assert (result.status, result.err) == (1, "No route exists from 1,1 to 5,1.\n")
    assert len(frames((tmp_path / "a.gif").read_bytes())) > 2

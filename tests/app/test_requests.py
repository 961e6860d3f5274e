"""What the engine does with requests, understood or not, and with long work."""

import json
from typing import Literal, NotRequired, TypedDict

import pytest

from mazeology.app import tasks
from mazeology.app.requests import conforms
from mazeology.maze.errors import MazeError
from tests.app.page import Page


@pytest.mark.parametrize(
    "move",
    [
        {"to": "draw", "do": "undoo", "at": 0},
        {"to": "drw", "do": "undo", "at": 0},
        {"to": ["draw"], "do": "undo", "at": 0},
        {"to": "draw", "do": "undo"},
        {"to": "draw", "do": "undo", "at": 0, "twice": True},
        {"to": "draw", "do": "undo", "at": "now"},
        {"to": "draw", "do": "move", "points": [1, None], "at": 0},
        {"to": "settings", "do": "set", "name": "font", "value": 1},
        "undo",
    ],
)
def test_a_move_that_is_not_understood_is_refused_and_the_next_is_made(move):
    page = Page()
    page.open()
    step = {"to": "draw", "do": "step", "headings": ["right"], "at": 0}
    view = page.ask("engine", "play", moves=[move, step])["views"]["draw"]
    assert view["tip"] == [1.5, 0.5]
    assert ["does not understand" in notice for notice in page.notices] == [True]


@pytest.mark.parametrize(
    ("to", "question"), [("engine", "pong"), ("nobody", "ping"), ("draw", "spare")]
)
def test_so_is_a_question(to, question):
    assert "does not understand" in Page().ask(to, question)["error"]


class Pose(TypedDict):
    at: tuple[float, float]
    kind: NotRequired[Literal["lens", "mirror"] | None]


@pytest.mark.parametrize(
    ("value", "fits"),
    [
        ([{"at": [1, 2.5]}, {"at": [0, 0], "kind": None}, {"at": [0, 0], "kind": "lens"}], True),
        *[([{"at": at}], False) for at in ([1], [1, True], [1, float("nan")], "12")],
        *[([pose], False) for pose in ({}, {"at": [0, 0], "kind": "x"}, {"at": [0, 0], "id": 1})],
    ],
)
def test_arguments_are_checked_all_the_way_down(value, fits):
    assert conforms(value, list[Pose]) == fits


def test_tasks_take_turns_and_each_ends_in_its_answer_or_its_error(monkeypatch):
    # Time for one step in each slice.
    monkeypatch.setattr(tasks, "perf_counter", iter(n * 0.02 for n in range(999)).__next__)

    def counting(answer):
        yield from (0.25, 0.5, 0.75)
        if not answer:
            raise MazeError("No.")
        return answer

    page = Page()
    numbers = [page.dispatch.session.begin(counting(answer))[1] for answer in ("a", "", "dropped")]
    assert page.ask("engine", "collect", task=numbers[2]) is None
    shares = [list(page.ask("engine", "work")["shares"].values()) for _ in range(6)]
    assert (shares[1], shares[3], shares[5]) == ([0.5, 0.5], [0.75, 0.75], [])
    answers = [page.ask("engine", "collect", task=number) for number in numbers[:2]]
    assert json.dumps(answers) == '["a", {"error": "No.", "notices": []}]'

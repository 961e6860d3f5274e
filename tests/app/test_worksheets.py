"""The Worksheets dialog and the sheet of one maze, as the page asks for them."""

import json

import pytest

import mazeology
from mazeology.app.sheets import ready_sheet, sheet
from mazeology.maze.work import finish
from tests.app.page import Page

FIELDS = {"title": "<Łódź>", "count": "5", "per_page": "4", "seed": " 7", "age": "5"}


def book(page=None, site="", **fields):
    return (page or Page()).ask("worksheets", "book", fields=FIELDS | fields, site=site)


def test_the_pages_have_the_title_the_seed_and_the_paper():
    printout = book(trim="6x9in")["printout"]
    assert (printout["title"], printout["size"]) == ("<Łódź>", [152.4, 228.6])
    assert len(printout["pages"]) == 3
    assert "&lt;Łódź&gt;" in printout["pages"][0]
    assert all("Seed 7" in page for page in printout["pages"])


def test_mazes_that_are_kept_between_changes_are_those_of_a_fresh_page():
    page = Page()
    book(page)
    for change in {"title": "New", "qr": True}, {"seed": "8"}, {"seed": "8", "paper": "letter"}:
        assert book(page, "https://example.org/", **change) == book(
            None, "https://example.org/", **change
        )


@pytest.mark.parametrize(
    ("fields", "blamed", "cause"),
    [
        ({"count": "many"}, "count", "from 1 to 500, not “many”"),
        ({"seed": "-1"}, "seed", "whole number"),
        ({"last_age": "4"}, "last_age", "younger to the older"),
        ({"age": "size", "smallest": "9", "largest": "8"}, "smallest", "the last size"),
        ({"age": "size", "largest": "150"}, "per_page", "largest that fits"),
        ({"age": "size", "largest": "150", "per_page": "1", "trim": "6x9in"}, "largest", "fits"),
        ({"age": "size", "smallest": "3", "outline": "heart"}, "smallest", "Use 9 or more"),
        ({"text": "W" * 24, "per_page": "1", "trim": "6x9in"}, "text", "too fine"),
        ({"age": "18", "per_page": "1", "trim": "75x75mm"}, "trim", "too small"),
        ({"trim": "6x9"}, "trim", "6x9in"),
        ({"title": "x" * 201}, "title", "200 characters"),
        ({"text": "迷路"}, "text", "迷"),
        ({"shape": ""}, "shape", "at least one"),
        ({"shape": "hex", "algorithm": "eller"}, "algorithm", "no generator"),
        ({"qr": True}, "qr", "no address"),
    ],
)
def test_a_refusal_blames_a_field(fields, blamed, cause):
    answer = book(**fields)
    assert answer["field"] == blamed
    assert cause in answer["refusal"]


def test_a_silhouette_is_filled_and_a_blank_one_refused():
    def ask(grey):
        request = {"to": "worksheets", "do": "book", "fields": FIELDS | {"count": "1"}, "width": 40}
        page = Page()
        reply = json.loads(page.dispatch(json.dumps(request), grey + b"\xff" * 3200))
        if "task" not in reply:
            return reply["answer"]
        while page.ask("engine", "work")["shares"]:
            pass
        return page.ask("engine", "collect", task=reply["task"])

    disc = bytes(255 * ((n % 40 - 20) ** 2 + (n // 40 - 20) ** 2 > 300) for n in range(1600))
    first = ask(disc)["printout"]["pages"][0]
    assert "Maze 1" in first
    assert "backtracker" not in first
    assert ask(b"\xff" * 1600)["field"] == "picture"


def test_the_last_set_and_those_printed_outlast_the_page():
    page = Page()
    assert page.ask("worksheets", "choices")["last"] is None
    for seed, printed in ("1", True), ("2", True), ("1", True), ("3", False):
        page.play("worksheets", "remember", fields=FIELDS | {"seed": seed}, printed=printed)
    page.sync()
    choices = Page(page.storage).ask("worksheets", "choices")
    assert choices["last"] == choices["usual"] | FIELDS | {"seed": "3"}
    assert [each["label"] for each in choices["printed"]] == ["Seed 1: <Łódź>", "Seed 2: <Łódź>"]


def test_a_maze_that_would_print_as_a_blot_is_refused():
    maze = mazeology.generate((1000, 2), seed=1)
    with pytest.raises(mazeology.OptionError, match=r"too large for one sheet.*0\.18 mm"):
        finish(sheet(maze, "a4"))
    assert "too large for one sheet" in finish(ready_sheet(maze, "a4"))["notice"]
    (page,) = finish(ready_sheet(mazeology.generate(70, seed=1), "letter"))["pages"]
    assert "Finish" in page

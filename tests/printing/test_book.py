from itertools import combinations

import pytest

import mazeology
from mazeology.formats.codes import read_code
from mazeology.maze.shapes import SHAPES
from mazeology.maze.work import finish
from mazeology.printing.book import LAYOUTS, PAPERS, Book, pages, single_page
from mazeology.printing.book.puzzles import choosing
from mazeology.printing.figure.marks import Blocks


def printed(**options):
    return finish(pages(Book(**{"smallest": 4, "largest": 8, "seed": 1} | options)))


def words(page):
    return [text.words for text in page.texts]


def codes(page):
    return [word for word in words(page) if ".backtracker." in word]


def bounds(group):
    numbers = [n for mark in group.marks if not isinstance(mark, Blocks) for n in mark.numbers]
    xs, ys = (
        [at + n * group.scale for n in numbers[axis::2]] for axis, at in enumerate(group[1:3])
    )
    return min(xs), min(ys), max(xs), max(ys)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_printed_codes_rise_in_size_and_in_length(shape):
    book = printed(count=6, shape=shape, smallest=6, largest=11, answers=False)
    mazes = [read_code(code).carve() for page in book for code in codes(page)]
    cells = [maze.grid.cells for maze in mazes]
    steps = [mazeology.solve(maze).steps for maze in mazes]
    assert (len(mazes), cells, steps) == (6, sorted(cells), sorted(steps))
    assert cells[0] < cells[-1]


def test_mazes_of_one_size_differ_and_rise_in_length():
    puzzles = finish(choosing(Book(count=20, smallest=4, largest=4), 1))
    lengths = [len(route) for _, route in puzzles]
    assert len({maze.sides for maze, _ in puzzles}) == 20
    assert lengths == sorted(lengths)


def test_a_grid_with_few_mazes_still_fills_a_book():
    book = Book(count=30, algorithm="binary-tree", smallest=3, largest=3)
    assert len(finish(choosing(book, 1))) == 30


def test_answers_follow_the_puzzles_under_the_same_numbers():
    *front, back = book = printed(count=5, title="Friday")
    assert [words(page)[-1] for page in book] == ["1", "2", "3", "4"]
    assert [words(page)[0] for page in book] == ["Friday"] * 3 + ["Answers"]
    assert [code for page in front for code in codes(page)] == codes(back)
    assert {"Name", "Date", "Maze 5", "Start", "Finish"} < set(words(front[-1]))
    assert [w for w in words(back) if w.startswith("Maze")] == [f"Maze {n}" for n in range(1, 6)]


def test_the_name_line_and_the_answers_can_be_left_out():
    (page,) = printed(count=2, name_line=False, answers=False)
    assert "Name" not in words(page)


def test_only_a_seed_repeats_a_book():
    assert printed(count=2) == printed(count=2) != printed(count=2, seed=2)
    assert printed(count=2, seed=None) != printed(count=2, seed=None)


@pytest.mark.parametrize("per_page", LAYOUTS)
@pytest.mark.parametrize("shape", SHAPES)
def test_pages_are_grey_within_the_margins_and_mazes_keep_apart(shape, per_page):
    paper = "a4" if per_page in (1, 6) else "letter"
    options = {"shape": shape, "paper": paper, "title": "Long " * 40, "largest": 5}
    for page in printed(count=per_page, per_page=per_page, **options):
        assert (page.width, page.height) == PAPERS[paper]
        groups = [group for group in page.groups if group.marks]
        assert all(m.colour[1:] == m.colour[1:3] * 3 for group in groups for m in group.marks)
        for left, top, right, bottom in map(bounds, groups):
            assert min(left, top, page.width - right, page.height - bottom) > 10
        for a, b in combinations([bounds(group) for group in groups if group.scale != 1], 2):
            assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]


def test_progress_never_falls():
    shares = list(pages(Book(count=5, smallest=4, largest=6, shape="cube", seed=1)))
    assert [0, *shares, 1] == sorted([0, *shares, 1])


def test_a_single_page_names_its_ends_and_its_code():
    maze = mazeology.generate((3, 40), seed=7)
    assert words(single_page(maze, "letter")) == ["Start", "Finish", maze.code]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 0}, "number of mazes"),
        ({"per_page": 3}, "1, 2, 4 or 6"),
        ({"paper": "a5"}, "a4, letter"),
        ({"shape": "star"}, "no shape"),
        ({"shape": "hex", "algorithm": "eller"}, "no generator"),
        ({"smallest": 31}, "more than the largest"),
        ({"largest": 151}, "largest size"),
        ({"largest": 100, "per_page": 6}, r"largest that fits is \d\d"),
        ({"seed": -1}, "seed"),
        ({"title": "x" * 201}, "200 characters"),
        ({"title": "a\x1b[31m"}, r"U\+001B"),
        ({"title": "\udcff"}, r"U\+DCFF"),
    ],
)
def test_bad_options_are_refused_before_any_work(options, cause):
    with pytest.raises(mazeology.OptionError, match=cause):
        pages(Book(**options))

"""Which mazes a book has. Every check is made on the maze that the printed code gives."""

from collections import Counter
from itertools import pairwise

import pytest

import mazeology
from mazeology.formats.codes import is_code, read_code
from mazeology.maze.difficulty import difficulty
from mazeology.maze.outlines import OUTLINES
from mazeology.maze.work import finish
from mazeology.printing.book import Book, book_pages, choosing
from mazeology.printing.book.ages import GRADES, age_of_each, read_ages

# The size and seed of each maze that the first release printed for these options, with seed 5.
RELEASED = [
    (
        {"count": 5},
        "10x10.741786 15x15.648974 20x20.543760 25x25.916345 30x30.159604",
    ),
    (
        {"count": 20, "smallest": 4, "largest": 4},
        (
            "4x4.469069 4x4.216729 4x4.279482 4x4.916345 4x4.138767 4x4.942450 4x4.943356 "
            "4x4.648974 4x4.113205 4x4.246572 4x4.543760 4x4.573941 4x4.13114 4x4.159604 "
            "4x4.622901 4x4.29005 4x4.797146 4x4.741786 4x4.465622 4x4.765725"
        ),
    ),
    (
        {"count": 9, "shape": "cube", "smallest": 4, "largest": 9},
        (
            "2x2x4.739898 3x3x4.469069 3x3x4.900900 3x3x4.943356 3x3x4.465622 4x4x4.13114 "
            "4x4x4.246572 4x4x4.279482 5x5x4.765725"
        ),
    ),
    (
        {"count": 16, "shape": "hex", "algorithm": "prim", "smallest": 3, "largest": 5},
        (
            "3x3.795193 3x3.942450 3x3.739898 3x3.29005 4x4.279482 4x4.648974 4x4.113205 "
            "4x4.469069 4x4.13114 4x4.216729 4x4.916345 4x4.943356 5x5.1774 5x5.871404 5x5.209456 "
            "5x5.797146"
        ),
    ),
    (
        {"count": 24, "smallest": 3, "largest": 5},
        (
            "3x3.465622 3x3.648974 3x3.795193 3x3.942450 3x3.739898 3x3.29005 4x4.797146 "
            "4x4.209456 4x4.872407 4x4.298788 4x4.361189 4x4.765725 4x4.617452 4x4.1774 "
            "4x4.900900 4x4.539223 4x4.690641 4x4.165956 5x5.65139 5x5.704669 5x5.315793 "
            "5x5.57000 5x5.22865 5x5.145701"
        ),
    ),
]


def chosen(**options):
    puzzles = finish(choosing(Book(**{"seed": 5} | options))).puzzles
    mazes = [read_code(maze.code).carve() for maze, _ in puzzles]
    assert mazes == [maze for maze, _ in puzzles]
    return mazes


def has_fork(maze):
    route = mazeology.solve(maze).path
    return any(set(maze.exits(cell)) - set(route) for cell in route[:-1])


def assert_worth_printing(mazes):
    assert len(set(mazes)) == len(mazes)
    assert all(map(has_fork, mazes))


@pytest.mark.parametrize(("options", "released"), RELEASED)
def test_a_seed_keeps_its_mazes_but_for_repeats_and_those_without_a_fork(options, released):
    book, mazes = Book(**options), chosen(**options)
    parts = (each.split(".") for each in released.split())
    before = [read_code(f"{book.shape}.{n}.{book.algorithm}.{seed}").carve() for n, seed in parts]
    assert_worth_printing(mazes)
    for n, (old, new) in enumerate(zip(before, mazes, strict=True)):
        assert (new.code == old.code) == (has_fork(old) and old not in before[:n])


def test_a_book_that_would_repeat_itself_is_refused():
    assert_worth_printing(chosen(count=6, smallest=3, largest=3))
    with pytest.raises(mazeology.OptionError, match="at size 3: 6 were found for a book of 28"):
        chosen(count=28, smallest=3, largest=3)


@pytest.mark.parametrize(
    ("age", "shape"), [(4, "square"), (5, "triangle"), (6, "square,hex"), (9, "circle")]
)
def test_one_age_gives_a_fair_class_set(age, shape):
    mazes = chosen(count=12, ages=age, shape=shape)
    routes, decisions, _ = zip(*map(difficulty, mazes), strict=True)
    assert_worth_printing(mazes)
    assert GRADES[age].least_decisions <= min(decisions)
    assert max(decisions) <= GRADES[age].most_decisions
    assert max(routes) <= 1.25 * min(routes)


@pytest.mark.parametrize(
    "options",
    [
        {"ages": "4-9", "shape": "square,hex,circle", "outline": "none,heart"},
        {"ages": (4, 7), "algorithm": "binary-tree"},
    ],
)
def test_decisions_never_fall_over_a_range_of_ages(options):
    mazes = chosen(count=12, **options)
    decisions = [difficulty(maze).decisions for maze in mazes]
    assert_worth_printing(mazes)
    assert decisions == sorted(decisions)
    assert decisions[0] < decisions[-1]


def test_the_bands_rise_and_the_walls_thin_with_age():
    grades = list(GRADES.values())
    for younger, older in pairwise(grades):
        assert younger.most_decisions < older.least_decisions
        assert younger.size < older.size
        assert younger.wall > older.wall


def test_a_four_year_old_gets_big_cells_and_heavy_walls():
    page = book_pages(Book(1, ages=4, seed=1))[0]
    (maze,) = [group for group in page.groups if group.scale != 1]
    assert maze.scale > 25
    assert maze.marks[-1].width * maze.scale > 2


@pytest.mark.parametrize(
    ("ages", "meant"),
    [(6, [6]), ("7 – 9", [7, 8, 9]), ("Adult", [18]), (40, [18]), ("16+", [16, 17, 18])],
)
def test_ages_as_people_write_them(ages, meant):
    assert list(read_ages(ages)) == meant


def test_a_page_has_one_age_unless_pages_are_few():
    assert age_of_each(range(7, 9), 7, 2) == [7, 7, 7, 7, 8, 8, 8]
    assert age_of_each(range(7, 15), 3, 2) == [7, 11, 14]


def test_outlines_and_shapes_take_turns():
    book = Book(len(OUTLINES), shape="square,hex", outline="all", per_page=6, answers=False, seed=1)
    kinds = book.kinds()[: book.count]
    assert [kind.outline for kind in kinds] == list(OUTLINES.values())
    assert [kind.shape for kind in kinds[:3]] == ["square", "hex", "square"]
    pages = book_pages(Book(4, outline="none,heart", text="Jo, Al", answers=False, seed=1))
    codes = [text.words for page in pages for text in page.texts if is_code(text.words)]
    assert Counter(code.split(".")[0] for code in codes) == Counter(
        ["square", "square-heart", "square-word-jo", "square-word-al"]
    )


def test_the_look_of_the_pages_does_not_change_the_mazes():
    looks = {"title": "Long " * 30, "name_line": False, "site": "https://example.org/"}
    assert chosen(count=2, ages=5) == chosen(count=2, ages=5, answers=False, **looks)


def test_a_class_set_of_names_keeps_the_order_of_the_register():
    names = ["maximilian", "al", "sam", "jo"]
    mazes = chosen(count=4, ages=5, text=names)
    assert [maze.code.split(".")[0] for maze in mazes] == [f"square-word-{n}" for n in names]
    assert difficulty(mazes[0]).decisions > difficulty(mazes[1]).decisions


@pytest.mark.parametrize(("name", "age"), [("Isabella", 7), ("Charlotte", 8), ("Christopher", 9)])
def test_a_long_name_that_decoy_makes_too_hard_is_carved_more_gently(name, age):
    grade = GRADES[age]
    for maze in chosen(count=3, ages=age, text=name):
        assert grade.least_decisions <= difficulty(maze).decisions <= grade.most_decisions


def test_long_names_in_a_class_make_no_other_childs_maze_harder():
    short, *long = chosen(count=3, ages=5, text="Jo,Maximilian,Christopher")
    assert difficulty(short).decisions == GRADES[5].most_decisions
    assert all(difficulty(maze).decisions > GRADES[5].most_decisions for maze in long)

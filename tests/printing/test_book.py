from dataclasses import replace
from itertools import combinations, product
from math import dist

import pytest

import mazeology
from mazeology.formats.codes import read_code
from mazeology.maze.generators import Recipe
from mazeology.maze.outlines import OUTLINES
from mazeology.maze.shapes import SHAPES
from mazeology.maze.work import finish
from mazeology.printing.book import (
    LAYOUTS,
    PAPERS,
    Book,
    Choice,
    book_pages,
    laying_out,
    pages,
    single_page,
)
from mazeology.printing.book.advice import advice
from mazeology.printing.book.puzzles import Puzzle
from mazeology.printing.book.slots import planning_slots
from mazeology.printing.figure.marks import Blocks
from mazeology.printing.figure.signs import gap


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
        ({"paper": "6x9"}, "with its unit"),
        ({"paper": "6x9mm"}, "is 6 by 9 mm"),
        ({"paper": "4x6in", "per_page": 6, "bound": True}, "too small for 6 a page"),
        ({"ages": 3}, "begin at 4"),
        ({"ages": "14-7"}, "from the younger"),
        ({"ages": "six"}, "such as 6, 7-14 or adult"),
        ({"ages": 6, "largest": 9}, "not both"),
        ({"outline": "heart,hart"}, "no outline “hart”"),
        ({"outline": "heart", "shape": "circle"}, "needs one of the shapes"),
        ({"outline": "heart", "algorithm": "eller"}, "cannot fill an outline"),
        ({"site": "example.org"}, "https://"),
        ({"site": "https://example.org/#/draw"}, "no #"),
        ({"author": "Me", "title_page": False}, "title page"),
        ({"mazes": []}, "number of mazes"),
        ({"mazes": ["square.5x5.prim.1"]}, "Maze 1 of the list"),
    ],
)
def test_bad_options_are_refused_before_any_work(options, cause):
    with pytest.raises(mazeology.OptionError, match=cause):
        pages(Book(**options))


@pytest.mark.parametrize(
    ("paper", "size"),
    [("6x9in", (152.4, 228.6)), ('6" × 9"', (152.4, 228.6)), ("14,8 X 21 cm", (148, 210))],
)
def test_a_trim_size_as_people_type_it(paper, size):
    assert printed(count=1, paper=paper)[0][:2] == size


def test_a_bound_book_has_a_title_page_and_true_contents():
    book = Book(6, ages="4-6", title="Lost", author="Ann", paper="6x9in", bound=True, seed=1)
    title, contents, *rest = map(words, book_pages(book))
    assert title == ["Lost", "6 mazes for ages 4 to 6, with answers", "Ann"]
    listed = dict(zip(contents[1:9:2], contents[2:9:2], strict=True))
    assert listed == {"Age 4": "3", "Age 5": "5", "Age 6": "7", "Answers": "9"}
    assert all(rest[int(number) - 3][0] == name for name, number in listed.items())
    assert not any("Name" in page for page in rest)


def test_codes_can_be_left_off_and_the_seed_stays():
    book = printed(count=2, codes=False)
    assert [codes(page) for page in book] == [[], []]
    assert "Seed 1" in words(book[0])


@pytest.mark.parametrize(
    ("shape", "per_page"), list(product(["square", "hex", "triangle"], [1, 2]))
)
def test_rectangles_fill_their_panels(shape, per_page):
    options = {"smallest": 16, "largest": 16, "title": "T", "answers": False, "fill": True}
    (page,) = printed(count=1, shape=shape, per_page=per_page, **options)
    ((left, top, right, bottom),) = [bounds(group) for group in page.groups if group.scale != 1]
    assert right - left > 0.92 * 178
    assert bottom - top > 0.92 * (221 if per_page == 1 else 101)


def test_a_book_of_given_mazes_keeps_their_order():
    given = [mazeology.generate(5, shape=shape, seed=1) for shape in ("hex", "cube", "square")]
    given.append(mazeology.loads(mazeology.dumps(mazeology.generate(4, seed=2), "text")))
    front, back = book_pages(Book(mazes=iter(given), per_page=4, site="https://example.org/m/"))
    assert codes(front) == codes(back) == [maze.code for maze in given[:3]]
    assert "Maze 4" in words(back)
    assert not any(word.startswith("Seed") for word in words(front))
    modes = zip(("draw", "cube", "draw"), given, strict=False)
    assert [code.text for code in front.qr_codes] == [
        f"https://example.org/m/#/{mode}?maze={maze.code}" for mode, maze in modes
    ]


def test_a_given_maze_that_cannot_be_printed_is_named():
    fine, maze = mazeology.generate((200, 2), seed=1), mazeology.generate(3, seed=1)
    with pytest.raises(mazeology.OptionError, match="Maze 2 is too fine"):
        book_pages(Book(mazes=[maze, fine]))
    shut = replace(maze, sides=bytes(9), code=None)
    with pytest.raises(mazeology.OptionError, match="Maze 2 has no route"):
        book_pages(Book(mazes=[maze, shut]))
    assert len(book_pages(Book(mazes=[maze, shut], answers=False))) == 1


@pytest.mark.parametrize(
    "title", ["می\u200cخواهم", "👩\u200d👩\u200d👧", "क्\u200dष", "🏴\U000e0067\U000e0062\U000e007f"]
)
def test_a_title_keeps_its_joiners_and_wraps_between_whole_letters(title):
    assert words(printed(count=1, title=f"\ufeff{title}\u00ad")[0])[0] == title
    page = printed(count=1, title=title * (200 // len(title)))[0]
    lines = words(page)[: words(page).index("Name")]
    assert "".join(lines) == page.title == title * (200 // len(title))
    assert not any(line.endswith("\u200d") or line[0] in "\u200c\u200d" for line in lines)


@pytest.mark.parametrize("per_page", [1, 6])
def test_start_and_finish_stand_by_their_gaps_in_every_outline(per_page):
    book = Book(len(OUTLINES), per_page, outline="all", ages=6, answers=False)
    slots = finish(planning_slots(book))
    mazes = [Recipe(slot.grid, "backtracker", 1).carve() for slot in slots]
    made = finish(laying_out(book, Choice([Puzzle(maze, []) for maze in mazes], 1)))
    groups = [group for page in made for group in page.groups if group.scale != 1]
    for word, end in ("Start", "start"), ("Finish", "goal"):
        texts = [text for page in made for text in page.texts if text.words == word]
        for maze, (_, left, top, cell), text in zip(mazes, groups, texts, strict=True):
            (x, y), _ = gap(maze, getattr(maze, end))
            assert dist((left + x * cell, top + y * cell), (text.x, text.y)) < 4 * text.size


def test_one_fine_answer_does_not_spread_out_the_others():
    mazes = [mazeology.generate(size, seed=1) for size in [5] * 8 + [55, 5]]
    answers = book_pages(Book(mazes=mazes, per_page=1, paper="6x9in"))[10:]
    assert [len(codes(page)) for page in answers] == [4, 4, 2]


@pytest.mark.parametrize(
    ("options", "pages", "said"),
    [
        ({"outline": "heart,star", "count": 2, "paper": "6x9in", "bound": True}, 24, ""),
        ({"text": "Al,Bo,Cy", "count": 2}, 2, "it takes 3 mazes"),
        ({"text": "Al,Maximilian", "ages": 6}, 2, "“MAXIMILIAN” has narrow corridors for age 6"),
        ({"text": "Al,Maximilian", "ages": "4-5", "count": 2}, 2, "corridors for age 5"),
        ({"text": "Maximilian", "ages": 12}, 2, ""),
        ({"bound": True}, 23, "no fewer than 24 pages"),
        ({"bound": True, "paper": "9x12in"}, 24, "4 to 8.5 in wide"),
    ],
)
def test_advice_is_given_only_where_it_is_due(options, pages, said):
    sentences = list(advice(Book(**options), pages))
    assert [said in sentence for sentence in sentences] == [True] * bool(said)

import json
import re
import unicodedata
from io import BytesIO
from itertools import product
from math import dist

import pytest
from PIL import Image

import mazeology
from mazeology import OptionError, generate
from mazeology.app.save.fields import CODE
from mazeology.formats.codes import read_code, reading_code
from mazeology.maze.generators import GENERATORS, MAX_SEED, make_recipe
from mazeology.maze.outlines import MAX_LETTERS, OUTLINE_SHAPES, OUTLINES, Word
from mazeology.maze.outlines.letters import ACCENTS, SPELLINGS
from mazeology.maze.shapes.border import split_walls
from tests.maze.outlined import checked_holes

HOLES = {"pumpkin": 3, "cat": 2, "fish": 1, "rocket": 1, "butterfly": 4, "flower": 1, "house": 1}
HOLES |= {"ghost": 3, "snowman": 4, "rabbit": 3, "duck": 1, "car": 2, "crown": 1}
on_every_shape = pytest.mark.parametrize("shape", OUTLINE_SHAPES)


@on_every_shape
def test_each_outline_is_one_maze_with_its_holes_and_its_ends_far_apart(shape):
    for name, outline in OUTLINES.items():
        for size in (outline.smallest(shape), outline.smallest(shape) + 3):
            maze = generate(size, shape=shape, outline=name, seed=1)
            grid = maze.grid
            assert (max(grid.size), checked_holes(maze)) == (size, HOLES.get(name, 0)), name
            assert dist(grid.centre(maze.start), grid.centre(maze.goal)) > 0.8 * max(grid.extent)


def test_an_outline_has_the_same_proportions_on_every_shape():
    for name in ("heart", "rocket", "car"):
        extents = [generate(50, shape=s, outline=name).grid.extent for s in OUTLINE_SHAPES]
        ratios = [width / height for width, height in extents]
        assert max(ratios) < 1.05 * min(ratios)


@on_every_shape
@pytest.mark.parametrize("size", [20, 21])
def test_a_heart_is_symmetrical(shape, size):
    grid = generate(size, shape=shape, outline="heart").grid
    centres = [grid.centre(cell) for cell in range(grid.cells)]
    twice_the_axis = min(centres)[0] + max(centres)[0]
    assert all(grid.cell_at(twice_the_axis - x, y) >= 0 for x, y in centres)


@on_every_shape
def test_the_cat_has_matching_ears_and_eyes_beside_its_tail(shape):
    least = OUTLINES["cat"].smallest(shape)
    for size in range(least, least + 20):
        grid = generate(size, shape=shape, outline="cat").grid
        centres = [grid.centre(cell) for cell in range(grid.cells)]
        chin = 0.38 * max(y for _, y in centres)
        face = [(x, y) for x, y in centres if y < chin]
        tips = [(x, y) for x, y in face if y == face[0][1]]
        twice_the_axis = min(tips)[0] + max(tips)[0]
        assert all(grid.cell_at(twice_the_axis - x, y) >= 0 for x, y in face), size


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_every_general_generator_fills_one_and_the_others_say_why_not(algorithm):
    if GENERATORS[algorithm].needs_rows:
        with pytest.raises(OptionError, match=r"full rectangle.*backtracker"):
            generate(outline="star", algorithm=algorithm)
    else:
        assert checked_holes(generate(20, outline="fish", algorithm=algorithm, seed=1)) == 1


@on_every_shape
@pytest.mark.parametrize(
    ("text", "holes"),
    [
        ("ABCDEFGHIJKLM", 4),
        ("nopqrstuvwxyz", 4),
        ("0123456789", 5),
        ("Æœøłđþß", 6),
        ("Ïsa-L'Ý y", 1),
        ("Åke", 2),
        ("I", 0),
    ],
)
def test_a_word_is_one_maze_from_its_first_letter_to_its_last(shape, text, holes):
    for size in (least := Word(text).smallest(shape), least * 3 // 2):
        maze = generate(size, shape=shape, text=text, seed=1)
        assert (max(maze.grid.size), checked_holes(maze)) == (size, holes)
        width = maze.grid.extent[0]
        assert maze.grid.centre(maze.start)[0] < width / len(text)
        assert maze.grid.centre(maze.goal)[0] > width - width / len(text)


def test_every_letter_and_accent_has_a_code_of_its_own_that_reads_back():
    texts = [f"a{letter}e" for letter in [*SPELLINGS, "7", " -", "- ", " '", "--"]]
    texts += [f"a{mark}s" for mark in ACCENTS]
    recipes = [make_recipe("square", Word(t).smallest(), "prim", 7, text=t) for t in texts]
    assert len({recipe.code for recipe in recipes}) == len(texts)
    assert len({recipe.grid.mask for recipe in recipes}) == len(texts)
    for recipe in recipes:
        assert re.fullmatch(r"square-word-[a-z0-9-]+\.\d+\.prim\.7", recipe.code)
        assert read_code(recipe.code.upper()) == recipe


@on_every_shape
def test_no_dot_or_accent_is_lost_at_a_small_size(shape):
    for mark, letter in product("\u0307\u0308\u0323", "EO"):
        word = Word(f"M{letter}{mark}")
        for size in range(least := word.smallest(shape), least * 3 // 2, 3):
            grid = make_recipe(shape, size, "prim", 1, text=word.label).grid
            # Only the accent reaches the first or the last rows, and only the second letter has it.
            rows = [
                grid.mask[at : at + grid.size[0]] for at in range(0, len(grid.mask), grid.size[0])
            ]
            assert any(1 in row and 1 not in row[: len(row) // 3] for row in rows), (word, size)


def test_the_letters_of_europe_and_vietnam_are_all_there():
    letters = "àáâãäåāăąæçćčďđèéêëēėęěğģìíîïīįıķĺľļłñńňņòóôõöøőœŕřśşšșßťţțþðùúûüūůűųýÿźżžŵŷħġċ"
    for letter in letters + "ảạắằẳẵặấầẩẫậẻẽẹếềểễệỉĩịỏọốồổỗộơớờởỡợủũụưứừửữựỳỷỹỵ":
        assert Word(letter).name == Word(unicodedata.normalize("NFD", letter)).name
        assert letter == "ß" or Word(letter).name == Word(letter.upper()).name


def test_a_name_is_the_same_however_it_is_typed():
    assert Word("  zoe\u0308\u00a0 O’Neil\n").name == "word-zoe--d-o--ineil"
    assert Word("zoë o'neil").label == "ZOË O'NEIL"
    assert Word("İpek").name != Word("Ipek").name


def test_the_longest_code_fits_a_save_and_a_file_name():
    recipe = make_recipe(
        "triangle", None, "hunt-and-kill", MAX_SEED, braid=100, text="ễ" * MAX_LETTERS
    )
    code = recipe._replace(ends=(10_000, 20_000)).code
    assert re.fullmatch(CODE.pattern, code)
    assert len(f"{code}.json") <= 255


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"outline": "hart"}, "no outline “hart”. Choose from: heart"),
        ({"outline": "heart", "text": "A"}, "not several"),
        ({"outline": "heart", "shape": "circle"}, "square, hex, triangle"),
        ({"outline": "heart", "size": 0}, "whole numbers"),
        ({"outline": "heart", "size": (9, 9, 9)}, "longer side"),
        ({"outline": "heart", "size": 10**5}, "too large"),
        ({"text": "Ann", "size": 10**30}, "too large"),
        ({"text": "Иван"}, "no letter for “И”"),
        ({"text": "a\u200bb"}, "U\\+200B"),
        ({"text": "\u0301a"}, "no letter"),
        ({"text": " - "}, "at least one letter"),
        ({"text": ""}, "at least one letter"),
        ({"text": "a" * 25}, "up to 24"),
        ({"text": 7}, "is text"),
        ({"mask": 7}, "picture file"),
    ],
)
def test_a_refusal_names_its_cause(options, cause):
    with pytest.raises(OptionError, match=cause):
        generate(**options)


@on_every_shape
@pytest.mark.parametrize("options", [{"outline": "rocket"}, {"text": "Zoë"}])
def test_the_size_that_a_refusal_gives_is_the_least_that_works(shape, options):
    with pytest.raises(OptionError, match="too small") as refusal:
        generate(5, shape=shape, **options)
    least = int(re.search(r"Use (\d+)", str(refusal.value))[1])
    assert max(generate(least, shape=shape, **options).grid.size) == least
    with pytest.raises(OptionError, match="too small"):
        generate(least - 1, shape=shape, **options)


def test_a_width_and_a_height_give_the_largest_that_fits():
    assert generate((60, 20), outline="rocket", seed=1).code == "square-rocket.20.backtracker.1"
    with pytest.raises(OptionError, match=r"Use \d+×9 or more"):
        generate((100, 5), text="Anna")


@on_every_shape
def test_a_size_can_be_chosen_by_its_cells(shape):
    for outline, options in ((OUTLINES["star"], {"outline": "star"}), (Word("Al"), {"text": "Al"})):
        assert outline.size_for(shape, 1) == outline.smallest(shape)
        assert (
            800 < generate(outline.size_for(shape, 1000), shape=shape, **options).grid.cells < 1250
        )


@pytest.mark.parametrize("kind", ["json", "binary"])
@pytest.mark.parametrize(
    "code", ["hex-cat.20.prim.7.b30.farthest", "square-word-jo--d.20.wilson.7.3to50"]
)
def test_a_file_keeps_the_maze_and_its_code(kind, code):
    maze = mazeology.loads(code)
    back = mazeology.loads(mazeology.dumps(maze, kind))
    assert (back, back.code, hash(back.grid)) == (maze, code, hash(maze.grid))
    assert json.loads(mazeology.dumps(back, "json"))["cells"] == maze.grid.mask.count(1)


def test_a_large_outline_is_filled_in_slices():
    shares = list(reading_code("hex-word-e--a.300.prim.1"))
    assert len(shares) > 50
    assert shares == sorted(shares)


@on_every_shape
def test_the_outline_is_drawn_heavier_and_nothing_outside_it(shape):
    maze = generate(30, shape=shape, outline="pumpkin", seed=1)
    inner, outline = split_walls(maze)
    assert sorted(inner + outline) == sorted(maze.walls())
    assert len(outline) == sum(len(maze.grid.outer_sides(c)) for c in range(maze.grid.cells)) - 2

    image = Image.open(BytesIO(mazeology.dumps(maze, "png", style=mazeology.Style(40, 20, 4))))
    image, grid = image.convert("L"), maze.grid

    def is_ink(point):
        return image.getpixel([int(22 + 40 * n) for n in point]) < 128

    def beside(wall):
        a, b = complex(*wall.start), complex(*wall.end)
        point = (a + b) / 2 + (b - a) / abs(b - a) * 3.2j / 40
        return point.real, point.imag

    assert all(is_ink(beside(wall)) for wall in outline)
    assert not any(is_ink(beside(wall)) for wall in inner)
    left_out = [cell for cell in range(grid.whole.cells) if not grid.mask[cell]]
    for cell in left_out:
        for side, other in enumerate(grid.whole.neighbours(cell)):
            if other < 0 or not grid.mask[other]:
                (ax, ay), (bx, by), _ = grid.whole.wall(cell, side)
                assert not is_ink(((ax + bx) / 2, (ay + by) / 2))

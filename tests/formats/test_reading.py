import tracemalloc
from contextlib import suppress
from textwrap import indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazeology
from mazeology import FormatError, MazeError
from mazeology.formats.data import DATA_FORMATS, write
from mazeology.formats.reading import DESKTOP, LAB, picture_kind, read, reading
from tests.printing.pages import MAZE, blocks, opened, wall_lines

TEXTS = {kind: write(MAZE, kind).decode() for kind in DATA_FORMATS if kind != "binary"} | {
    "micromouse": wall_lines(inner=3, post="o"),
    "solid": blocks(wall="█", route="X"),
    "digits": blocks(wall="1", floor="0", marks=True),
    "csv": blocks(wall="0", floor="1", between=","),
}
HABITS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no last newline": str.rstrip,
    "trailing spaces": lambda text: text.replace("\n", "  \t\n"),
    "indented": lambda text: indent(text, "   "),
    "indented by tabs": lambda text: indent(text, "\t"),
    "copied from the first sign": lambda text: indent(text, "    ").strip(),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "a blank line": lambda text: text.replace("\n", "\n\n", 3),
    "title": lambda text: "Maze 10, from S to G\n" + text,
    "markdown": lambda text: f"# A maze\n\n```text\n{text}```\nHave fun!\n",
    "underlined title": lambda text: "BMX track\n=========\n" + text,
    "lower case": str.lower,
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
}


@pytest.mark.parametrize("kind", TEXTS)
def test_habits_of_editors_change_nothing(kind):
    text = TEXTS[kind]
    maze = opened(text).maze
    for name, habit in HABITS.items():
        assert opened(habit(text)).maze == maze, name
    for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        assert read(text.encode(codec)).maze == maze, codec


def test_old_code_pages():
    assert read(TEXTS["solid"].encode("cp437")).maze == opened(TEXTS["solid"]).maze
    assert read(("Labyrinthe d’été\n" + TEXTS["text"]).encode("cp1252")).maze == MAZE


def test_a_skipped_title_is_told():
    assert opened("Mine\n" + TEXTS["text"]).notes == [
        "Line 1 is not part of the maze, and is skipped."
    ]


@pytest.mark.parametrize("text", [f" {MAZE.code}\n", f"https://example.org/#/lab?maze={MAZE.code}"])
def test_a_code(text):
    assert (opened(text).maze, opened(text).kind) == (MAZE, "code")


def test_pictures_are_told_by_content():
    heads = [b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"GIF89a", b"BM" + bytes(12) + b"(\0\0\0", b"BMX"]
    assert list(map(picture_kind, heads)) == ["png", "jpeg", "gif", "bmp", None]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"<svg></svg>", "SVG"),
        (b"#\n#\x01#", "Line 2: .*control character"),
        ("┌─┐\n│".encode()[:-1], "Line 2: .*UTF-8"),
        (b"version 1\n0\tmaps/a.map\t4\t4", "scenarios"),
    ],
)
def test_what_is_no_maze(data, message):
    with pytest.raises(FormatError, match=message):
        read(data)


@pytest.mark.parametrize("kind", DATA_FORMATS)
def test_limits_are_exact(kind):
    data = write(MAZE, kind)
    unit, count = ("tiles", 15 * 11) if kind in ("blocks", "map") else ("cells", 7 * 5)
    for name, most in ((unit, count), ("bytes", len(data))):
        assert read(data, DESKTOP._replace(**{name: most}))
        with pytest.raises(FormatError, match="too large"):
            read(data, DESKTOP._replace(**{name: most - 1}))


@pytest.mark.parametrize(
    "text",
    [
        '{"size": [1001, 1000], "passages": []}',
        "type octile\nheight 2002\nwidth 2001\nmap\n",
        "square.1001x1000.backtracker.1",
        "# #" * 3000 + "\n#" * 1000,
    ],
    ids=["json", "map", "code", "ragged blocks"],
)
def test_a_small_file_cannot_claim_much_memory(text):
    tracemalloc.start()
    try:
        with pytest.raises(MazeError, match="too large"):
            read(text.encode(), LAB)
        assert tracemalloc.get_traced_memory()[1] < 900_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("kind", ["text", "unicode", "blocks", "json", "map"])
def test_progress_never_falls(kind):
    shares = list(reading(write(mazeology.generate(100, seed=1), kind)))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1


PIECES = st.sampled_from(
    [*' \n\t+-|#SGX*019,[]{}":.┌─│┼é', "", "\n\n", "null", "1e999", "9" * 5000]
)


@settings(max_examples=300)
@given(
    st.sampled_from(list(TEXTS.values())),
    st.lists(st.tuples(st.integers(0, 700), st.integers(0, 40) | st.just(999), PIECES), max_size=4),
)
def test_damaged_text_raises_only_our_own_errors(text, edits):
    for at, length, piece in edits:
        place = at % (len(text) + 1)
        text = text[:place] + piece + text[place + length :]
    with suppress(MazeError):
        maze = read(text.encode(), LAB).maze
        assert read(write(maze, "binary")).maze == maze


@given(st.binary(max_size=40) | st.lists(PIECES, max_size=12).map("".join).map(str.encode))
def test_noise_raises_only_our_own_errors(data):
    with suppress(MazeError):
        assert read(data, LAB).maze.goals

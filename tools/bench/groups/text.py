"""Reading large text: how soon what is no maze is refused, and how long our own files take."""

import json
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from time import process_time

import mazeology
from mazeology.formats.data import write
from mazeology.formats.reading import read
from tools.bench.bench import Bench
from tools.bench.figure import Figure

WORDS = ("the", "way", "out", "of", "a", "garden", "is", "seldom", "quite", "straight")
SIZES = (20_000_000, 40_000_000, 99_000_000)


def lines(line: Callable[[Random], str], count: int = 5000) -> str:
    chance = Random(1)
    return "".join(line(chance) + "\n" for _ in range(count))


def words(chance: Random, count: int) -> str:
    return " ".join(chance.choices(WORDS, k=count))


def record(chance: Random) -> dict[str, object]:
    return {"id": chance.randrange(10**6), "name": words(chance, 2), "at": [chance.random(), 1, 0]}


def junk() -> Iterator[tuple[str, bytes, bytes]]:
    """The name of each kind of file, how it begins, and what it then repeats."""
    texts = {
        "yes a": "a\n",
        "yes 0": "0\n",
        "yes ab": "ab\n",
        "blank lines": "\n",
        "one line of a letter": "a",
        "one line of words": lines(lambda c: words(c, 9)).replace("\n", " "),
        "one line of numbers": lines(lambda c: str(c.randrange(100))).replace("\n", ","),
        "prose": lines(lambda c: words(c, 14)),
        "prose with emoji": lines(lambda c: words(c, 14) + " 🙂\r"),
        "a number a line": lines(lambda c: str(c.randrange(10**6))),
        "a bit a line": lines(lambda c: c.choice("01")),
        "long lines of bits": lines(lambda c: "".join(c.choices("01", k=4000)), 300),
        "digits": lines(lambda c: "".join(c.choices("0123456789", k=80))),
        "long lines of digits": lines(lambda c: "".join(c.choices("0123456789", k=9000)), 50),
        "CSV of floats": lines(lambda c: ",".join(str(c.random()) for _ in range(9))),
        "CSV of small numbers": lines(
            lambda c: ",".join(str(c.randrange(99)) for _ in range(999)), 99
        ),
        "DNA": lines(lambda c: "".join(c.choices("ACGT", k=2000)), 200),
        "a table in Markdown": lines(lambda c: f"| {c.randrange(99):2} | {c.random():.2f} |"),
        "a table from SQL": lines(lambda c: f"+------+\n| {c.randrange(9999):4} |"),
        "comments": lines(lambda c: f"# {words(c, 5)}\n#\n########"),
        "JSON Lines": lines(lambda c: json.dumps(record(c))),
    }
    for name, text in texts.items():
        yield name, b"", text.encode()
    yield "a JSON list", b"[", lines(lambda c: json.dumps(record(c), indent=1) + ",").encode()
    yield "a JSON object", b'{"all": [', lines(lambda c: json.dumps(record(c)) + ",").encode()
    yield "JSON with other passages", b'{"passages": [], "all": [', b"{},"
    yield "a Tiled map of tags", b'<map width="9" height="9" tilewidth="8">', b"<tile/>"
    yield "a map of words", b"type octile\nheight 5000\nwidth 5000\nmap\n", b"word\n"
    yield "UTF-16", b"\xff\xfe", texts["prose"].encode("utf-16-le")
    yield "random bytes", b"", Random(1).randbytes(1_000_000)


def refusal(data: bytes) -> tuple[float, int]:
    """The seconds that a refusal takes, and the most bytes that are in use, with the file's own."""
    began = process_time()
    with suppress(mazeology.FormatError):
        read(data)
        raise AssertionError("This was read as a maze.")
    seconds = process_time() - began
    tracemalloc.start()
    with suppress(mazeology.FormatError):
        read(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak + len(data)


def measure(bench: Bench) -> Iterator[Figure]:
    for name, head, body in junk():
        costs = {size: refusal(head + body * (size // len(body))) for size in SIZES}
        yield Figure(f"Refusing {name}", max(cost[0] for cost in costs.values()), "s", 3)
        memory = max(peak / size for size, (_, peak) in costs.items())
        yield Figure(f"Refusing {name}: memory against its size", memory, "×", 10)
    header = repr({"descr": "|u1", "fortran_order": False, "shape": (5000, 5000)}).encode()
    array = b"\x93NUMPY\1\0" + len(header).to_bytes(2, "little") + header
    yield Figure(
        "Refusing an array of noise", refusal(array + Random(1).randbytes(5000**2))[0], "s", 3
    )
    maze = mazeology.generate(2000, algorithm="sidewinder", seed=1)
    for kind in ("text", "unicode", "blocks", "csv"):
        data, began = write(maze, kind), process_time()
        read(data)
        yield Figure(f"Reading 2000×2000 as {kind}", process_time() - began, "s")

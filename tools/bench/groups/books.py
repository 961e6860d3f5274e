"""How long a book of 100 pages takes, from the command line and in the Worksheets dialog."""

import re
import subprocess
import sys
from collections.abc import Iterator
from time import perf_counter

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import playing, require

# The ages, and whether every outline and three shapes are mixed. Each book has 80 mazes.
BOOKS = {
    "ages 7 to 14": (7, 14, False),
    "adults": (18, 18, False),
    "ages 7 to 14, all outlines": (7, 14, True),
}


def desktop_seconds(bench: Bench, first: int, last: int, mixed: bool) -> float:
    flags = f"--count 80 --ages {first}-{last} --seed 1 --site https://example.org/mazeology/"
    flags += " --outline all,none --shape square,hex,triangle" * mixed
    command = [sys.executable, "-m", "mazeology", "book", *flags.split()]
    command += ["-o", str(bench.scratch() / "book.pdf")]
    began = perf_counter()
    done = subprocess.run(command, capture_output=True, check=True)
    require(b"on 100 pages" in done.stderr, "a book of 100 pages")
    return perf_counter() - began


def browser_seconds(bench: Bench, first: int, last: int, mixed: bool) -> float:
    """From the last change to the form until all the pages are ready to print."""
    with playing(bench, "#/draw") as player:
        page = player.page
        page.locator("#more").click()
        page.get_by_role("button", name="Worksheets").click()
        page.get_by_text("More choices").click()
        page.get_by_label("Mazes", exact=True).fill("")
        page.get_by_label("Age", exact=True).select_option(str(first))
        page.get_by_label("Rising to").select_option(str(last))
        page.get_by_label("Seed").fill("1")
        page.get_by_label("QR codes").check()
        shapes = page.get_by_label(re.compile("^(Hexagon|Triangle)$")).all()
        for box in [*page.locator("[name=outline]").all(), *shapes] if mixed else []:
            box.check()
        began = perf_counter()
        page.get_by_label("Mazes", exact=True).fill("80")
        page.locator(".printout > svg").nth(99).wait_for(state="attached", timeout=120_000)
        return perf_counter() - began


def measure(bench: Bench) -> Iterator[Figure]:
    for name, book in BOOKS.items():
        yield Figure(f"100 pages, {name}: desktop", desktop_seconds(bench, *book), "s", at_most=15)
        yield Figure(f"100 pages, {name}: browser", browser_seconds(bench, *book), "s", at_most=40)

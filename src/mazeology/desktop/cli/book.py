"""`mazeology book`."""

from typing import Annotated

import typer

from mazeology.desktop.cli.options import examples, one_of, switch
from mazeology.desktop.cli.output import Destination
from mazeology.desktop.cli.terminal import counted, note, wait_for, watch
from mazeology.desktop.outputs import choose_format
from mazeology.maze.errors import OptionError
from mazeology.maze.generators import fresh_seed
from mazeology.maze.shapes import SHAPES

EXAMPLES = examples(
    "book --count 30 --title 'Class 4B' -o mazes.pdf",
    "book --shape hex --per-page 6 --paper letter --no-answers -o hexes.pdf",
)


def command(
    file: Annotated[str, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")],
    count: Annotated[int, typer.Option(metavar="N", help="How many mazes.")] = 12,
    per_page: Annotated[int, typer.Option(metavar="N", help="1, 2, 4 or 6.")] = 2,
    paper: Annotated[str, typer.Option(metavar="NAME", help="a4 or letter.")] = "a4",
    title: Annotated[
        str, typer.Option(metavar="TEXT", help="A heading for each page.", show_default=False)
    ] = "",
    shape: Annotated[
        str, typer.Option(metavar="NAME", help=f"One of {one_of(SHAPES)}.")
    ] = "square",
    algorithm: Annotated[
        str, typer.Option(metavar="NAME", help="As for generate.")
    ] = "backtracker",
    smallest: Annotated[
        int | None, typer.Option(metavar="N", help="The first maze's size: 10 if left out.")
    ] = None,
    largest: Annotated[
        int | None, typer.Option(metavar="N", help="The last maze's size: 30 if left out.")
    ] = None,
    name_line: Annotated[
        bool, switch("--name-line/--no-name-line", "A line for a name and a date.")
    ] = True,
    answers: Annotated[bool, switch("--answers/--no-answers", "Answers at the back.")] = True,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="The same seed gives the same book. Fresh if left out."),
    ] = None,
) -> None:
    """Make a PDF of worksheets, rising in difficulty."""
    from mazeology.printing.book import Book, pages
    from mazeology.printing.book.options import MIN_SIZE

    destination = Destination(file)
    if choose_format(destination.path, None) not in {"pdf", None}:
        raise OptionError("A book is a PDF. Give the file a name that ends in .pdf.")
    destination.admit("pdf")
    # A size that is left out gives way to one that is given.
    if smallest is None:
        smallest = Book.smallest if largest is None else max(MIN_SIZE, min(Book.smallest, largest))
    if largest is None:
        largest = max(Book.largest, smallest)
    book = Book(
        count=count,
        per_page=per_page,
        paper=paper.lower(),
        title=title,
        shape=shape,
        algorithm=algorithm,
        smallest=smallest,
        largest=largest,
        name_line=name_line,
        answers=answers,
        seed=fresh_seed() if seed is None else seed,
    )
    from mazeology.desktop.pdf import book_pdf

    made = watch("Laying out", pages(book))
    destination.write(wait_for("Writing", lambda: book_pdf(made), long=count * largest**2 > 50_000))
    note(f"{counted(count, 'maze')} on {counted(len(made), 'page')}, with --seed {book.seed}.")

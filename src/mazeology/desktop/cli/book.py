"""`mazeology book`."""

from typing import Annotated

import typer

from mazeology.desktop.cli.options import examples
from mazeology.desktop.cli.output import Destination
from mazeology.desktop.cli.terminal import counted, note, watch
from mazeology.desktop.outputs import choose_format
from mazeology.maze.errors import OptionError
from mazeology.maze.generators import fresh_seed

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
        str, typer.Option(metavar="NAME", help="square, hex, triangle or circle.")
    ] = "square",
    algorithm: Annotated[
        str, typer.Option(metavar="NAME", help="As for generate.")
    ] = "backtracker",
    smallest: Annotated[int, typer.Option(metavar="N", help="The first maze's size.")] = 10,
    largest: Annotated[int, typer.Option(metavar="N", help="The last maze's size.")] = 30,
    name_line: Annotated[bool, typer.Option(help="A line for a name and a date.")] = True,
    answers: Annotated[bool, typer.Option(help="Answers at the back.")] = True,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="The same seed gives the same book. Fresh if left out."),
    ] = None,
) -> None:
    """Make a PDF of worksheets, rising in difficulty."""
    from mazeology.formats.book import Book, pages

    destination = Destination(file)
    if choose_format(destination.path, None) not in {"pdf", None}:
        raise OptionError("A book is a PDF. Give the file a name that ends in .pdf.")
    destination.admit("pdf")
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

    sheets = watch("Laying out", pages(book))
    destination.write(book_pdf(sheets))
    note(f"{counted(count, 'maze')} on {counted(len(sheets), 'page')}, with --seed {book.seed}.")

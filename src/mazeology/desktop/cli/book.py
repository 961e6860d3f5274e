"""`mazeology book`."""

from typing import Annotated, Any

import typer

from mazeology.desktop.cli.options import examples, one_of, switch
from mazeology.desktop.cli.output import Destination
from mazeology.desktop.cli.terminal import counted, note, wait_for, watch
from mazeology.desktop.outputs import choose_format
from mazeology.maze.errors import OptionError
from mazeology.maze.shapes import SHAPES

EXAMPLES = examples(
    "book --ages 6 --count 28 --title 'Class 1B' -o class.pdf",
    "book --ages 7-14 --count 80 --outline all,none --paper 6x9in --bound -o book.pdf",
    "book --shape hex --per-page 6 --paper letter --no-answers -o hexes.pdf",
)

_MAZES, _PAGES = "Mazes", "Pages"


def _option(metavar: str, says: str, panel: str) -> Any:
    return typer.Option(metavar=metavar, help=says, rich_help_panel=panel, show_default=False)


def _switch(name: str, says: str) -> Any:
    return switch(f"--{name}/--no-{name}", says, rich_help_panel=_PAGES, show_default=False)


def command(
    file: Annotated[str, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")],
    count: Annotated[
        int | None, _option("N", "How many mazes: 12 if left out, or one for each outline.", _MAZES)
    ] = None,
    ages: Annotated[
        str | None, _option("AGES", "Such as 6, 7-14 or adult. It chooses the sizes.", _MAZES)
    ] = None,
    smallest: Annotated[
        int | None, _option("N", "The first maze's size: 10 if left out.", _MAZES)
    ] = None,
    largest: Annotated[
        int | None, _option("N", "The last maze's size: 30 if left out.", _MAZES)
    ] = None,
    size: Annotated[int | None, _option("N", "One size for every maze.", _MAZES)] = None,
    shape: Annotated[
        list[str] | None, _option("NAMES", f"{one_of(SHAPES)}, or several with commas.", _MAZES)
    ] = None,
    outline: Annotated[
        list[str] | None, _option("NAMES", "Such as heart,star. Also all, and none.", _MAZES)
    ] = None,
    text: Annotated[
        list[str] | None, _option("WORDS", "A word or name to fill, or several.", _MAZES)
    ] = None,
    mask: Annotated[
        list[str] | None, _option("PICTURE", "A silhouette to fill. Repeat it for more.", _MAZES)
    ] = None,
    algorithm: Annotated[str | None, _option("NAME", "As for generate.", _MAZES)] = None,
    seed: Annotated[
        int | None, _option("N", "The same seed gives the same book. Fresh if left out.", _MAZES)
    ] = None,
    per_page: Annotated[
        int | None, _option("N", "1, 2, 4 or 6: 2 if left out, or 1 with --ages.", _PAGES)
    ] = None,
    paper: Annotated[
        str, _option("NAME", "a4, letter, or a trim size such as 6x9in or 148x210mm.", _PAGES)
    ] = "a4",
    title: Annotated[str, _option("TEXT", "For each page, or the title page.", _PAGES)] = "",
    author: Annotated[str, _option("TEXT", "A name for the title page.", _PAGES)] = "",
    site: Annotated[
        str, _option("URL", "The site's address. Each maze gets a QR code that opens it.", _PAGES)
    ] = "",
    bound: Annotated[
        bool, switch("--bound", "Mirrored margins with a gutter.", rich_help_panel=_PAGES)
    ] = False,
    title_page: Annotated[
        bool | None, _switch("title-page", "On for a bound book with a title.")
    ] = None,
    fill: Annotated[
        bool | None, _switch("fill", "Rectangles take the page's shape. On with --ages.")
    ] = None,
    landscape: Annotated[bool | None, _switch("landscape", "Turn the paper.")] = None,
    name_line: Annotated[
        bool | None, _switch("name-line", "A line for a name and a date. On unless bound.")
    ] = None,
    answers: Annotated[bool, _switch("answers", "Answers at the back. On.")] = True,
    codes: Annotated[bool, _switch("codes", "Each maze's code under it. On.")] = True,
) -> None:
    """Make a PDF of worksheets, or a book, rising in difficulty."""
    from mazeology.printing.book import Book, pages
    from mazeology.printing.book.advice import advice
    from mazeology.printing.book.kinds import kinds_in_turn, turns_to_show
    from mazeology.printing.book.options import giving_way, short_seed

    destination = Destination(file)
    if choose_format(destination.path, None) not in {"pdf", None}:
        raise OptionError("A book is a PDF. Give the file a name that ends in .pdf.")
    destination.admit("pdf")
    if size is not None:
        if (smallest, largest) != (None, None):
            raise OptionError("Give --size, or --smallest and --largest, but not both.")
        smallest = largest = size
    smallest, largest = giving_way(smallest, largest)
    masks = None
    if mask:
        from mazeology.desktop.masks import load_mask

        masks = list(map(load_mask, mask))
    if count is None:
        kinds = kinds_in_turn(shape or "square", outline or None, text or None, masks)
        count = max(Book.count, turns_to_show(kinds))
    book = Book(
        count=count,
        per_page=per_page,
        paper=paper,
        title=title,
        shape=shape or "square",
        algorithm=algorithm,
        smallest=smallest,
        largest=largest,
        name_line=name_line,
        answers=answers,
        seed=short_seed() if seed is None else seed,
        ages=ages,
        outline=outline or None,
        text=text or None,
        mask=masks,
        fill=fill,
        landscape=landscape,
        bound=bound,
        title_page=title_page,
        author=author,
        codes=codes,
        site=site,
    )
    from mazeology.desktop.pdf import book_pdf, check_letters

    check_letters(book)
    made = watch("Laying out", pages(book))
    destination.write(wait_for("Writing", lambda: book_pdf(made), long=len(made) > 30))
    note(f"{counted(count, 'maze')} on {counted(len(made), 'page')}, with --seed {book.seed}.")
    for sentence in advice(book, len(made)):
        note(sentence)

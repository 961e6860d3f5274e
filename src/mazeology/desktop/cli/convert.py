"""`mazeology convert`."""

from mazeology.desktop.cli.options import examples
from mazeology.desktop.cli.output import Output, with_output
from mazeology.desktop.cli.source import FromPixel, Legend, Source, ToPixel, open_source, tell_notes
from mazeology.desktop.cli.terminal import note

EXAMPLES = examples(
    "convert picture.png --format unicode",
    "convert photo.jpg -o clean.svg",
    "convert square.40x40.prim.7 --cell 12 --wall 3 -o maze.pdf",
)


@with_output
def command(
    output: Output,
    source: Source,
    legend: Legend = None,
    from_pixel: FromPixel = None,
    to_pixel: ToPixel = None,
) -> None:
    """Write a maze in another format.

    To have its route drawn too, use solve.
    """
    _, opened = open_source(source, legend, output.check, (from_pixel, to_pixel))
    tell_notes(opened)
    output.write(opened.maze)
    if opened.diagonal != "none" and output.format != "map":
        note(f"Only a .map keeps the diagonal rule. Solve this with --diagonal {opened.diagonal}.")

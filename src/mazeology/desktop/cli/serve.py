"""`mazeology serve`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from mazeology.desktop.cli.options import examples
from mazeology.desktop.cli.terminal import note
from mazeology.maze.errors import MazeError

EXAMPLES = examples("serve", "serve --port 0 --cache-size 500")


def command(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. There is no authentication.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8765,
    cache: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to keep solutions, if not in the user's cache."),
    ] = None,
    cache_size: Annotated[
        int, typer.Option(metavar="MB", min=0, help="The most to keep. 0 keeps nothing.")
    ] = 64,
) -> None:
    """Generate and solve over HTTP, for other programs.

    POST /generate takes the flags of generate as JSON. POST /solve takes a maze.
    """
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise MazeError("This needs the extra “serve”: pip install starlette uvicorn")
    from platformdirs import user_cache_path

    from mazeology.desktop.service.cache import Cache
    from mazeology.desktop.service.server import serve

    folder = cache or user_cache_path("mazeology", appauthor=False) / "solutions"
    serve(host, port, Cache(folder, cache_size * 1_000_000), note)

"""Films and heat maps as a view names them, with their bulk in buffers."""

from array import array
from typing import Literal, NotRequired, TypedDict

from mazeology.app.explore import films
from mazeology.app.explore.sources import Source
from mazeology.maze.errors import MazeError
from mazeology.maze.work import Work

RACERS = ["dfs", "bfs", "astar"]
LABELS = {"carve": "Carving", "search": "Searching", "race": "Searching", "heat": "Measuring"}

ShowKind = Literal["carve", "search", "race", "heat"]
BufferId = int


class SearchResult(TypedDict):
    """What a search found. `route` holds its cells, as 32-bit words."""

    route: BufferId
    solved: bool
    gaveUp: bool
    steps: int
    cost: float
    expanded: int


class FilmView(TypedDict):
    """An algorithm's run. `films.py` gives the format of `changes`."""

    algorithm: str
    changes: BufferId
    steps: int
    answer: NotRequired[SearchResult]


class FilmShow(TypedDict):
    """`paints` are those that need a key."""

    kind: Literal["carve", "search", "race"]
    films: list[FilmView]
    paints: list[int]


class HeatShow(TypedDict):
    """A paint for each cell, and the distance that the hottest stands for."""

    kind: Literal["heat"]
    paint: BufferId
    farthest: int


class Buffers:
    """Bytes that a view names by number, and the shell then fetches, once.

    Bytes that take long to make are added as work, and fetching them is a task.
    """

    def __init__(self) -> None:
        self._held: dict[int, bytes | Work[bytes]] = {}
        self._count = 0

    def add(self, content: bytes | Work[bytes]) -> BufferId:
        self._count += 1
        self._held[self._count] = content
        return self._count

    def take(self, number: BufferId) -> bytes | Work[bytes] | None:
        return self._held.pop(number, None)

    def clear(self) -> None:
        self._held.clear()


def preparing(
    source: Source, kind: ShowKind, algorithm: str, rule: str, buffers: Buffers
) -> Work[FilmShow | HeatShow]:
    if kind == "heat":
        paint, farthest = yield from films.heat(source.maze, rule)
        return {"kind": kind, "paint": buffers.add(paint), "farthest": farthest}
    if kind != "carve":
        recorded = yield from films.searches(
            source.maze, RACERS if kind == "race" else [algorithm], rule
        )
    elif source.recipe:
        recorded = yield from films.carving(source.recipe)
    else:
        raise MazeError("This maze was opened from a file, so there is no carving to watch.")
    paints = sorted({paint for film in recorded for paint in film.paints})
    return {"kind": kind, "films": [_film(film, buffers) for film in recorded], "paints": paints}


def _film(film: films.Film, buffers: Buffers) -> FilmView:
    view = FilmView(algorithm=film.algorithm, changes=buffers.add(film.changes), steps=film.steps)
    if (solution := film.solution) is not None:
        view["answer"] = {
            "route": buffers.add(array("I", solution.path).tobytes()),
            "solved": solution.solved,
            "gaveUp": solution.gave_up,
            "steps": solution.steps,
            "cost": solution.cost,
            "expanded": solution.expanded,
        }
    return view

"""The figures for docs/algorithms.md: each generator's grain, and where each search looks."""

from mazeology import Event, Maze, generate, solve
from mazeology.maze.generators import GENERATORS
from mazeology.maze.grid import Cell
from mazeology.maze.search import SEARCHES
from tools.figures.panels import AMBER, GREY, polyline, row, stroke, walls

SIDE = 14


def figures() -> dict[str, str]:
    grains = {name: walls(generate(SIDE, algorithm=name, seed=7), 0.1) for name in GENERATORS}
    square_only = {name: grains.pop(name) for name in GENERATORS if GENERATORS[name].needs_rows}
    maze = generate(SIDE, algorithm="kruskal", seed=7, braid=50)
    return {
        "generators-any.svg": row("The generators for every shape", SIDE, grains, 1000),
        "generators-square.svg": row("The generators for squares", SIDE, square_only, 512),
        "searches.svg": row(
            "Five searches in one braided maze",
            SIDE,
            {name: _searched(maze, name) for name in SEARCHES},
        ),
    }


def _searched(maze: Maze, algorithm: str) -> str:
    """The cells that a search worked on, under the route that it found."""
    heard: list[tuple[Event, Cell]] = []
    solution = solve(maze, algorithm, watcher=lambda event, cell: heard.append((event, cell)))
    worked = sorted({cell for event, cell in heard if event != Event.REACHED})
    tiles = "".join(f"M{cell % SIDE} {cell // SIDE}h1v1h-1z" for cell in worked)
    route = stroke(polyline(map(maze.flat.centre, solution.path)), AMBER, 0.3)
    return f'<path d="{tiles}" fill="{GREY}" fill-opacity="0.25"/>{route}{walls(maze, 0.1)}'

"""`mazeology stats`."""

from mazeology.desktop.cli.options import AsJson, examples
from mazeology.desktop.cli.source import FromPixel, Legend, Source, ToPixel, open_source, tell_notes
from mazeology.desktop.cli.terminal import counted, say, say_json, watch
from mazeology.desktop.places import unit_of
from mazeology.desktop.reports import about
from mazeology.maze.model import Maze
from mazeology.maze.statistics import Statistics, measuring

EXAMPLES = examples("stats hex.20x20.wilson.7.b25", "stats picture.png --json")


def command(
    source: Source,
    as_json: AsJson = False,
    legend: Legend = None,
    from_pixel: FromPixel = None,
    to_pixel: ToPixel = None,
) -> None:
    """Measure a maze: its solution, difficulty, dead ends, junctions and loops.

    Lengths are in straight steps. A decision is a cell of the route where a wrong branch more than
    5 cells deep begins. Wasted steps are those of a simulated person, not of real ones.
    """
    _, opened = open_source(source, legend, pixels=(from_pixel, to_pixel))
    tell_notes(opened)
    maze = opened.maze
    figures = watch("Measuring", measuring(maze))
    if as_json:
        facts = {"code": maze.code, **about(maze), "cells": maze.grid.cells}
        named = ("longest_is_exact", "decisions", "wasted_steps")
        say_json(facts | figures._asdict() | {name: getattr(figures, name) for name in named})
    else:
        say(
            "\n".join(f"{name:<14}{value}" for name, value in _rows(maze, figures).items() if value)
        )


def _rows(maze: Maze, figures: Statistics) -> dict[str, str | None]:
    size, length = "x".join(map(str, maze.grid.size)), figures.solution_length
    bound = "" if figures.longest_is_exact else " or more"
    wasted, unsolved = figures.wasted_steps, "none" if maze.goals else "unknown"
    return {
        "Code": maze.code,
        "Size": f"{maze.grid.whole.shape} {size}, {counted(maze.grid.cells, unit_of(maze))}",
        "Solution": unsolved if length is None else counted(length, "step"),
        "Decisions": None if length is None else f"{figures.decisions:,}",
        "Wasted steps": None if wasted is None else f"{wasted:,.0f} expected, by a model",
        "Dead ends": f"{figures.dead_ends:,}",
        "Junctions": f"{figures.junctions:,}",
        "Loops": f"{figures.loops:,}",
        "Longest path": counted(figures.longest_path, "step") + bound,
    }

"""What Draw, Lab and Cube share of walking by keys."""

from collections.abc import Iterable

from mazeology.maze.grid import Cell


def steps_meant(headings: list[str], moves: dict[str, Cell]) -> list[str]:
    """Two keys held together are one diagonal step if there is one, and otherwise a step each."""
    diagonals = ("-".join(order) for order in (headings, headings[::-1]))
    return next(([heading] for heading in diagonals if heading in moves), headings)


def open_ways(headings: Iterable[str], *, blocked: bool) -> str:
    """Where the keys can go, for those who cannot see it."""
    return f"{'Wall. ' if blocked else ''}Open: {', '.join(headings) or 'none'}."

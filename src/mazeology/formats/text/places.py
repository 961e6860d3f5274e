"""Ends that are given as numbers beside a maze: `start = (1, 0)`, or just two pairs."""

import re
from dataclasses import replace

from mazeology.formats.opened import Opened
from mazeology.formats.tiles import terrain_of

_STARTS = ("start", "entr", "source", "begin")
_GOALS = ("goal", "end", "exit", "finish", "target", "dest")

_ORDERS = {"row, column": -1, "x, y": 1}

Pair = tuple[int, ...]


def named_ends(fields: dict[str, object]) -> dict[str, str]:
    """The fields of a JSON object that give both ends, each as a line of text."""
    names = [name for name in fields if name.lower().startswith(_STARTS + _GOALS)]
    ends = {name: f"{name} {fields[name]}" for name in names}
    return ends if len(_pairs([*ends.values()])[0]) == 2 else {}


def has_places(lines: list[str]) -> bool:
    named, bare, _ = _pairs(lines)
    return len(named) + len(bare) > 1


def with_places(opened: Opened, lines: list[str]) -> Opened:
    """An unmarked maze between the places that these lines give, if they fall on open cells."""
    maze, (width, height) = opened.maze, opened.maze.grid.size
    named, bare, orders = _pairs(lines)
    if not (said := [note for note in opened.notes if note.startswith("No marks")]):
        note = "The ends are taken from the marks, not from the numbers beside the maze."
        return replace(opened, notes=[*opened.notes, note]) if named else opened
    size = bare.pop(0) if bare and sorted(bare[0]) == sorted((width, height)) else None
    is_named, fitting = len(named) == 2, dict[Pair, str]()
    pairs = [named[0], named[1]] if is_named else bare
    if not (pairs or named):
        return opened
    free = terrain_of(maze) if maze.tiles else b"\1" * (width * height)
    # Generators of wall masks put their ends below them as x,y.
    orders = orders or (["x, y"] if not (maze.tiles or is_named or size) else [*_ORDERS])
    for first in (0, 1) if len(pairs) == 2 else ():
        for order in () if fitting else orders:
            places = [[n - first for n in pair[:: _ORDERS[order]]] for pair in pairs]
            if size in (None, (width, height)[:: _ORDERS[order]]) and all(
                0 <= x < width and 0 <= y < height and free[y * width + x] for x, y in places
            ):
                fitting.setdefault(tuple(y * width + x for x, y in places), f"{order} from {first}")
    if not fitting or (len(fitting) > 1 and not is_named):
        doubt = "The skipped numbers may be the ends. If so, give them with --from and --to."
        return replace(opened, notes=[*opened.notes, doubt])
    ((start, goal), order), *others = fitting.items()
    notes = [note for note in opened.notes if note not in said]
    notes.append(f"The two pairs of numbers are taken as the start and the goal, as {order}.")
    for ends, _ in others:
        a, b = (f"{end % width},{end // width}" for end in ends)
        notes.append(f"If they are x, y, give --from {a} --to {b}.")
    return replace(opened, maze=replace(maze, start=start, goals=(goal,)), notes=notes)


def _pairs(lines: list[str]) -> tuple[dict[int, Pair], list[Pair], list[str]]:
    """The pairs that are called start (0) and goal (1), those with no name, and a stated order."""
    named, bare, orders = {}, list[Pair](), list[str]()
    for line in lines[:99]:
        parts = re.findall(r"[a-z]+|\d{1,9}", line[:99].lower().replace(".0", ""))
        words, numbers = [p for p in parts if p.isalpha()], [int(p) for p in parts if p.isdigit()]
        if not words and len(numbers) in (2, 4, 6) and "." not in line:
            bare += zip(numbers[::2], numbers[1::2], strict=True)
        for end, names in enumerate((_STARTS, _GOALS)):
            if len(numbers) == 2 and any(word.startswith(names) for word in words[:2]):
                axis = next((w[:3] for w in words if w[:3] in ("x", "y", "row", "col")), "")
                named[end] = tuple(numbers[:: -1 if axis in ("y", "row") else 1])
                orders = ["x, y"] if axis else orders
    return named, bare, orders

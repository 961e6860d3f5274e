"""Levels, which are JSON files in `levels/`, and their checking."""

import json
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from math import isfinite
from pkgutil import get_data
from typing import Any, Literal, NamedTuple, get_args

from mazeology.light.checkpoint import Checkpoint
from mazeology.light.geometry import HEIGHT, WIDTH, is_convex_clockwise
from mazeology.light.pieces import BANDS, KINDS, Piece, Receiver
from mazeology.light.placing import Pose, fits, posed

COUNT = 12
CHAPTERS = ("Reflection", "Refraction", "Focus")
HINTS = 3
"""A level with a checkpoint has one more, for that."""

Measure = Literal["pieces", "path", "checkpoint"]
MEASURES: tuple[Measure, ...] = get_args(Measure)


class LevelError(ValueError):
    """A level's file is wrong. The message names the file and the place."""


class Level(NamedTuple):
    """`start` and `solution` give a pose to each movable piece that is on the bench.

    A win is elegant if its `measure` is at most `limit`: "pieces" taken from the tray, or the
    mean "path" of the light that is received. With a `checkpoint`, at least `limit` percent of the
    light must pass through that, and `easy` is a solution that wins without doing so.
    """

    title: str
    chapter: str
    idea: str
    teaches: str
    fixed: tuple[Piece, ...]
    movable: dict[str, Piece]
    start: dict[str, Pose]
    par: int
    measure: Measure
    limit: float
    hints: tuple[str, ...]
    solution: dict[str, Pose]
    checkpoint: Checkpoint | None = None
    easy: dict[str, Pose] | None = None

    def is_elegant(self, figure: float) -> bool:
        return figure >= self.limit if self.checkpoint else figure <= self.limit

    def scene(self, poses: Mapping[str, Pose]) -> list[Piece]:
        return [*self.fixed, *(posed(self.movable[name], pose) for name, pose in poses.items())]


@cache
def load(number: int) -> Level:
    """A level, counted from 1."""
    name = f"levels/{number:02}.json"
    return parse((get_data("mazeology.light", name) or b"").decode(), name)


def parse(text: str, name: str) -> Level:
    try:
        return _level(json.loads(text))
    except KeyError as error:
        raise LevelError(f"{name}: {error} is missing.") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise LevelError(f"{name}: {error}") from error


def _need(condition: object, what: str) -> None:
    if not condition:
        raise ValueError(f"{what}.")


def _is_number(value: object, least: float = -2000) -> bool:
    return (
        type(value) in (int, float)
        and isinstance(value, int | float)
        and isfinite(value)
        and least <= value <= 2000
    )


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _is_demand(value: object) -> bool:
    return isinstance(value, dict) and all(
        b in BANDS and _is_number(n, 0) for b, n in value.items()
    )


def _are_numbers(value: object, count: int) -> bool:
    return isinstance(value, list) and len(value) == count and all(map(_is_number, value))


def _is_polygon(value: object) -> bool:
    return (
        isinstance(value, list)
        and all(_are_numbers(corner, 2) for corner in value)
        and is_convex_clockwise(value)
    )


_CHECKS: dict[str, tuple[Any, str]] = {
    "id": (_is_text, "a name"),
    **dict.fromkeys(("x", "y", "angle"), (_is_number, "a number")),
    **dict.fromkeys(("length", "thickness", "width"), (lambda n: _is_number(n, 1), "1 or more")),
    "focal": (lambda n: _is_number(n) and n, "a number other than 0"),
    "total": (lambda n: _is_number(n, 0), "0 or more"),
    "rays": (lambda n: type(n) is int and 1 <= n <= 32, "a whole number from 1 to 32"),
    "bands": (lambda bs: bs and len({*bs} & {*BANDS}) == len(bs), "some of red, green and blue"),
    **dict.fromkeys(("least", "most"), (_is_demand, "a brightness for some of red, green, blue")),
    "corners": (_is_polygon, "the corners of a convex polygon, clockwise"),
}


def _piece(entry: dict[str, Any]) -> Piece:
    values = {name: value for name, value in entry.items() if name not in ("kind", "movable")}
    name = values["id"]
    _need(entry["kind"] in KINDS, f"{name}: the kind must be one of {', '.join(KINDS)}")
    kind = KINDS[entry["kind"]]
    for key in ("x", "y"):
        _need(key in values, f"{name}: {key} is missing")
    for key, value in values.items():
        _need(key in {f.name for f in fields(kind)}, f"{name}: a {kind.kind} has no {key}")
        _need(_CHECKS[key][0](value), f"{name}: {key} must be {_CHECKS[key][1]}")
    if "corners" in values:
        values["corners"] = tuple(map(tuple, values["corners"]))
    if "bands" in values:
        values["bands"] = tuple(values["bands"])
    values.setdefault("angle", 0)
    return kind(**values)


def _checkpoint(entry: dict[str, Any]) -> Checkpoint:
    x, y, radius, bands = entry["x"], entry["y"], entry["radius"], entry.get("bands", BANDS)
    _need(_is_number(radius, 1), "the checkpoint's radius must be 1 or more")
    _need(
        _are_numbers([x, y], 2) and 0 <= x <= WIDTH and 0 <= y <= HEIGHT,
        "the checkpoint must be on the bench",
    )
    are_bands, wanted = _CHECKS["bands"]
    _need(are_bands(bands), f"the checkpoint's bands must be {wanted}")
    _need(_is_text(entry["task"]), "the checkpoint's task must be text")
    return Checkpoint(x, y, radius, tuple(bands), entry["task"])


def _poses(entry: dict[str, Any], what: str) -> dict[str, Pose]:
    for name, pose in entry.items():
        _need(_are_numbers(pose, 3), f"{what} must give {name} an x, a y and an angle")
    return {name: Pose(*pose) for name, pose in entry.items()}


def _level(data: dict[str, Any]) -> Level:
    bench = [(_piece(entry), entry.get("movable", False)) for entry in data["bench"]]
    tray = [_piece({"x": 0, "y": 0} | entry) for entry in data["tray"]]
    pieces = [piece for piece, _ in bench] + tray
    start = {piece.id: Pose(piece.x, piece.y, piece.angle) for piece, is_free in bench if is_free}
    has_checkpoint = data["elegance"]["measure"] == "checkpoint"
    level = Level(
        title=data["title"],
        chapter=data["chapter"],
        idea=data["idea"],
        teaches=data["teaches"],
        fixed=tuple(piece for piece, is_free in bench if not is_free),
        movable={piece.id: piece for piece in pieces if piece.id in start or piece in tray},
        start=start,
        par=data["par"],
        measure=data["elegance"]["measure"],
        limit=data["elegance"]["limit"],
        hints=tuple(data["hints"]),
        solution=_poses(data["solution"], "the solution"),
        checkpoint=_checkpoint(data["elegance"]) if has_checkpoint else None,
        easy=_poses(data["easy"], "the easy solution") if has_checkpoint else None,
    )
    _check(level, pieces)
    return level


def _check(level: Level, pieces: list[Piece]) -> None:
    kinds = {piece.kind for piece in pieces}
    _need(len({piece.id for piece in pieces}) == len(pieces), "two pieces have one id")
    _need(
        {"lamp", "receiver"} <= {p.kind for p in level.scene(level.start)},
        "the bench needs a lamp and a receiver",
    )
    _need(_is_text(level.title) and _is_text(level.idea), "the title and the idea must be text")
    _need(level.chapter in CHAPTERS, f"the chapter must be one of {', '.join(CHAPTERS)}")
    _need(level.teaches in kinds, "teaches must be the kind of one of the level's pieces")
    _need(type(level.par) is int and level.par >= 1, "par must be a whole number from 1")
    _need(level.measure in MEASURES, f"the elegance measure must be one of {', '.join(MEASURES)}")
    _need(
        type(level.limit) in (int, float) and level.limit >= 0,
        "the elegance limit must be 0 or more",
    )
    _need(
        len(level.hints) == HINTS + bool(level.checkpoint) and all(map(_is_text, level.hints)),
        "there must be three hints, and a fourth for a checkpoint",
    )
    for piece in pieces:
        if isinstance(piece, Receiver):
            _need(piece.least or piece.total, f"{piece.id}: a receiver must ask for something")
    _check_poses(level, level.start, "at the start")
    for what, poses in (("the solution", level.solution), ("the easy solution", level.easy)):
        if poses is not None:
            _need(level.start.keys() <= poses.keys(), f"{what} must place each movable piece")
            for name in poses:
                _need(name in level.movable, f"{what} moves {name}, which is not a movable piece")
            _check_poses(level, poses, f"in {what}")


def _check_poses(level: Level, poses: Mapping[str, Pose], where: str) -> None:
    scene = level.scene(poses)
    for piece in scene[len(level.fixed) :]:
        _need(fits(piece, scene), f"{piece.id} is off the bench or on another piece {where}")

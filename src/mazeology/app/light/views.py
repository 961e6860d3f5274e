"""Levels, benches and traces as the shell draws them.

Lengths are pixels of the bench, with y downward, and angles are degrees clockwise.
"""

from collections import Counter
from typing import Literal, NotRequired, TypedDict

from mazeology.app.light.play import Play
from mazeology.app.light.progress import NewRecords
from mazeology.app.light.tutorial import TutorialStep, next_step
from mazeology.light.bench import STARS, TURNS, Bench, Star
from mazeology.light.checkpoint import Checkpoint
from mazeology.light.geometry import HEIGHT, WIDTH, Point
from mazeology.light.level import COUNT, Level, Measure
from mazeology.light.pieces import (
    BANDS,
    REFLECTANCE,
    Band,
    Blade,
    Kind,
    Lamp,
    Lens,
    Piece,
    Receiver,
)
from mazeology.light.placing import fits, posed
from mazeology.light.tracer import Segment

SHARED_CONSTANTS = {
    "WIDTH": WIDTH,
    "HEIGHT": HEIGHT,
    "LEVEL_COUNT": COUNT,
    "BANDS": BANDS,
    "STARS": STARS,
    "TURNS": TURNS,
    "REFLECTANCE": REFLECTANCE,
}

PoseView = tuple[float, float, float]
Channel = Literal[Band, "any"]
"""What a receiver measures: one band, or all of them together."""


class Demand(TypedDict):
    """A receiver wants at least this `amount`, or if it `isLimit`, at most."""

    band: Channel
    isLimit: bool
    amount: float


class PieceView(TypedDict):
    """A piece, with a `name` such as "Convex lens 2". One that begins in the tray has no `pose`.

    `body` is the room that it takes, about its own origin and before it is turned. A lamp's mouth
    and a receiver's opening are at the origin, facing along +x. A mirror or a lens lies along x.
    """

    id: str
    kind: Kind
    name: str
    movable: bool
    pose: PoseView | None
    angle: float
    body: list[Point]
    width: NotRequired[float]
    bands: NotRequired[list[Band]]
    rays: NotRequired[int]
    length: NotRequired[float]
    focal: NotRequired[float]
    demands: NotRequired[list[Demand]]


class CheckpointView(TypedDict):
    x: float
    y: float
    radius: float
    bands: list[Band]
    task: str


class LevelView(TypedDict):
    number: int
    title: str
    chapter: str
    idea: str
    par: int
    measure: Measure
    limit: float
    checkpoint: CheckpointView | None
    debug: bool
    pieces: list[PieceView]


class RayView(TypedDict):
    """One ray in one band. `ray` is counted across the beam.

    `tenths` has its corners as x, y, x, y… in tenths of a pixel. For each segment, `met` has the
    piece at its end, and `percents` its brightness against that at the lamp.
    """

    lamp: str
    band: Band
    ray: int
    tenths: list[int]
    met: list[str | None]
    percents: list[int]


class ReceiverView(TypedDict):
    light: dict[Channel, float]
    lit: bool


class BenchView(TypedDict):
    """`poses` include the piece in the hand, and `fits` says whether that could be put down.

    `elegance` is the present value of the level's measure. An unchanged scene has no `rays`.
    """

    poses: dict[str, PoseView]
    fits: bool
    rays: NotRequired[list[RayView]]
    receivers: dict[str, ReceiverView]
    moves: int
    elegance: int
    isElegant: bool
    hints: list[str]
    hintCount: int
    tutorial: TutorialStep | None
    canUndo: bool
    canRedo: bool
    solved: bool


class Win(NewRecords):
    """`next` is the level that this win opens, or None after the last."""

    stars: list[Star]
    moves: int
    time: int
    elegance: int
    next: int | None


class LightEvents(TypedDict, total=False):
    """What has happened since the last view: a `level` was opened, `refused`, or won."""

    level: LevelView
    refused: bool
    win: Win


class LightView(LightEvents):
    bench: BenchView | None


def _kind_name(piece: Piece) -> str:
    if isinstance(piece, Lens):
        return "Convex lens" if piece.focal > 0 else "Concave lens"
    return piece.kind.title()


def _demands(receiver: Receiver) -> list[Demand]:
    least, most = receiver.least, receiver.most
    demands: list[Demand] = [
        {"band": band, "isLimit": False, "amount": least[band]} for band in BANDS if band in least
    ]
    if receiver.total:
        demands.append({"band": "any", "isLimit": False, "amount": receiver.total})
    demands += [{"band": b, "isLimit": True, "amount": most[b]} for b in BANDS if b in most]
    return demands


def _piece_view(piece: Piece, name: str, level: Level) -> PieceView:
    is_movable = piece.id in level.movable
    is_in_tray = is_movable and piece.id not in level.start
    view: PieceView = {
        "id": piece.id,
        "kind": piece.kind,
        "name": name,
        "movable": is_movable,
        "pose": None if is_in_tray else (piece.x, piece.y, piece.angle),
        "angle": piece.angle,
        "body": list(piece.body()),
    }
    if isinstance(piece, Lamp):
        view |= {"width": piece.width, "bands": list(piece.bands), "rays": piece.rays}
    if isinstance(piece, Receiver):
        view |= {"width": piece.width, "demands": _demands(piece)}
    if isinstance(piece, Blade):
        view["length"] = piece.length
    if isinstance(piece, Lens):
        view["focal"] = piece.focal
    return view


def _checkpoint_view(checkpoint: Checkpoint) -> CheckpointView:
    x, y, radius, bands, task = checkpoint
    return {"x": x, "y": y, "radius": radius, "bands": list(bands), "task": task}


def level_view(number: int, level: Level, *, debug: bool) -> LevelView:
    """All of a level that a player may see, which is neither its solution nor yet its hints."""
    pieces = [*level.fixed, *level.movable.values()]
    totals, seen = Counter(map(_kind_name, pieces)), Counter[str]()
    views = []
    for piece in pieces:
        kind = _kind_name(piece)
        seen[kind] += 1
        name = f"{kind} {seen[kind]}" if totals[kind] > 1 else kind
        views.append(_piece_view(piece, name, level))
    return {
        "number": number,
        "title": level.title,
        "chapter": level.chapter,
        "idea": level.idea,
        "par": level.par,
        "measure": level.measure,
        "limit": level.limit,
        "checkpoint": _checkpoint_view(level.checkpoint) if level.checkpoint else None,
        "debug": debug,
        "pieces": views,
    }


def _receiver_view(light: dict[Band, float], is_lit: bool) -> ReceiverView:
    rounded: dict[Channel, float] = {band: round(n, 3) for band, n in light.items()}
    rounded["any"] = round(sum(light.values()), 3)
    return {"light": rounded, "lit": is_lit}


def bench_view(play: Play, *, solved: bool) -> BenchView:
    """The bench as it is, without its rays."""
    (segments, reading), level, poses, held = play.light(), play.level, play.poses, play.held
    elegance = Bench(poses).elegance(level, segments, reading)
    return {
        "poses": {**poses},
        "fits": not held
        or fits(posed(level.movable[held[0]], held[1]), level.scene(play.bench.poses)),
        "receivers": {
            name: _receiver_view(light, reading.lit[name]) for name, light in reading.light.items()
        },
        "moves": play.bench.moves,
        "elegance": elegance,
        "isElegant": level.is_elegant(elegance),
        "hints": list(level.hints[: play.hints]),
        "hintCount": len(level.hints),
        "tutorial": None if solved else next_step(play),
        "canUndo": bool(play.history.done),
        "canRedo": bool(play.history.undone),
        "solved": solved,
    }


def rays_view(segments: list[Segment]) -> list[RayView]:
    """Each ray in each band, as one line. Whole numbers are far quicker to write than fractions."""
    rays: dict[tuple[str, str, int], RayView] = {}
    at_lamp: dict[str, float] = {}
    for start, (x, y), band, brightness, met, _, lamp, number, _ in segments:
        ray = rays.get((lamp, band, number))
        if ray is None:
            ray = rays[lamp, band, number] = {
                "lamp": lamp,
                "band": band,
                "ray": number,
                "tenths": [round(10 * n) for n in start],
                "met": [],
                "percents": [],
            }
            at_lamp[lamp] = brightness
        ray["tenths"] += int(10 * x + 0.5), int(10 * y + 0.5)
        ray["met"].append(met)
        ray["percents"].append(int(100 * brightness / at_lamp[lamp] + 0.5))
    return list(rays.values())

"""Every level on disk is proved fair by tracing it, and a bad file is refused in plain words."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from importlib.resources import files
from itertools import permutations, product
from pathlib import Path
from random import Random
from typing import Any

import pytest

from mazeology.light.bench import NUDGES, TURNS, Bench, Star
from mazeology.light.checkpoint import Checkpoint
from mazeology.light.geometry import HEIGHT, WIDTH
from mazeology.light.level import CHAPTERS, COUNT, Level, LevelError, load, parse
from mazeology.light.pieces import Lamp, Mirror, Receiver
from mazeology.light.placing import Pose, fits, posed
from mazeology.light.tracer import Reading, Segment, read, trace

Poses = Mapping[str, Pose]

FOLDER = files("mazeology.light") / "levels"
NAMES = sorted(file.name for file in FOLDER.iterdir() if file.name.endswith(".json"))
LEVELS = {name: parse((FOLDER / name).read_text(encoding="utf-8"), name) for name in NAMES}
DIRECTIONS = [(dx, dy) for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy]
MARGIN = 30
MOST_SEGMENTS = 200
ARRANGEMENTS = 300
SEARCH_STEPS = 300

every_level = pytest.mark.parametrize("level", LEVELS.values(), ids=NAMES)
STARRED = {name: level for name, level in LEVELS.items() if level.checkpoint}
every_checkpoint = pytest.mark.parametrize("level", STARRED.values(), ids=[*STARRED])


def shine(level: Level, poses: Poses) -> Reading:
    return light(level, poses)[1]


def light(level: Level, poses: Poses) -> tuple[list[Segment], Reading]:
    scene = level.scene(poses)
    return (segments := trace(scene)), read(scene, segments)


def stars(level: Level, bench: Bench) -> list[Star]:
    return bench.stars(level, *light(level, bench.poses))


def slips(poses: Poses) -> Iterator[Poses]:
    """The poses with one piece 3 px or half a degree off."""
    errors = [(3 * dx, 3 * dy, 0) for dx, dy in DIRECTIONS] + [(0, 0, 0.5), (0, 0, -0.5)]
    for (name, (x, y, angle)), (dx, dy, turn) in product(poses.items(), errors):
        yield {**poses, name: Pose(x + dx, y + dy, angle + turn)}


def test_the_files_are_the_levels_that_the_game_counts() -> None:
    assert [f"{number:02}.json" for number in range(1, COUNT + 1)] == NAMES
    assert [load(number) for number in range(1, COUNT + 1)] == [*LEVELS.values()]


def test_the_chapters_come_in_order_and_no_level_repeats_another() -> None:
    chapters = [level.chapter for level in LEVELS.values()]
    assert chapters == sorted(chapters, key=CHAPTERS.index)
    assert all(chapters.count(chapter) >= 4 for chapter in CHAPTERS)
    words = [text for level in LEVELS.values() for text in (level.title, level.idea, *level.hints)]
    assert len({*words}) == len(words)


@every_level
def test_the_solved_bench_keeps_its_margin_and_is_light_to_trace(level: Level) -> None:
    for piece in [*level.scene(level.start), *level.scene(level.solution)]:
        for x, y in piece.outline:
            assert min(x, y, WIDTH - x, HEIGHT - y) >= MARGIN, piece.id
    assert len(trace(level.scene(level.solution))) <= MOST_SEGMENTS


# Playing the solution


def step_towards(level: Level, bench: Bench, name: str, part: str) -> Bench:
    """One press of a key that brings a piece's x, y or angle nearer to the solution's."""
    gap = getattr(level.solution[name], part) - getattr(bench.poses[name], part)
    if part == "angle":
        gap = (gap + 180) % 360 - 180
    if not gap:
        return bench
    sign = 1 if gap > 0 else -1
    if part == "angle":
        return bench.turn(level, name, sign, "usual" if abs(gap) >= TURNS["usual"] else "fine")
    dx, dy = (sign, 0) if part == "x" else (0, sign)
    return bench.nudge(level, name, dx, dy, "far" if abs(gap) >= NUDGES["far"] else "near")


def steer(level: Level, bench: Bench, name: str) -> Bench:
    """Bring a piece to its place by keys, or as near as they will take it."""
    if name not in bench.poses:
        bench = bench.take_out(level, name)
    seen = set()
    while bench.poses[name] not in seen:
        seen.add(bench.poses[name])
        for part in Pose._fields:
            bench = step_towards(level, bench, name, part)
    return bench


def play(level: Level) -> Bench:
    """The solution played one piece at a time, in the first order that gets there."""
    for order in permutations(level.solution):
        bench = Bench(level.start)
        for name in order:
            bench = steer(level, bench, name)
        if bench.poses == level.solution:
            return bench
    pytest.fail("The keys cannot reach the solution.")


@every_level
def test_the_solution_played_by_keys_earns_every_star(level: Level) -> None:
    assert stars(level, play(level)) == ["finish", "par", "elegance"]


@every_level
def test_neither_goal_is_slack(level: Level) -> None:
    """Par allows a move for each piece at most, and elegance little more than the solution."""
    figure = Bench(level.solution).elegance(level, *light(level, level.solution))
    assert level.par <= len(level.movable)
    assert level.limit >= 75 if level.checkpoint else level.limit <= 1.1 * figure


@every_level
def test_the_solution_forgives_an_unsteady_hand(level: Level) -> None:
    for poses in slips(level.easy or level.solution):
        assert shine(level, poses).wins, poses


# The second puzzle


def test_the_last_six_levels_have_a_checkpoint() -> None:
    assert [*STARRED] == NAMES[6:]


@every_checkpoint
def test_the_easy_solution_wins_with_fewer_pieces_and_far_from_the_third_star(level: Level) -> None:
    easy = play(level._replace(solution=level.easy))
    assert stars(level, easy) == ["finish", "par"]
    assert len(easy.poses) < len(level.solution)
    for poses in slips(easy.poses):
        assert Bench(poses).elegance(level, *light(level, poses)) < level.limit - 20


@every_checkpoint
def test_the_third_star_forgives_an_unsteady_hand(level: Level) -> None:
    for poses in slips(level.solution):
        assert "elegance" in stars(level, Bench(poses)), poses


@every_checkpoint
def test_no_one_piece_of_the_easy_solution_slides_to_the_third_star(level: Level) -> None:
    shifts = [(n * dx, n * dy) for n in (8, 20, 50, 120) for dx, dy in DIRECTIONS]
    for (name, (x, y, angle)), (dx, dy) in product(level.easy.items(), shifts):
        bench = Bench(level.easy | {name: Pose(x + dx, y + dy, angle)})
        assert "elegance" not in stars(level, bench), bench


def test_a_checkpoint_counts_each_ray_of_its_bands_once_and_only_where_it_runs() -> None:
    # Four rays, 10 px apart, go to a mirror and come back the same way.
    segments = trace([Lamp("lamp", 100, 300, 0, width=40, rays=4), Mirror("mirror", 500, 300, 90)])

    def percent(x, y, radius):
        return Checkpoint(x, y, radius, ("green",), "").percent(segments)

    assert [percent(300, 300, 16), percent(300, 300, 6), percent(300, 320, 6)] == [100, 50, 25]
    assert percent(600, 300, 30) == 0


def test_the_star_without_a_win_earns_nothing() -> None:
    level = load(9)
    bench = Bench({"strong": level.solution["strong"]})
    assert bench.elegance(level, *light(level, bench.poses)) == 100
    assert stars(level, bench) == []


# No win for nothing


@every_level
def test_the_untouched_level_does_not_win(level: Level) -> None:
    assert not shine(level, level.start).wins


@every_level
def test_no_piece_arrives_from_the_tray_close_to_winning(level: Level) -> None:
    """Not as it comes, nor turned where it stands, nor moved by up to three long nudges."""
    everything = Bench(level.start)
    for name in [name for name in level.movable if name not in level.start]:
        everything = everything.take_out(level, name)
        assert not shine(level, everything.poses).wins
        x, y, angle = Bench(level.start).take_out(level, name).poses[name]
        turned = [Pose(x, y, angle + turn) for turn in range(0, 360, 15)]
        moved = [Pose(x + n * dx, y + n * dy, angle) for n in (10, 30) for dx, dy in DIRECTIONS]
        for pose in turned + moved:
            assert not shine(level, level.start | {name: pose}).wins, (name, pose)


def anywhere(random: Random) -> Pose:
    return Pose(WIDTH * random.random(), HEIGHT * random.random(), 360 * random.random())


def place(level: Level, poses: Poses, name: str, choose: Callable[[], Pose]) -> Poses:
    """The poses with one piece at the first chosen place where it may stand."""
    scene = level.scene(poses)
    while not fits(posed(level.movable[name], pose := choose()), scene):
        pass
    return {**poses, name: pose}


def arrangement(level: Level, random: Random) -> Poses:
    """A legal bench with some of the tray's pieces on it, one at least."""
    tray = [name for name in level.movable if name not in level.start]
    chosen = [name for name in tray if random.random() < 0.75] or tray[:1]
    poses: Poses = {}
    for name in [*level.start, *chosen]:
        poses = place(level, poses, name, lambda: anywhere(random))
    return poses


@every_level
def test_under_one_in_a_hundred_random_arrangements_win(level: Level) -> None:
    random = Random(1)
    wins = sum(shine(level, arrangement(level, random)).wins for _ in range(ARRANGEMENTS))
    assert wins < ARRANGEMENTS / 100


# What a level teaches


def promise(level: Level, reading: Reading) -> float:
    """How much of the receivers' demands is met, less the light that they must not have."""
    score = 0.0
    for piece in level.fixed:
        if isinstance(piece, Receiver):
            light = reading.light[piece.id]
            score += min(sum(light.values()), piece.total)
            score += sum(min(light[band], least) for band, least in piece.least.items())
            score -= sum(max(0, light[band] - most) for band, most in piece.most.items()) / 4
    return score


def search(level: Level, names: list[str], steps: int, random: Random) -> Iterator[Reading]:
    """Climb with these pieces alone: move one on to a beam or jog it, and keep what is no worse."""
    poses: Poses = {name: pose for name, pose in level.solution.items() if name in names}
    segments, best = trace(level.scene(poses)), float("-inf")
    for _ in range(steps):
        name = random.choice(names)
        if name in poses and random.random() < 0.5:
            reach = 20 * random.random()
            pose = Pose(*(part + reach * random.uniform(-1, 1) for part in poses[name]))
        else:
            segment, share = random.choice(segments), random.random()
            x, y = (a + share * (b - a) for a, b in zip(segment.start, segment.end, strict=True))
            pose = Pose(x, y, 360 * random.random())
        scene = level.scene(tried := {**poses, name: pose})
        if fits(posed(level.movable[name], pose), scene):
            traced = trace(scene)
            yield (reading := read(scene, traced))
            if (score := promise(level, reading)) >= best:
                poses, segments, best = tried, traced, score


@every_level
def test_it_cannot_be_won_without_the_kind_of_piece_that_it_teaches(level: Level) -> None:
    others = [name for name, piece in level.movable.items() if piece.kind != level.teaches]
    rest = {name: pose for name, pose in level.solution.items() if name in others}
    assert rest != level.solution
    assert not shine(level, rest).wins
    if others:
        assert not any(reading.wins for reading in search(level, others, SEARCH_STEPS, Random(1)))


def test_the_search_finds_a_win_that_it_was_not_shown() -> None:
    level = load(9)._replace(solution={})
    assert any(r.wins for r in search(level, [*level.movable], SEARCH_STEPS, Random(1)))


@every_level
def test_the_solution_has_no_idle_piece(level: Level) -> None:
    for name in level.solution:
        rest = {other: pose for other, pose in level.solution.items() if other != name}
        bench = Bench(level.start | rest)
        assert ("elegance" if level.checkpoint else "finish") not in stars(level, bench), name


def test_the_example_in_the_docs_earns_every_star() -> None:
    page = (Path(__file__).parents[2] / "docs/light-levels.md").read_text("utf-8")
    level = parse(page.split("```json")[1].split("```")[0], "the example")
    assert len(stars(level, play(level))) == 3


# Bad files

GOOD = {
    "title": "A corner",
    "chapter": "Reflection",
    "idea": "Mirrors turn light.",
    "teaches": "mirror",
    "bench": [
        {"id": "lamp", "kind": "lamp", "x": 100, "y": 400},
        {"id": "eye", "kind": "receiver", "x": 600, "y": 100, "angle": 90, "total": 2},
        {"id": "glass", "kind": "prism", "x": 200, "y": 200},
        {"id": "lens", "kind": "lens", "x": 400, "y": 200, "movable": True},
    ],
    "tray": [{"id": "mirror", "kind": "mirror"}],
    "par": 1,
    "elegance": {"measure": "pieces", "limit": 1},
    "hints": ["One.", "Two.", "Three."],
    "solution": {"lens": [400, 200, 0], "mirror": [600, 400, 135]},
}
GONE = object()
FAULTS = [
    ("title", GONE, "'title' is missing"),
    ("idea", " ", "the title and the idea must be text"),
    ("chapter", "Diffraction", "the chapter must be one of Reflection"),
    ("teaches", "wall", "teaches must be the kind of one of the level's pieces"),
    ("par", 0, "par must be a whole number from 1"),
    ("par", 1.5, "par must be a whole number from 1"),
    ("elegance.measure", "time", "the elegance measure must be one of pieces, path"),
    ("elegance.limit", -1, "the elegance limit must be 0 or more"),
    ("hints.2", GONE, "there must be three hints"),
    ("hints.0", "", "there must be three hints"),
    ("bench.0", GONE, "the bench needs a lamp and a receiver"),
    ("bench.0.id", "eye", "two pieces have one id"),
    ("bench.0.kind", "laser", "lamp: the kind must be one of"),
    ("bench.0.focal", 100, "lamp: a lamp has no focal"),
    ("bench.0.x", "left", "lamp: x must be a number"),
    ("bench.0.y", float("nan"), "lamp: y must be a number"),
    ("bench.0.rays", 33, "lamp: rays must be a whole number from 1 to 32"),
    ("bench.0.bands", ["pink"], "lamp: bands must be some of red, green and blue"),
    ("bench.1.total", GONE, "eye: a receiver must ask for something"),
    ("bench.1.least", {"red": -1}, "eye: least must be a brightness"),
    ("bench.2.corners", [[0, 0], [0, 9], [9, 0]], "glass: corners must be the corners of a convex"),
    ("bench.3.focal", 0, "lens: focal must be a number other than 0"),
    ("bench.3.x", 200, "lens is off the bench or on another piece at the start"),
    ("tray.0.length", 0, "mirror: length must be 1 or more"),
    ("solution.lens", GONE, "the solution must place each movable piece"),
    ("solution.lamp", [50, 50, 0], "the solution moves lamp, which is not a movable piece"),
    ("solution.mirror.2", "steep", "the solution must give mirror an x, a y and an angle"),
    ("solution.mirror.0", 899, "mirror is off the bench or on another piece in the solution"),
    ("solution.mirror", [600, 400], "the solution must give mirror an x, a y and an angle"),
    ("bench.0.x", GONE, "lamp: x is missing"),
    ("bench.2.corners", 3, "glass: corners must be the corners of a convex"),
]


CHECKPOINT_FAULTS = [
    ("elegance.radius", 0, "the checkpoint's radius must be 1 or more"),
    ("elegance.x", 901, "the checkpoint must be on the bench"),
    ("elegance.bands", ["pink"], "the checkpoint's bands must be some of red"),
    ("elegance.task", "", "the checkpoint's task must be text"),
    ("hints.3", GONE, "there must be three hints, and a fourth for a checkpoint"),
    ("easy", GONE, "'easy' is missing"),
    ("easy.prism.0", 899, "prism is off the bench or on another piece in the easy solution"),
]


def spoiled(path: str, value: object, good: object = GOOD) -> str:
    data: Any = json.loads(json.dumps(good))
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    holder = data
    for key in parents:
        holder = holder[key]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(data)


def test_the_file_that_is_spoiled_below_is_good() -> None:
    level = parse(json.dumps(GOOD), "good.json")
    assert shine(level, level.solution).wins


@pytest.mark.parametrize(("path", "value", "fault"), FAULTS, ids=[path for path, *_ in FAULTS])
def test_a_bad_file_is_named_with_its_fault(path: str, value: object, fault: str) -> None:
    with pytest.raises(LevelError, match=f"^{re.escape(f'bad.json: {fault}')}"):
        parse(spoiled(path, value), "bad.json")


@pytest.mark.parametrize(("path", "value", "fault"), CHECKPOINT_FAULTS)
def test_so_is_a_bad_checkpoint(path: str, value: object, fault: str) -> None:
    good = json.loads((FOLDER / "07.json").read_text(encoding="utf-8"))
    with pytest.raises(LevelError, match=re.escape(fault)):
        parse(spoiled(path, value, good), "bad.json")


@pytest.mark.parametrize("text", ["", "{", "[]", "null", '{"bench": [7]}'])
def test_what_is_no_level_at_all_is_named_too(text: str) -> None:
    with pytest.raises(LevelError, match=r"^bad\.json: \S"):
        parse(text, "bad.json")

"""Walls, ends and routes from pictures."""

from dataclasses import replace
from math import dist
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

import mazeology
from mazeology.formats.photo import Adjustments, Mend, NoMazeError, Photo, PhotoReader, joining
from mazeology.formats.photo.route import MISSING, MOVED, TRACE
from mazeology.formats.planes import Box
from mazeology.maze.work import finish
from tests import illustrations
from tests.photos import as_photo, outcomes, shoot, write

MAZE = mazeology.generate(7, seed=3)
PATH = mazeology.solve(MAZE).path
PITCH = 40


def at(point):
    return tuple(80 + PITCH * n for n in point)


def centre(cell):
    return at(MAZE.grid.centre(cell))


ENDS = centre(PATH[0]), centre(PATH[-1])
DOOR = [at(end) for end in MAZE.grid.door(PATH[5], PATH[6])[:2]]
DOORWAY = at(MAZE.grid.doorway(PATH[5], PATH[6]))


def sheet(*, gaps=True):
    image = Image.new("RGB", (440, 440), "white")
    pen = ImageDraw.Draw(image)
    for start, end, _ in MAZE.walls(gaps=gaps):
        pen.line([at(start), at(end)], "black", 4)
    return image, pen


def reader(image):
    return PhotoReader(Photo(*image.size, *(band.tobytes() for band in image.split())))


def walls_of(image, **adjustments):
    return finish(reader(image).finding_walls(Adjustments(**adjustments)))


def cells_of(route):
    line = route.walls.floor.stroke(route.points, 0)
    assert not line & route.walls.ink
    pixels = ((x, y) for y, left, right in line.runs() for x in range(left, right))
    cells = {MAZE.grid.cell_at((x - 80) / PITCH, (y - 80) / PITCH) for x, y in pixels}
    return cells & set(range(MAZE.grid.cells))


def own_route(walls):
    return finish(joining(walls, walls.start, walls.goal))


@pytest.mark.parametrize(
    ("number", "extras"),
    [(124, ["squared"]), (105, ["arrows", "title"]), (134, ["route"]), (111, ["light walls"])],
)
def test_a_simulated_photo_of_each_shape(number, extras):
    assert outcomes(shoot(number, extras)) == ("right", "right")


def test_the_judge_sees_a_short_cut():
    shot = shoot(0, size=(200, 160))
    assert shot.judge(shot.ends()) == "through a wall"


@pytest.mark.parametrize("light", [False, True])
def test_two_gaps_are_the_ends(light):
    image = sheet()[0]
    walls = walls_of(ImageOps.invert(image) if light else image)
    assert (walls.light_walls, len(walls.gaps)) == (light, 2)
    assert cells_of(own_route(walls)) == set(PATH)
    assert dist(walls.corners[0], at((0, 0))) < 6


def test_a_closed_maze_has_no_ends_until_it_is_marked():
    image, pen = sheet(gaps=False)
    assert walls_of(image).start is None
    pen.circle(ENDS[0], 12, "red")
    pen.circle(ENDS[1], 12, "green")
    walls = walls_of(image)
    assert max(dist(walls.start, ENDS[1]), dist(walls.goal, ENDS[0])) < 3


def test_a_blocked_maze_is_not_solved_round_the_outside():
    image, pen = sheet()
    pen.line(DOOR, "black", 4)
    pen.rectangle((45, 45, 395, 395), None, "black", 4)
    route = finish(joining(walls_of(image), *ENDS))
    assert route.points == ()
    assert ["outside" in doubt.reason for doubt in route.doubts] == [True]


def test_small_breaks_are_no_short_cuts():
    image, pen = sheet()
    for start, end, _ in list(MAZE.walls())[::5]:
        pen.circle(at([(a + b) / 2 for a, b in zip(start, end, strict=True)]), 4, "white")
    route = finish(joining(walls_of(image), *ENDS))
    assert (cells_of(route), route.doubts) == (set(PATH), ())


@pytest.mark.parametrize("spot", ["break", "faint"])
def test_the_spot_on_which_a_route_hangs_is_named(spot):
    image, pen = sheet()
    pen.line(DOOR, "black" if spot == "break" else "#bbb", 4)
    if spot == "break":
        pen.circle(DOORWAY, 4, "white")
    route = finish(joining(walls_of(image), *ENDS))
    assert cells_of(route) == set(PATH)
    assert [dist(doubt.at, DOORWAY) < PITCH * 0.6 for doubt in route.doubts] == [True]


def test_walls_too_faint_to_be_ink_are_known_by_the_loops_they_close():
    image, pen = sheet()
    inner = [wall for wall in MAZE.walls() if all(0 < n < 7 for n in (*wall.start, *wall.end))]
    for start, end, _ in inner[::2]:
        pen.line([at(start), at(end)], "#f0f0f0", 4)
    route = finish(joining(walls_of(image), *ENDS))
    assert (cells_of(route), route.doubts) == (set(PATH), ())


def test_as_faint_lines_that_would_shut_parts_off_are_no_walls():
    image, pen = sheet()
    for a, b in MAZE.passages()[::3]:
        pen.line([at(end) for end in MAZE.grid.door(a, b)[:2]], "#f0f0f0", 4)
    for start, end, _ in list(MAZE.walls())[30:34]:
        pen.line([at(start), at(end)], "white", 6)
    assert finish(joining(walls_of(image), *ENDS)).doubts == ()


def test_a_pinhole_in_a_firm_wall_is_no_way_through():
    image, pen = sheet()
    pen.line(DOOR, "black", 4)
    walls = walls_of(image)
    crack = walls.ink.stroke([centre(PATH[5]), centre(PATH[6])], 1) & walls.ink
    assert finish(joining(replace(walls, faint=crack), *ENDS)).points == ()


def test_an_end_outside_a_wall_is_doubted_sooner_than_one_outside_a_gap():
    walls = walls_of(sheet()[0])
    doubts = [finish(joining(walls, end, ENDS[1])).doubts for end in ((100, 5), (5, 260))]
    assert [[doubt.at for doubt in some] for some in doubts] == [[], [(5, 260)]]


def test_dotted_walls():
    image = Image.new("RGB", (440, 440), "white")
    for start, end, _ in MAZE.walls():
        steps = round(4 * dist(start, end))
        for n in range(steps + 1):
            dot = [a + (b - a) * n / steps for a, b in zip(start, end, strict=True)]
            ImageDraw.Draw(image).circle(at(dot), 2, "black")
    assert cells_of(own_route(walls_of(image))) == set(PATH)


def test_the_pen_and_the_eraser():
    photo = reader(sheet()[0])
    mends = Mend(tuple(DOOR), 2, wall=True), Mend((DOORWAY,), 12, wall=False)
    joined = [
        bool(
            finish(joining(finish(photo.finding_walls(Adjustments(mends=mends[:n]))), *ENDS)).points
        )
        for n in range(3)
    ]
    assert joined == [True, False, True]


def test_a_crop_or_a_focus_chooses_between_two_mazes():
    both = Image.new("RGB", (880, 440))
    for left in (0, 440):
        both.paste(sheet()[0], (left, 0))
    for left in (0, 440):
        for choice in ({"crop": Box(left, 9, left + 440, 440)}, {"focus": (left + 220, 220)}):
            assert dist(walls_of(both, **choice).start, (left + 100, 80)) < 12


def test_the_paper_between_framed_lines_of_text_is_no_maze_of_paths():
    image = Image.new("RGB", (900, 900), "white")
    write(ImageDraw.Draw(image), Random(1), (50, 50, 850, 850), 22, "black")
    ImageDraw.Draw(image).rectangle((30, 30, 870, 870), None, "black", 3)
    with pytest.raises(NoMazeError):
        finish(PhotoReader(as_photo(image)[0]).finding_walls(Adjustments()))


def test_a_drawing_that_hides_a_gap_is_an_end():
    image, pen = sheet()
    pen.ellipse((70, 10, 130, 82), "white", "black", 4)
    assert cells_of(own_route(walls_of(image))) == set(PATH)


def test_a_blank_a_face_and_a_page_of_text_have_no_maze():
    blank, face, text = (Image.new("RGB", (400, 400), "white") for _ in range(3))
    pen = ImageDraw.Draw(face)
    pen.circle((200, 200), 170, None, "black", 4)
    pen.arc((100, 180, 300, 310), 10, 170, "black", 4)
    for x in (140, 260):
        pen.circle((x, 150), 18, "black")
    write(ImageDraw.Draw(text), Random(1), (20, 20, 380, 380), 20, "black")
    for image in (blank, face, text, Image.new("RGB", (1, 1))):
        with pytest.raises(NoMazeError):
            walls_of(image)


def test_a_wall_that_has_vanished_among_faded_ones_is_doubted():
    image, pen = sheet()
    inner = [wall for wall in MAZE.walls() if all(0 < n < 7 for n in (*wall.start, *wall.end))]
    for start, end, _ in inner[::2]:
        pen.line([at(start), at(end)], "#f0f0f0", 4)
    vanished = at((1, 1.1)), at((1, 1.9))
    pen.line(vanished, "white", 8)
    route = finish(joining(walls_of(image), *ENDS))
    assert cells_of(route) != set(PATH)
    assert any(doubt.reason == TRACE for doubt in route.doubts)


def test_a_sketch_whose_strokes_do_not_meet_is_found_whole():
    image = Image.new("RGB", (440, 440), "white")
    for n, (start, end, _) in enumerate(MAZE.walls()):
        first, last = complex(*at(start)), complex(*at(end))
        step = 0 if n % 3 else 11 * (last - first) / abs(last - first)
        ends = [(point.real, point.imag) for point in (first + step, last - step)]
        ImageDraw.Draw(image).line(ends, "black", 3)
    assert cells_of(own_route(walls_of(image))) == set(PATH)


@pytest.mark.parametrize(
    ("colours", "marked"), [(("green", "red"), True), (("blue", "red"), False)]
)
def test_only_green_and_red_marks_outrank_two_gaps(colours, marked):
    image, pen = sheet()
    for cell, colour in zip((17, 31), colours, strict=True):
        pen.circle(centre(cell), 12, colour)
    walls = walls_of(image)
    assert dist(walls.start, centre(17) if marked else ENDS[0]) < PITCH * 0.6


def test_an_end_inside_a_drawing_that_touches_the_walls_finds_its_corridor():
    image, pen = sheet(gaps=False)
    x, y = ENDS[1]
    pen.rectangle((x - 9, y - 9, x + 20, y + 20), None, "black", 4)
    route = finish(joining(walls_of(image), *ENDS))
    assert set(PATH[:-1]) <= cells_of(route)
    assert [doubt.reason for doubt in route.doubts] == [MOVED]


def test_a_long_stretch_of_missing_outer_wall_is_doubted():
    image, pen = sheet()
    pen.rectangle((*at((0.9, -0.2)), *at((3.5, 1.2))), "white")
    assert MISSING in [doubt.reason for doubt in finish(joining(walls_of(image), *ENDS)).doubts]


@pytest.mark.parametrize(
    ("number", "expected"),
    [(72, ("right", "asks")), (52, ("right", "right")), (25, ("right", "right"))],
    ids=["paths with few inlets", "ornaments in a clean maze", "outlined paths"],
)
def test_an_illustration(number, expected):
    assert illustrations.outcomes(number) == expected

import itertools
from collections import defaultdict
from math import asin, atan2, degrees, dist, isfinite, nan, radians, sin

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeology.light.pieces import BANDS, INDEX, Lamp, Lens, Mirror, Prism, Receiver, Wall
from mazeology.light.tracer import MOST_MEETINGS, read, trace

GOES_ON = {"reflected", "totally reflected", "refracted"}


def ray(x, y, angle, band="green"):
    return Lamp("lamp", x, y, angle, width=1, bands=(band,), rays=1)


def bearing(segment):
    (x, y), (to_x, to_y) = segment.start, segment.end
    return degrees(atan2(to_y - y, to_x - x))


def by_ray(segments):
    rays = defaultdict(list)
    for segment in segments:
        rays[segment.lamp, segment.ray, segment.band].append(segment)
    return rays.values()


@pytest.mark.parametrize("angle", [30, 210])
def test_either_face_of_a_mirror_reflects_98_percent(angle):
    _, out = trace([ray(100, 300, 0), Mirror("m", 400, 300, angle)])
    assert (bearing(out), out.brightness, out.outcome) == (pytest.approx(60), 0.98, "escaped")


@pytest.mark.parametrize("band", BANDS)
@pytest.mark.parametrize(("beyond", "outcome"), [(-0.01, "refracted"), (0.01, "totally reflected")])
def test_the_critical_angle(band, beyond, outcome):
    # The ray enters the upright face squarely, and meets the slanted one at the wedge's angle.
    wedge = radians(degrees(asin(1 / INDEX[band])) + beyond)
    corners = ((0, -100), (200 * sin(wedge) / (1 - sin(wedge) ** 2) ** 0.5, 100), (0, 100))
    assert trace([ray(100, 300, 0, band), Prism("p", 400, 300, 0, corners)])[1].outcome == outcome


@pytest.mark.parametrize("band", BANDS)
def test_a_prisms_minimum_deviation(band):
    corners = ((0, -60), (30 * 3**0.5, 30), (-30 * 3**0.5, 30))
    traces = (
        trace([ray(100, 300, 0, band), Prism("p", 400, 300, tenths / 10, corners)])
        for tenths in range(100, 290)
    )
    least = min(bearing(segments[2]) for segments in traces if len(segments) == 3)
    assert least == pytest.approx(2 * degrees(asin(INDEX[band] / 2)) - 60, abs=0.001)


def test_white_light_parts_with_blue_bent_most():
    leaving = trace([Lamp("lamp", 100, 300, 0, rays=1), Prism("p", 400, 300, 20)])[-3:]
    assert [s.band for s in sorted(leaving, key=bearing)] == ["red", "green", "blue"]


@pytest.mark.parametrize("turn", [0, 37, 180, 270])
@pytest.mark.parametrize("focal", [150, -150])
def test_parallel_rays_meet_at_the_focus_or_seem_to_come_from_it(turn, focal):
    def along(distance):
        return 450 + distance * sin(radians(90 - turn)), 300 + distance * sin(radians(turn))

    scene = [
        Lamp("lamp", *along(-200), turn, width=20),
        Lens("lens", 450, 300, 90 + turn, 80, focal),
    ]
    (x, y), leaving = along(focal), [segments[1] for segments in by_ray(trace(scene))]
    for (ax, ay), (bx, by), *_ in leaving:
        miss = abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / dist((ax, ay), (bx, by))
        assert miss < 0.01
    assert len({round(bearing(segment), 3) for segment in leaving}) == 5


@pytest.mark.parametrize("focal", [1e-9, -1e-9, 0])
def test_a_tiny_focal_length_is_clamped(focal):
    scene = [Lamp("lamp", 100, 300, 0, width=70), Lens("lens", 400, 300, 90, 80, focal)]
    assert max(abs(bearing(segment)) for segment in trace(scene)) == pytest.approx(80)


def test_a_receiver_counts_only_what_enters_its_opening():
    def reading(angle, **demand):
        lamp = Lamp("lamp", 100, 300, 0, width=40, bands=("red", "blue"), rays=4)
        scene = [lamp, Receiver("r", 400, 310, angle, width=20, **demand)]
        return read(scene, trace(scene))

    assert reading(180, total=1).light["r"] == {"red": 0.5, "green": 0, "blue": 0.5}
    assert (reading(180, total=1).wins, reading(180, total=1).path) == (True, 300)
    assert reading(180, least={"red": 0.5 + 1e-9}).wins
    for demand in (
        {"total": 1.1},
        {"least": {"green": 0.1}},
        {"total": 0.1, "most": {"blue": 0.4}},
    ):
        assert not reading(180, **demand).wins
    assert not reading(0, total=0.1).wins


def test_no_ray_slips_through_a_corner():
    assert [s.outcome for s in trace([ray(100, 300, 0), Wall("w", 400, 300, 45, 50, 50)])] == [
        "absorbed"
    ]


def test_trapped_rays_stop():
    # The lamp shines in between two facing mirrors, almost square on to them.
    mirrors = [Mirror("a", 400, 250, 0, 600), Mirror("b", 500, 200, 0, 700)]
    segments = trace([ray(710, 300, 266), *mirrors])
    assert (len(segments), segments[-1].outcome) == (MOST_MEETINGS, "exhausted")
    # A lamp's own body is met only at a distance, so one without any width lets a ray shuttle.
    mirrors = [Mirror("a", 99.999, 300, 90), Mirror("b", 300, 300, 90)]
    shuttle = Lamp("lamp", 100, 300, 0, width=-14, bands=("red",), rays=1)
    assert [s.outcome for s in trace([shuttle, *mirrors])] == ["reflected", "reflected", "repeated"]


def test_pieces_that_are_not_finite_are_harmless():
    scene = [ray(100, 300, 0), Mirror("m", nan, 300, 45), Lens("l", 400, 300, 90, 80, nan)]
    assert all(isfinite(sum(s.start + s.end)) for s in trace(scene))


# A coarse grid of places and angles makes overlaps, corner hits, grazing rays and facing mirrors.
xs, ys = st.sampled_from(range(300, 620, 40)), st.sampled_from(range(220, 400, 40))
angles = st.sampled_from([0, 1e-9, 45, 90, 135, 180, 270]) | st.floats(0, 360)
names = st.uuids().map(str)
optics = st.one_of(
    st.builds(Mirror, names, xs, ys, angles, st.sampled_from([80, 400])),
    st.builds(Lens, names, xs, ys, angles, st.just(80), st.sampled_from([-150, 1, 40, 150])),
    st.builds(Prism, names, xs, ys, angles),
    st.builds(Prism, names, xs, ys, angles, st.just(((40, -40), (40, 40), (-40, 40), (-40, -40)))),
)
lamps = st.builds(Lamp, names, xs, ys, angles)
walls = st.builds(Wall, names, xs, ys, angles)


@given(lamps, st.lists(optics | walls | lamps, max_size=9), st.randoms())
def test_every_ray_is_an_unbroken_chain_that_never_brightens_and_ends(lamp, others, random):
    scene = [lamp, *others]
    segments = trace(scene)
    assert trace(random.sample(scene, len(scene))) == segments
    assert segments
    for chain in by_ray(segments):
        assert len(chain) <= MOST_MEETINGS
        assert chain[-1].outcome not in GOES_ON
        for before, after in itertools.pairwise(chain):
            assert (after.start, before.outcome in GOES_ON) == (before.end, True)
            assert after.brightness <= before.brightness
            assert after.met is None or after.end != after.start


@given(st.floats(-12, 12), st.floats(20, 160), st.floats(0, 120), st.sampled_from(BANDS))
def test_light_sent_back_retraces_its_path(tilt, mirror, prism, band):
    optics = [
        Lens("l", 200, 310, 80),
        Prism("p", 330, 300, prism),
        Mirror("m", 520, 380, mirror, 200),
    ]
    there = trace([ray(60, 300, tilt, band), *optics])
    last = there[-1]
    (x, y), (to_x, to_y) = last.start, last.end
    # The returning lamp stands just short of where the ray ended, and clear of the optics.
    if last.outcome == "escaped":
        back = trace(
            [
                ray(to_x + (x - to_x) / 1e3, to_y + (y - to_y) / 1e3, bearing(last) + 180, band),
                *optics,
            ]
        )
        corners = [value for segment in there[:0:-1] for value in segment.start]
        assert [value for s in back[: len(there) - 1] for value in s.end] == pytest.approx(
            corners, abs=1e-4
        )
    else:
        assert last.met == "lamp"

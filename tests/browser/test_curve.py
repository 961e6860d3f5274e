"""The ink on the board. The curve itself is tested in web/tests/curve.test.ts."""

import re
from itertools import pairwise
from random import Random

import pytest

from tests.browser.bare_board import bare_board


@pytest.fixture
def player(visit):
    return bare_board(visit)


def flat(points):
    return [round(value, 3) for point in points for value in (point.real, point.imag)]


def scribble(count):
    chance = Random(1)
    return [complex(chance.randrange(800), chance.randrange(800)) / 100 for _ in range(count)]


def curves(player, points):
    """The Béziers that these points are drawn as, with each point a complex number."""
    player.page.evaluate("(points) => dry(points)", flat(points))
    found = []
    for data in player.ink():
        values = [float(value) for value in re.findall(r"[-\d.]+", data)]
        controls = list(map(complex, values[::2], values[1::2]))
        found += [controls[n : n + 4] for n in range(0, len(controls) - 1, 3)]
    return found


def trace(curve):
    a, b, c, d = curve
    shares = [(n / 16, 1 - n / 16) for n in range(17)]
    return [s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d for t, s in shares]


def test_it_has_no_kink_even_between_chunks(player):
    found = curves(player, scribble(300))
    assert len(player.ink()) == 3
    for before, after in pairwise(found):
        arriving, leaving = before[3] - before[2], after[1] - after[0]
        assert abs(arriving / abs(arriving) - leaving / abs(leaving)) * abs(leaving) < 1e-3


def test_equal_points_in_a_row_count_once(player):
    found = curves(player, [1 + 1j, 1 + 1j, 2 + 2j, 2 + 2j, 2 + 2j, 3 + 1j, 3 + 1j])
    assert [(curve[0], curve[3]) for curve in found] == [(1 + 1j, 2 + 2j), (2 + 2j, 3 + 1j)]


def test_one_point_is_a_dot(player):
    player.page.evaluate("dry([2.5, 2.5, 2.5, 2.5])")
    assert player.ink() == ["M2.5 2.5h0.001"]
    assert player.page.evaluate("paint(40)([2.5, 2.5])")


def test_growing_and_rewinding_give_the_same_curve_as_drawing_at_once(player):
    zigzag = [complex((n + 1) // 4 + (n + 2) // 4, n // 4 + (n - 1) // 4) for n in range(400)]
    for points in (scribble(400), zigzag):
        curves(player, points)
        whole = player.ink()
        player.page.evaluate(
            """(points) => { for (let n = 0; n < points.length / 2; n++) {
              dry([9, 9, 9, 9, 3, 4], n);
              dry(points.slice(2 * n, 2 * n + 2), n);
            } }""",
            flat(points),
        )
        assert player.ink() == whole


def test_wet_ink_does_not_move_as_it_dries(player):
    player.page.evaluate(
        """() => {
          const move = { do: "move", points: [4, 3, 5, 1] };
          board.ink.add({ do: "down", x: 1, y: 1 });
          board.ink.add({ do: "move", points: [2, 3, 3, 1] });
          board.ink.add(move);
          window.drying = [() => dry([1, 1, 2, 3, 3, 1], 0, "on-track", [move]),
            () => dry(move.points, 3)];
        }"""
    )
    wet = player.ink()
    for _ in range(2):
        player.page.evaluate("drying.shift()()")
        assert player.ink() == wet


def test_extending_a_long_line_touches_only_its_end(player):
    touched = player.page.evaluate(
        """(points) => {
          dry(points);
          const observer = new MutationObserver(() => {});
          observer.observe(board.element, { subtree: true, attributeFilter: ["d"] });
          dry([1, 1], points.length / 2);
          return observer.takeRecords().length;
        }""",
        flat(scribble(5000)),
    )
    assert touched == 1


def test_a_canvas_gets_the_same_curve(player):
    found = curves(player, [1.5 + 1.5j, 4.5 + 1.5j, 4.5 + 4.5j, 1.5 + 4.5j])
    on_curve = trace(found[1])[8]
    probes = [[on_curve.real, on_curve.imag + 0.3], [4.5, 3.3]]
    assert player.page.evaluate("(probes) => probes.map(paint(60))", probes) == [True, False]


def test_a_notes_dots_keep_their_spacing_between_chunks(player):
    player.page.evaluate("(p) => dry(p, 0, 'note')", flat(n / 50 + 2.5j for n in range(300)))
    offsets = player.page.eval_on_selector_all(
        "#ink path", "(paths) => paths.map((p) => parseFloat(getComputedStyle(p).strokeDashoffset))"
    )
    assert offsets == pytest.approx([0, 128 / 50, 256 / 50])

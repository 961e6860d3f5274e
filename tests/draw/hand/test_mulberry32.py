import pytest

from mazeology.draw.hand.mulberry32 import mulberry32


@pytest.mark.parametrize(
    ("seed", "expected"),
    [(0, [1144304738, 1416247, 958946056]), (42, [2581720956, 1925393290])],
)
def test_known_streams(seed, expected):
    random = mulberry32(seed)
    assert [random() * 2**32 for _ in expected] == expected


def test_the_state_wraps_at_32_bits():
    assert mulberry32(2**32 + 42)() * 2**32 == 2581720956

import pytest

import mazeology
from mazeology.infinite.positions import read_coordinate


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (" 007 ", 7),
        ("1e100", 10**100),
        ("1.250E+3", 1250),
        ("10^23", 10**23),
        ("0e99999", 0),
        *[(f"9{gap}007{gap}000", 9_007_000) for gap in ",.'_ \u202f"],
        ("9" * 1000, 10**1000 - 1),
    ],
    ids=lambda value: str(value)[:12],
)
def test_coordinates_are_exact(text, value):
    assert read_coordinate(text) == value


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("-1", "negative"),
        *[
            (text, "whole number")
            for text in ("1.5", "0.001", "1,00", "1,000.000", "1.25e1", "1e-3", "٣")
        ],
        *[(text, "1,000 digits") for text in ("1e1000", "1" * 9000, "1e" + "9" * 9000)],
    ],
    ids=lambda value: value[:12],
)
def test_anything_else_is_refused_with_the_reason(text, reason):
    with pytest.raises(mazeology.OptionError, match=reason):
        read_coordinate(text)

import pytest

from tools.bench.figure import Figure


@pytest.mark.parametrize(
    ("figure", "row"),
    [
        (Figure("Size", 5.6, "MB", at_most=5.6), ("Size", "5.6 MB", "5.6 MB or less", "yes")),
        (Figure("Start", 0.5123, "×", at_most=0.5), ("Start", "0.512×", "0.5× or less", "NO")),
        (Figure("Score", 94, at_least=95), ("Score", "94", "95 or more", "NO")),
        (Figure("Wait", 1234.6, "ms"), ("Wait", "1,235 ms", "", "")),
    ],
)
def test_a_figure_is_held_against_its_reach(figure, row):
    assert figure.row() == row

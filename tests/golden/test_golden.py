"""The golden cases in this Python. in_pyodide.py runs the same ones in the browser's."""

import pytest

from tests.golden.evaluate import evaluate
from tests.golden.verdict import CASES, assert_golden


@pytest.mark.parametrize("label", CASES)
def test_case(label):
    assert_golden(label, evaluate(CASES[label]))

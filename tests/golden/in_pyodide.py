"""The golden cases in Pyodide, on the zips that ship. Plain `pytest` leaves this file out."""

import json
from pathlib import Path

import pytest

from tests.golden.verdict import CASES, assert_golden
from tools.runtime.node import run_in_pyodide
from tools.runtime.pack import pack
from tools.runtime.wheel import wheel


@pytest.fixture(scope="module")
def outcomes():
    packed = pack(wheel())
    script = Path(__file__).resolve().with_name("evaluate.py")
    zips = [packed / "stdlib.zip", packed / "mazeology.zip"]
    return json.loads(run_in_pyodide("run the golden cases", zips, script))


@pytest.mark.parametrize("label", CASES)
def test_case(label, outcomes):
    assert "error" not in outcomes[label], outcomes[label]["error"]
    assert_golden(label, outcomes[label]["result"])

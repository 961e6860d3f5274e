"""The golden cases, and how a result is held against one."""

import hashlib
import json
from pathlib import Path

from tests.golden.evaluate import cases

CASES = cases(Path(__file__).parent)


def assert_golden(label: str, result: str) -> None:
    """A case gives its result in full as `expected`, or the `sha256` of a long one."""
    case = CASES[label]
    if "expected" in case:
        assert json.loads(result) == case["expected"], f"The result is {result}"
    else:
        digest = hashlib.sha256(result.encode()).hexdigest()
        assert digest == case.get("sha256"), f"The sha256 is {digest}, of {result[:200]}"

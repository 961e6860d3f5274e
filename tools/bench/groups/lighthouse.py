"""Lighthouse's four scores for a first visit, with its default settings: a slow phone."""

import json
import os
import shutil
from collections.abc import Iterator
from statistics import median
from typing import Any
from unittest.mock import patch

from tools.bench.bench import Bench
from tools.bench.figure import Figure
from tools.bench.player import require
from tools.chromium import NAMES
from tools.project import NODE_MODULES, run

RUNS = 3
LEAST = {"performance": 95, "accessibility": 100, "best-practices": 100, "seo": 100}


def audit(url: str) -> dict[str, Any]:
    """The categories of one report, made in a browser of Lighthouse's own."""
    output = run(
        "run Lighthouse",
        "node",
        NODE_MODULES / "lighthouse" / "cli" / "index.js",
        url,
        "--quiet",
        "--output=json",
        "--no-enable-error-reporting",
        f"--only-categories={','.join(LEAST)}",
        # Playwright too runs Chromium without its sandbox, which containers cannot give it.
        "--chrome-flags=--headless=new --no-sandbox",
    )
    return dict(json.loads(output)["categories"])


def measure(bench: Bench) -> Iterator[Figure]:
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    with patch.dict(os.environ, CHROME_PATH=on_path or bench.browser.browser_type.executable_path):
        reports = [audit(bench.server.url) for _ in range(RUNS)]
    for category, least in LEAST.items():
        scores = [report[category]["score"] for report in reports]
        require(None not in scores, f"a score for {category}")
        name = f"Lighthouse, mobile: {reports[0][category]['title']}"
        yield Figure(name, round(100 * median(scores)), at_least=least)

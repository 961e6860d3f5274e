"""`build.py test`: every check, in parts that can be run alone."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.project import NODE_MODULES, PYTHON, ROOT, VENV_BIN, WEB, BuildError, choose, say

Step = tuple[str, list[str | Path]]


def pytest(*arguments: str) -> list[str | Path]:
    return [PYTHON, "-m", "pytest", "--quiet", *arguments]


def lint() -> Iterator[Step]:
    yield "ruff check", [PYTHON, "-m", "ruff", "check", "--quiet"]
    yield "ruff format", [PYTHON, "-m", "ruff", "format", "--check", "--quiet"]
    biome = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
    yield "Biome", ["node", biome, "check", "--error-on-warnings"]
    stylesheets = sorted([*WEB.glob("styles/*.css"), *WEB.glob("src/**/*.css")])
    projects = [WEB / "tsconfig.json", WEB / "tsconfig.workers.json"]
    compat = WEB / "scripts" / "compat" / "check.mjs"
    yield "the oldest browsers", ["node", compat, *stylesheets, *projects]
    yield "import-linter", [VENV_BIN / "lint-imports", "--no-logo"]
    # Its makers publish it on neither PyPI nor npm, so it cannot be locked with the rest.
    if actionlint := shutil.which("actionlint"):
        yield "actionlint", [actionlint, *sorted((ROOT / ".github" / "workflows").glob("*.yml"))]
    else:
        say("\nSkipping actionlint, which is not on PATH.")


def types() -> Iterator[Step]:
    yield "the generated boundary", [PYTHON, "-m", "tools.boundary", "--check"]
    yield "mypy", [PYTHON, "-m", "mypy"]
    tsc = NODE_MODULES / "typescript" / "bin" / "tsc"
    for project in ("tsconfig.json", "tsconfig.workers.json", "tsconfig.scripts.json"):
        yield f"tsc, {project}", ["node", tsc, "--project", WEB / project]


def core() -> Iterator[Step]:
    yield "core tests", pytest("--numprocesses=2")


def shell() -> Iterator[Step]:
    yield "the shell's unit tests", ["node", WEB / "scripts" / "unit.mjs"]


def golden() -> Iterator[Step]:
    yield "golden cases in Pyodide", pytest("tests/golden/in_pyodide.py")


def wheel() -> Iterator[Step]:
    yield "the wheel, installed", pytest("tests/wheel")


def browser() -> Iterator[Step]:
    yield "browser tests", pytest("--numprocesses=2", "--dist=worksteal", "tests/browser")


PARTS: dict[str, Callable[[], Iterator[Step]]] = {
    part.__name__: part for part in (lint, types, core, shell, golden, wheel, browser)
}


def check(wanted: list[str]) -> None:
    """Run these parts, or all. One failure does not stop the rest."""
    environment = os.environ | {"PYTHONUTF8": "1"}
    failed = []
    started = time.monotonic()
    for part in choose(wanted, list(PARTS), "part"):
        for name, command in PARTS[part]():
            say(f"\n== {name}")
            if subprocess.call(command, cwd=ROOT, env=environment):
                failed.append(name)
    if failed:
        raise BuildError(f"\nFailed: {'; '.join(failed)}.")
    say(f"\nPassed, in {time.monotonic() - started:.0f} s.")

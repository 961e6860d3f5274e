"""Running Python in Pyodide, under Node."""

from pathlib import Path

from tools.project import NODE_MODULES, ROOT, WEB, run

PYODIDE = NODE_MODULES / "pyodide"
STOCK_STDLIB = PYODIDE / "python_stdlib.zip"
LAUNCHER = WEB / "scripts" / "pyodide.mjs"


def run_in_pyodide(
    task: str, zips: list[Path], script: Path, *arguments: str | Path, optimize: bool = False
) -> str:
    """Run a script, and return its output. `optimize` drops docstrings and asserts, as -OO does.

    The first of `zips` is the standard library; the rest, zips or folders, go on the import path.
    Every path must lie within the checkout, which is all that Pyodide sees.
    """

    def inside(part: str | Path) -> str:
        return part.relative_to(ROOT).as_posix() if isinstance(part, Path) else part

    path = ":".join(map(inside, zips[1:]))
    command = map(inside, (script, *arguments))
    return run(task, "node", LAUNCHER, zips[0], path, "2" if optimize else "0", *command)

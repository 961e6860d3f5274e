"""The standard library and the package, as the two zips of bytecode that the worker loads."""

from pathlib import Path

from tools.cache import cached
from tools.project import NODE_MODULES, PACKAGE, ROOT, TOOLS, WEB, run

PYODIDE = NODE_MODULES / "pyodide"
COMPILER = TOOLS / "runtime" / "compiler.py"
LAUNCHER = WEB / "scripts" / "pyodide.mjs"


def run_in_pyodide(task: str, zips: list[Path], script: Path, *arguments: str | Path) -> str:
    """Run a script in Pyodide under Node, and return its output.

    The first of `zips` is the standard library; the rest go on the import path. Every path must
    lie within the checkout, which is all that Pyodide sees.
    """

    def inside(part: str | Path) -> str:
        return part.relative_to(ROOT).as_posix() if isinstance(part, Path) else part

    path = ":".join(map(inside, zips[1:]))
    return run(task, "node", LAUNCHER, zips[0], path, *map(inside, (script, *arguments)))


def whole_stdlib() -> Path:
    """All of the standard library as bytecode, which also makes later steps start quickly."""

    def make(folder: Path) -> None:
        source = PYODIDE / "python_stdlib.zip"
        run_in_pyodide("compile the standard library", [source], COMPILER, "stdlib", folder)

    inputs = [PYODIDE / "package.json", COMPILER, LAUNCHER]
    return cached("stdlib", inputs, make, doing="Compiled the standard library") / "stdlib.zip"


def pack() -> Path:
    """A folder with `mazeology.zip`, and `stdlib.zip` cut down to what that imports."""
    stdlib = whole_stdlib()

    def make(folder: Path) -> None:
        run_in_pyodide("pack the package", [stdlib], COMPILER, "package", folder, PACKAGE)

    inputs = [PYODIDE / "package.json", TOOLS / "runtime", LAUNCHER, PACKAGE]
    return cached("runtime", inputs, make, doing="Packed the Python package")

"""The wheel in Pyodide as its makers ship it, fetched by micropip from a server on loopback."""

import json
import sys
from pathlib import Path

import mazeology
from tools.cache import cached
from tools.project import run
from tools.runtime.pack import PYODIDE, run_in_pyodide
from tools.server import PagesServer

HERE = Path(__file__).resolve()


def micropip():
    """A folder with the micropip that this Pyodide names. Its npm package holds no wheels."""
    lock = PYODIDE / "pyodide-lock.json"
    version = json.loads(lock.read_text("utf-8"))["packages"]["micropip"]["version"]

    def make(folder):
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "install"]
        flags = ["--no-deps", "--no-compile", "--ignore-requires-python", "--target", folder]
        run("get micropip", *pip, *flags, f"micropip=={version}")

    return cached("micropip", [lock], make, doing="Got micropip")


def test_micropip_installs_it_and_it_gives_the_same_maze(built_wheel):
    zips = [PYODIDE / "python_stdlib.zip", micropip()]
    with PagesServer(built_wheel.parent, "/mazeology/").running() as server:
        script, address = HERE.with_name("with_micropip.py"), server.url + built_wheel.name
        there = json.loads(run_in_pyodide("install the wheel", zips, script, address))
    maze = mazeology.generate((25, 25), seed=7)
    assert "/site-packages/mazeology/" in there.pop("file")
    assert there == {
        "path": mazeology.solve(maze).path,
        "text": str(maze),
        "svg": mazeology.dumps(maze, "svg").decode(),
    }

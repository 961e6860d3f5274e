"""The wheel in Pyodide as its makers ship it, fetched by micropip from a server on loopback."""

import json
from pathlib import Path

import mazeology
from tools.environment import PYODIDE_TOOLS
from tools.runtime.node import PYODIDE, STOCK_STDLIB, run_in_pyodide
from tools.server import PagesServer

HERE = Path(__file__).resolve()


def test_the_locked_micropip_is_the_one_that_this_pyodide_names():
    packages = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["packages"]
    assert (PYODIDE_TOOLS / f"micropip-{packages['micropip']['version']}.dist-info").is_dir()


def test_micropip_installs_it_and_it_gives_the_same_maze(built_wheel):
    zips = [STOCK_STDLIB, PYODIDE_TOOLS]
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

"""The zips that the site runs are made of the wheel, and hold no more than it needs."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tools.project import CACHE, BuildError
from tools.runtime.node import run_in_pyodide
from tools.runtime.pack import pack
from tools.runtime.zips import module_name, read_zip, write_zip

PROBE = "mazeology/probe.py"


@pytest.fixture
def scratch():
    """A folder that Pyodide can see."""
    with TemporaryDirectory(dir=CACHE) as folder:
        yield Path(folder)


def pack_with(source, built_wheel, scratch):
    """Pack a wheel that has a module which the checkout lacks."""
    files = {name: data for name, data in read_zip(built_wheel).items() if ".dist-info/" in name}
    wheel = scratch / built_wheel.name
    write_zip(wheel, files | {"mazeology/__init__.py": b"", PROBE: source})
    return pack(wheel)


def test_the_package_is_the_wheel_as_bytecode_less_the_desktop(built_wheel):
    shipped = read_zip(pack(built_wheel) / "mazeology.zip")
    left_out = ("mazeology/desktop/", "mazeology/__main__.py", "mazeology/py.typed", "mazeology-")
    wanted = {name for name in read_zip(built_wheel) if not name.startswith(left_out)}
    assert set(shipped) == {f"{name}c" if name.endswith(".py") else name for name in wanted}


def test_neither_the_tools_nor_what_only_they_need_is_shipped(built_wheel):
    shipped = read_zip(pack(built_wheel) / "stdlib.zip")
    packages = {module_name(name).partition(".")[0] for name in shipped}
    assert {"json", "random"} <= packages
    heavy = {"calendar", "logging", "pathlib", "shutil", "tempfile", "threading", "zipfile"}
    assert not packages & {"micropip", "pyodide_build", *heavy}


def test_a_late_import_ships_and_annotations_outlast_docstrings(built_wheel, scratch):
    source = b"def half(n: int):\n 'Halves.'\n import fractions\n return fractions.Fraction(n, 2)"
    packed = pack_with(source, built_wheel, scratch)
    script = scratch / "script.py"
    script.write_text(
        "from mazeology.probe import half as f\nprint(f(1), f.__doc__, f.__annotations__)"
    )
    zips = [packed / "stdlib.zip", packed / "mazeology.zip"]
    assert run_in_pyodide("call it", zips, script) == "1/2 None {'n': <class 'int'>}\n"


def test_an_import_of_a_replaced_module_stops_the_build(built_wheel, scratch):
    with pytest.raises(BuildError, match="imports asyncio"):
        pack_with(b"def wait():\n import asyncio", built_wheel, scratch)

"""The wheel, away from the checkout and from Node."""

import json
import os
import subprocess
import sys
from zipfile import ZipFile

from tools.cache import files_in
from tools.project import PACKAGE, run


def test_it_holds_all_of_the_package_and_nothing_else(built_wheel):
    packed = {name for name in ZipFile(built_wheel).namelist() if ".dist-info/" not in name}
    assert packed == {file.relative_to(PACKAGE.parent).as_posix() for file in files_in(PACKAGE)}
    assert "mazeology/py.typed" in packed


def test_the_installed_command_works(built_wheel, tmp_path):
    home = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "install"]
    run("install the wheel", *pip, "--no-index", "--no-deps", "--target", home, built_wheel)
    environment = os.environ | {"PYTHONPATH": str(home), "PATH": ""}

    def output(*command):
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    found = output(sys.executable, "-c", "import mazeology; print(mazeology.__file__)")
    assert found.startswith(str(home))
    command = home / "bin" / "mazeology"
    assert output(command, "--version").split() == built_wheel.name.split("-")[:2]
    output(command, "generate", "--size", "25x25", "--seed", "7", "-o", "maze.png")
    assert json.loads(output(command, "solve", "maze.png", "--json"))["solved"]
    output(command, "book", "--count", "2", "--title", "Łódź", "-o", "book.pdf")
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")

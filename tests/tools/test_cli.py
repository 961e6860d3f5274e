import subprocess
import sys

import pytest

from tools import environment
from tools.cli import parse
from tools.project import ROOT, BuildError, choose


def test_building_is_the_default_and_an_address_gains_its_slash():
    options = parse(["--base-url", "https://example.org/mazes"])
    assert (options.command, options.base_url) == ("build", "https://example.org/mazes/")


@pytest.mark.parametrize(
    "arguments",
    [
        ["--base-url", "example.org"],
        ["--base-url", "https://example.org/#draw"],
        ["serve", "--port", "70000"],
        ["deploy"],
    ],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        parse(arguments)


def test_an_unknown_part_is_told_the_known_ones():
    with pytest.raises(BuildError, match="Choose from: lint, core"):
        choose(["lnit"], ["lint", "core"], "part")


def test_a_missing_node_is_named_in_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    # Without site-packages, as on a machine that has only just cloned the project.
    command = [sys.executable, "-S", ROOT / "build.py"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "needs Node 20" in line) == (1, True)


def test_an_old_node_is_named(monkeypatch):
    monkeypatch.setattr(environment.shutil, "which", lambda program: program)
    monkeypatch.setattr(environment, "run", lambda *_: "v18.19.0\n")
    with pytest.raises(BuildError, match=r"this is v18\.19\.0"):
        environment.require_node()

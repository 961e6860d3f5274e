import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from mazeology.desktop.cli import generate, serve, terminal
from tests.desktop.shell import shell

COMMAND = [sys.executable, "-m", "mazeology"]
posix = pytest.mark.skipif(os.name != "posix", reason="Needs POSIX signals and devices")


@pytest.mark.parametrize("line", ["generate -f png", "generate -f binary -o -", "book -o -"])
def test_a_terminal_is_spared_binary_data(line):
    result = shell(line, terminal=True)
    assert (result.status, result.data) == (2, b"")
    assert "-o" in result.err


def test_only_a_terminal_gets_a_bar_and_it_never_touches_the_result(monkeypatch):
    monkeypatch.setattr(terminal, "PATIENCE", 0)
    monkeypatch.setenv("TERM", "xterm")
    watched, piped = (shell("generate --seed 1", terminal=seen) for seen in (True, False))
    assert "Carving" in watched.err
    assert (piped.err, piped.data) == ("", watched.data)


def test_a_bug_is_not_taken_for_a_maze_without_a_route(monkeypatch):
    monkeypatch.setattr(generate, "make_recipe", None)
    assert shell("generate").status == 70


def test_serve_names_what_it_lacks(monkeypatch):
    monkeypatch.setattr(serve, "find_spec", lambda name: None)
    result = shell("serve")
    assert result.status == 2
    assert "pip install" in result.err


@posix
@pytest.mark.parametrize("word", ["generate", "--help"])
def test_a_reader_that_leaves_ends_it_quietly(word):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, word], stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@posix
@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Needs os.mkfifo")
def test_ctrl_c_ends_it_quietly():
    os.mkfifo("pipe")
    # Opening the pipe returns once the command is reading it.
    with (
        subprocess.Popen([*COMMAND, "solve", "pipe"], stderr=subprocess.PIPE) as process,
        Path("pipe").open("wb"),
    ):
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, b"")


@pytest.mark.parametrize(
    "command", ["", "generate", "solve", "stats", "convert", "book", "window", "serve"]
)
def test_help_has_examples_and_offers_no_value_for_a_switch(command):
    words = shell(f"{command} -h").data.decode()
    assert "Examples" in words
    assert "<bool>" not in words

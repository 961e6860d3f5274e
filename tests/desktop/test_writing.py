import errno
import os
from pathlib import Path

import pytest

import mazeology
from mazeology.desktop.writing import write_file

posix = pytest.mark.skipif(os.name != "posix", reason="Needs POSIX modes, links and devices")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.txt"
    path.write_bytes(b"old")
    return path


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "Full"), KeyboardInterrupt()])
def test_a_failure_leaves_the_old_file_and_no_draft(old, monkeypatch, failure):
    def fail(descriptor):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        write_file(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


@posix
def test_a_link_stays_a_link_and_its_file_keeps_its_mode(old):
    old.chmod(0o640)
    link = old.with_name("link")
    link.symlink_to(old.name)
    write_file(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), old.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o640,
    )


def test_a_new_file_has_the_usual_mode(old):
    write_file(new := old.with_name("new"), b"new")
    assert new.stat().st_mode == old.stat().st_mode


def test_a_read_only_file_is_refused(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # No mode would stop root.
    with pytest.raises(PermissionError):
        write_file(old, b"new")
    assert old.read_bytes() == b"old"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Needs os.mkfifo")
def test_a_pipe_is_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, b"new")
        assert reader.read() == b"new"


@posix
def test_a_descriptor_s_file_is_added_to(old):
    with old.open("ab") as file:
        write_file(Path(f"/dev/fd/{file.fileno()}"), b" and new")
    assert old.read_bytes() == b"old and new"


@pytest.mark.parametrize(("name", "meant"), [("SVG", "svg"), ("txt", "text"), (".maze", "binary")])
def test_a_format_may_be_named_by_its_extension(name, meant):
    maze = mazeology.generate(3, seed=1)
    assert mazeology.dumps(maze, name) == mazeology.dumps(maze, meant)

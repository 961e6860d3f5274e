"""The command line, run within the test's own process."""

import io
import json
import shlex
from contextlib import redirect_stderr, redirect_stdout
from itertools import groupby
from typing import NamedTuple
from unittest.mock import patch

from mazeology.desktop.cli.app import run


class Stream(io.TextIOWrapper):
    def __init__(self, data=b"", terminal=False):
        super().__init__(io.BytesIO(data), "utf-8", write_through=True)
        self.isatty = lambda: terminal


class Result(NamedTuple):
    status: int
    data: bytes
    err: str

    @property
    def out(self):
        return self.data.decode()

    @property
    def json(self):
        return json.loads(self.data)


def shell(line, stdin=b"", terminal=False):
    """Run a command or a pipeline of them. The word `mazeology` may be left out."""
    stderr = Stream(terminal=terminal)
    for is_pipe, group in groupby(shlex.split(line, comments=True), "|".__eq__):
        if not is_pipe:
            words, stdout = list(group), Stream(terminal=terminal)
            with (
                patch("sys.stdin", Stream(stdin)),
                redirect_stdout(stdout),
                redirect_stderr(stderr),
            ):
                status = run(words[words[0] == "mazeology" :])
            stdin = stdout.buffer.getvalue()
    return Result(status, stdin, stderr.buffer.getvalue().decode())

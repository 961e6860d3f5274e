"""Where things are, and how a step runs a program or reports trouble."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
PACKAGE = ROOT / "src" / "mazeology"
TOOLS = ROOT / "tools"
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = VENV_BIN / ("python.exe" if os.name == "nt" else "python")


class BuildError(Exception):
    """A failure that needs no traceback: its message tells a person what is wrong."""


def say(message: str) -> None:
    """Report progress."""
    print(message, file=sys.stderr, flush=True)


def pyproject() -> dict[str, Any]:
    """The contents of pyproject.toml."""
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def run(
    task: str,
    *command: str | Path,
    cwd: Path = ROOT,
    stdin: str = "",
    env: dict[str, str] | None = None,
) -> str:
    """Run a program and return its output. Its complaints go straight to the terminal."""
    program = shutil.which(command[0]) or command[0]  # On Windows, npm is npm.cmd.
    result = subprocess.run(
        [program, *command[1:]],
        cwd=cwd,
        env=env,
        input=stdin,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )
    if result.returncode:
        raise BuildError(f"{result.stdout}Could not {task}.")
    return result.stdout


def choose(wanted: list[str], known: list[str], kind: str) -> list[str]:
    """The names asked for on the command line, or all of them if none was."""
    for name in wanted:
        if name not in known:
            raise BuildError(f"There is no {kind} {name!r}. Choose from: {', '.join(known)}.")
    return wanted or known

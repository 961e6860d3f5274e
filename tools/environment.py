"""Setting up .venv/ and web/node_modules/. This runs on the host's bare Python."""

import importlib.util
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from tools.cache import fingerprint, lock
from tools.project import (
    NODE_MODULES,
    PYTHON,
    ROOT,
    VENV,
    WEB,
    BuildError,
    pyproject,
    run,
    say,
)

LOCK_FILE = ROOT / "requirements.lock"
OLDEST_NODE = 20

# micropip and pyodide-build run on Pyodide's Python, which may be newer than the host's.
PYODIDE_PYTHON = "3.14"
PYODIDE_TOOLS = VENV / "pyodide-tools"
PYODIDE_TOOLS_LOCK = ROOT / "requirements-pyodide.lock"


def set_up(*, checks: bool) -> None:
    """Install whatever is missing or out of date; with `checks`, the test tools as well."""
    require_node()
    python_inputs = [LOCK_FILE, ROOT / "pyproject.toml"]
    with lock("environment"):
        if not PYTHON.exists():
            create_venv()
        once(VENV / "build.stamp", python_inputs, install_build_tools)
        once(VENV / "pyodide.stamp", [PYODIDE_TOOLS_LOCK], install_pyodide_tools)
        if checks:
            once(VENV / "checks.stamp", python_inputs, install_check_tools)
        once(NODE_MODULES / "build.stamp", [WEB / "package-lock.json"], install_node_modules)


def require_node() -> None:
    """Stop, with one line, unless a recent enough Node and its npm are on PATH."""
    need = f"Mazeology needs Node {OLDEST_NODE} or later, with npm (https://nodejs.org)"
    for program in ("node", "npm"):
        if not shutil.which(program):
            raise BuildError(f"{need}, but {program} is not on PATH.")
    version = run("ask Node for its version", "node", "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{need}, but this is {version}.")


def once(stamp: Path, inputs: list[Path], install: Callable[[], None]) -> None:
    """Call `install` unless `stamp` shows that it has finished with these very inputs."""
    wanted = fingerprint(*inputs)
    if not stamp.exists() or stamp.read_text() != wanted:
        install()
        stamp.write_text(wanted)


def create_venv() -> None:
    if not importlib.util.find_spec("ensurepip"):
        raise BuildError("Mazeology needs Python's venv module (on Debian: python3-venv).")
    say("Creating .venv")
    run("create .venv", sys.executable, "-m", "venv", "--clear", VENV)


def pip_install(*arguments: str | Path, versions: Path = LOCK_FILE) -> None:
    pip: list[str | Path] = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    locked = ["--constraint", versions.name]
    run("install the Python packages", *pip, "install", *locked, *arguments)


def install_build_tools() -> None:
    say("Installing the package and its build tools into .venv")
    pip_install(*pyproject()["dependency-groups"]["build"])
    pip_install("--no-build-isolation", "--editable", ".")


def install_pyodide_tools() -> None:
    say("Installing micropip and pyodide-build into .venv")
    shutil.rmtree(PYODIDE_TOOLS, ignore_errors=True)
    pip_install(
        *["--requirement", PYODIDE_TOOLS_LOCK.name, "--no-deps", "--target", str(PYODIDE_TOOLS)],
        *["--python-version", PYODIDE_PYTHON, "--ignore-requires-python"],
        *["--platform", "any", "--only-binary", ":all:", "--no-compile"],
        versions=PYODIDE_TOOLS_LOCK,
    )


def install_check_tools() -> None:
    say("Installing the test tools into .venv (about a minute)")
    pip_install("--requirement", LOCK_FILE.name)


def install_node_modules() -> None:
    say("Installing web/node_modules")
    flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    run("install the Node packages", "npm", "ci", *flags, cwd=WEB)


def write_lock_files(*, upgrade: bool) -> None:
    """Pin every Python package: the host's for all its Pythons and systems, and Pyodide's."""

    def resolve(output: Path, *sources: str) -> None:
        run(
            "resolve the Python packages",
            PYTHON,
            *["-m", "uv", "pip", "compile", *sources, "--quiet", "--system-certs"],
            *["--no-annotate", "--custom-compile-command", "python3 build.py lock"],
            *["--output-file", output.name, *(["--upgrade"] if upgrade else [])],
        )

    everywhere = ["--universal", "--python-version", "3.11"]
    resolve(LOCK_FILE, "pyproject.toml", "--all-extras", "--group", "dev", *everywhere)
    in_pyodide = ["--python-platform", "wasm32-pyodide2024", "--python-version", PYODIDE_PYTHON]
    resolve(PYODIDE_TOOLS_LOCK, "--group", "pyodide", *in_pyodide)

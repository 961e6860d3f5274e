"""The commands of build.py. Only the standard library is imported until .venv is running."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tools import environment
from tools.project import PYTHON, ROOT, VENV, BuildError, say


def base_url(text: str) -> str:
    """An absolute address that ends in a slash."""
    url = urlsplit(text)
    if url.scheme not in {"http", "https"} or not url.hostname or url.query or url.fragment:
        raise argparse.ArgumentTypeError("give an address such as https://example.org/mazeology/")
    return text.rstrip("/") + "/"


def port(text: str) -> int:
    """A TCP port, or 0 for any that is free."""
    if not 0 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 build.py")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    build = commands.add_parser("build", help="write the site to dist/ (the default)")
    build.add_argument("--base-url", type=base_url, metavar="URL", help="the public address")
    build.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR")
    build.add_argument("--preview", action="store_true", help=argparse.SUPPRESS)

    serve = commands.add_parser("serve", help="serve the site on loopback, rebuilding on change")
    serve.add_argument("--port", type=port, default=8000, help="the port to try first")

    test = commands.add_parser("test", help="run the checks")
    parts = "lint, types, core, shell, golden, wheel, browser"
    test.add_argument("parts", nargs="*", metavar="PART", help=parts)

    bench = commands.add_parser("bench", help="measure the site against its targets")
    bench.add_argument("groups", nargs="*", metavar="GROUP", help="a module in tools/bench/groups/")

    commands.add_parser("types", help="write web/src/boundary/ from Python's types")
    commands.add_parser("setup", help="install all that the checks need, and stop")

    lock = commands.add_parser("lock", help="write the lock files from pyproject.toml")
    lock.add_argument("--upgrade", action="store_true", help="move to the newest versions")

    named = arguments and (not arguments[0].startswith("-") or arguments[0] in {"-h", "--help"})
    return parser.parse_args(arguments if named else ["build", *arguments])


def enter_venv() -> None:
    """Start this command again under .venv's Python, unless that is already running it."""
    if Path(sys.prefix).resolve() == VENV.resolve():
        return
    command = [str(PYTHON), str(ROOT / "build.py"), *sys.argv[1:]]
    if os.name == "nt":  # There, exec returns to the prompt while the program still runs.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def dispatch(options: argparse.Namespace) -> None:
    match options.command:
        case "build":
            from tools.site.build import build

            build(options.out, base_url=options.base_url, preview=options.preview)
        case "serve":
            from tools.preview import serve

            serve(options.port)
        case "test":
            from tools.checks import check

            check(options.parts)
        case "bench":
            from tools.bench.runner import bench

            bench(options.groups)
        case "types":
            from tools.boundary import generate

            generate()
        case "lock":
            environment.write_lock_files(upgrade=options.upgrade)


def main() -> int:
    """Run the command line, and return its exit status."""
    options = parse(sys.argv[1:])
    try:
        # Installing the package needs an up-to-date lock, so `lock` must not wait for that.
        if options.command != "lock" or not (VENV / "checks.stamp").exists():
            environment.set_up(checks=options.command not in {"build", "serve"})
        enter_venv()
        dispatch(options)
    except BuildError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 0 if options.command == "serve" else 130
    return 0

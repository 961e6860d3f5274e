"""`build.py bench`: measure the chosen groups, and print one table."""

import pkgutil
from importlib import import_module

from tools.bench import groups
from tools.bench.bench import Bench
from tools.bench.figure import Figure, table
from tools.project import BuildError, choose, say


def bench(wanted: list[str]) -> None:
    """Measure these groups, or all. A figure that falls short fails the command."""
    known = [module.name for module in pkgutil.iter_modules(groups.__path__)]
    figures: list[Figure] = []
    with Bench() as shared:
        for name in choose(wanted, known, "group"):
            say(f"Measuring {name}")
            figures += import_module(f"{groups.__name__}.{name}").measure(shared)
    print(table(figures), flush=True)
    if missed := sum(not figure.met for figure in figures):
        raise BuildError(f"Figures that fell short: {missed}.")

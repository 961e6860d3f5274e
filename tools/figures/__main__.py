"""Redraws docs/figures/: `.venv/bin/python -m tools.figures`."""

from importlib import import_module
from pkgutil import iter_modules

import tools.figures
from tools.project import ROOT

for found in iter_modules(tools.figures.__path__):
    if not found.name.startswith("_"):
        module = import_module(f"tools.figures.{found.name}")
        for name, text in getattr(module, "figures", dict)().items():
            (ROOT / "docs" / "figures" / name).write_text(text, "utf-8")

"""notices.txt: the licences of all that the site ships."""

import json
from collections.abc import Iterable
from pathlib import Path

from tools.project import NODE_MODULES, ROOT, BuildError

# The texts that Pyodide's npm package lacks.
LICENCES = Path(__file__).with_name("licences")
RULE = "=" * 80


def version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_text("utf-8"))["version"])


def licence_file(package: str) -> Path:
    for path in sorted((NODE_MODULES / package).iterdir()):
        if path.name.upper().startswith(("LICENSE", "LICENCE")):
            return path
    raise BuildError(f"The site ships code of {package}, which has no licence file.")


def notices(bundled: Iterable[str]) -> str:
    """The text of notices.txt, given the npm packages that are in the bundles."""
    pyodide = f"Pyodide {version('pyodide')}, less its event loop and package loader.\nSource: https://github.com/pyodide/pyodide"
    python = "Python, with its standard library cut down and compiled to bytecode"
    sections = [
        ("Mazeology", ROOT / "LICENSE"),
        (pyodide, LICENCES / "pyodide.txt"),
        (python, LICENCES / "python.txt"),
        ("Libraries within Pyodide", LICENCES / "linked.txt"),
        ("Expat, within Pyodide", LICENCES / "expat.txt"),
        ("libmpdec, within Pyodide", LICENCES / "libmpdec.txt"),
        ("Zstandard, within Pyodide", LICENCES / "zstandard.txt"),
    ]
    packages = {*bundled, "geist", "lucide-static"} - {"pyodide"}
    sections += [(f"{name} {version(name)}", licence_file(name)) for name in sorted(packages)]
    return "\n".join(
        f"{RULE}\n{title}\n{RULE}\n\n{path.read_text('utf-8').strip()}\n"
        for title, path in sections
    )

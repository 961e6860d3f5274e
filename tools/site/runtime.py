"""Pyodide and our Python code, as files of the site."""

import json
from pathlib import Path

from tools.cache import cached
from tools.runtime.node import PYODIDE
from tools.runtime.pack import pack
from tools.site.output import ASSETS, Site, gzipped

INTERPRETER = {"wasm": "pyodide.asm.wasm", "glue": "pyodide.asm.mjs"}


def interpreter_sizes() -> dict[str, int]:
    """The gzipped size of each of Pyodide's own files, which takes a second to find."""

    def make(folder: Path) -> None:
        contents = {role: (PYODIDE / name).read_bytes() for role, name in INTERPRETER.items()}
        sizes = {role: len(gzipped(data)) for role, data in contents.items()}
        (folder / "sizes.json").write_text(json.dumps(sizes))

    folder = cached("sizes", [PYODIDE / "package.json"], make, doing="Weighed Pyodide")
    sizes: dict[str, int] = json.loads((folder / "sizes.json").read_text())
    return sizes


def add_runtime(site: Site, wheel: Path) -> dict[str, object]:
    """Add the files that the worker loads, and return its RUNTIME constant.

    Each has a hash of its own, so an update to our code downloads nothing else again.
    """
    packed, sizes = pack(wheel), interpreter_sizes()
    contents = {
        "wasm": ("pyodide.wasm", (PYODIDE / INTERPRETER["wasm"]).read_bytes()),
        # Not every server knows .mjs.
        "glue": ("pyodide.js", (PYODIDE / INTERPRETER["glue"]).read_bytes()),
        # GitHub Pages compresses by type, and takes a zip to be compressed already. So these are
        # compressed here, under a name that tempts no server to announce them as such.
        "stdlib": ("stdlib.bin", gzipped((packed / "stdlib.zip").read_bytes(), level=9)),
        "mazeology": ("mazeology.bin", (packed / "mazeology.zip.zst").read_bytes()),
    }
    files = {
        role: {
            "url": site.add_asset(name, data).removeprefix(f"{ASSETS}/"),
            "bytes": len(data),
            "gzipped": sizes.get(role, len(data)),
        }
        for role, (name, data) in contents.items()
    }
    # Pyodide insists on a lock file, but needs none of the packages in it.
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    return {"files": files, "lock": {"info": info, "packages": {}}}

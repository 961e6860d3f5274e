"""The wheel and the standard library, as the two zips of bytecode that the worker loads."""

import shutil
from pathlib import Path

from tools.cache import cached
from tools.environment import PYODIDE_TOOLS, PYODIDE_TOOLS_LOCK
from tools.project import ROOT, TOOLS, BuildError
from tools.runtime.node import LAUNCHER, PYODIDE, STOCK_STDLIB, run_in_pyodide
from tools.runtime.stdlib import IMPORTED_LATE, REPLACEMENTS, named_imports
from tools.runtime.zips import module_name, read_zip, write_zip

SCRIPTS = TOOLS / "runtime" / "scripts"
RECIPE = [PYODIDE / "package.json", PYODIDE_TOOLS_LOCK, LAUNCHER, TOOLS / "runtime"]


def run_tools(task: str, stdlib: Path, script: str, *arguments: Path) -> None:
    """Run a script that uses micropip or pyodide-build."""
    run_in_pyodide(task, [stdlib, PYODIDE_TOOLS, ROOT], SCRIPTS / script, *arguments, optimize=True)


def compiled_stdlib() -> Path:
    """A folder with the standard library as bytecode, twice.

    `whole.zip` is for the tools. `lean.zip` has the replacements, and the site's is cut from it.
    """

    def make(folder: Path) -> None:
        whole, lean = folder / "whole.zip", folder / "lean.zip"
        shutil.copyfile(STOCK_STDLIB, whole)
        write_zip(lean, REPLACEMENTS)
        run_tools("compile the standard library", STOCK_STDLIB, "compile_zips.py", folder)
        files = read_zip(whole).items()
        kept = {name: data for name, data in files if not name.startswith("asyncio/")}
        write_zip(lean, kept | read_zip(lean))

    return cached("stdlib", RECIPE, make, doing="Compiled the standard library")


def needed_stdlib(stdlib: Path, package: Path, sources: dict[str, bytes]) -> dict[str, bytes]:
    """The files of `stdlib` that a compiled package loads, or may come to load."""
    files = read_zip(stdlib)
    ours = [name for name in read_zip(package) if name.endswith(".pyc")]
    named = {module for name in ours for module in named_imports(sources[name.removesuffix("c")])}
    if refused := named.intersection(map(module_name, REPLACEMENTS)):
        raise BuildError(f"Browser code imports {min(refused)}, which the site does not ship.")
    standard = sorted(named.intersection(map(module_name, files)))
    modules = [*map(module_name, ours), *standard, *IMPORTED_LATE]
    script = SCRIPTS / "loaded_files.py"
    paths = run_in_pyodide("import the package", [stdlib, package], script, *modules).splitlines()
    loaded = {path.partition(".zip/")[2] for path in paths}
    return {name: data for name, data in files.items() if name in loaded}


def pack(wheel: Path) -> Path:
    """A folder with `mazeology.zip`, made of the wheel, and `stdlib.zip`, cut down to its needs.

    `mazeology.zip.zst` is the package as it is downloaded, a quarter smaller than gzip makes it.
    """
    stdlib = compiled_stdlib()

    def make(folder: Path) -> None:
        package = folder / "mazeology.zip"
        run_tools("install the wheel", stdlib / "whole.zip", "install_wheel.py", wheel, folder)
        write_zip(package, read_zip(package))
        run_tools("compress the package", stdlib / "whole.zip", "compress.py", package)
        needed = needed_stdlib(stdlib / "lean.zip", package, read_zip(wheel))
        write_zip(folder / "stdlib.zip", needed)

    return cached("runtime", [*RECIPE, wheel], make, doing="Packed the wheel for the browser")

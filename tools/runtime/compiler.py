"""Runs inside Pyodide, because bytecode has to be made by the Python that will load it.

    compiler.py stdlib OUT           all of the standard library, to OUT/stdlib.zip
    compiler.py package OUT SOURCE   OUT/mazeology.zip, and what it needs to OUT/stdlib.zip

Pyodide has imported all that this file imports before it starts, so nothing ships on its account.
"""

import ast
import importlib
import importlib.util
import marshal
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"

# What the standard library imports only at the moment of need, by the calls that need it.
IMPORTED_LATE = [
    "_ast_unparse",  # annotationlib, for dataclasses with forward references
    "_pylong",  # arithmetic on very long integers
    "_strptime",  # datetime.strptime
    "encodings.ascii",
    "encodings.cp1252",
    "encodings.cp437",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",  # json.loads, when given bytes
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
    "heapq",  # Counter.most_common
    "importlib.readers",  # importlib.resources.files, within a zip
    "importlib.resources._adapters",
    "traceback",
    "warnings",
]

# Pyodide sets up an event loop as it starts. Our Python is synchronous and never uses it, yet
# asyncio, with the logging, sockets and subprocesses that it imports, is a third of the library
# that would ship and a quarter of the time spent importing. These files take its place.
WITHOUT_EVENT_LOOP = {
    "asyncio.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
}

Entries = dict[str, bytes]


def bytecode(name: str, source: bytes) -> bytes:
    """A .pyc file that is never checked against its source, without docstrings or asserts."""
    # Pyodide's C code reads the docstrings of _pyodide while it starts.
    optimize = 1 if name.startswith("_pyodide/") else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def compiled(entries: Entries) -> Entries:
    """The same files, with bytecode in place of each source."""
    return dict(
        (f"{name}c", bytecode(name, data)) if name.endswith(".py") else (name, data)
        for name, data in entries.items()
    )


def read_zip(path: str) -> Entries:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def write_zip(path: Path, entries: Entries) -> None:
    """Undated, so that builds repeat; uncompressed, because one gzip over it all does better."""
    with ZipFile(path, "w") as archive:
        for name in sorted(entries):
            archive.writestr(ZipInfo(name), entries[name])


def browser_files(package: Path) -> Entries:
    """The package's sources and data, less the parts that only a desktop runs."""
    files = {path.relative_to(package).parts: path for path in package.rglob("*") if path.is_file()}
    return {
        "/".join((package.name, *parts)): path.read_bytes()
        for parts, path in files.items()
        if parts[0] not in {"desktop", "__main__.py", "py.typed"}
        and not any(part == "__pycache__" or part.startswith(".") for part in parts)
    }


def named_imports(source: bytes) -> Iterator[str]:
    """All that a source imports by its full name, even in functions that have yet to run."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def import_everything(files: Entries) -> None:
    """Import each module of the package, and each standard module that it may come to import."""
    stdlib = {module_name(name) for name in ZipFile(STDLIB).namelist()}
    for name, source in files.items():
        if name.endswith(".py"):
            importlib.import_module(module_name(name))
            for imported in stdlib.intersection(named_imports(source)):
                importlib.import_module(imported)
    for name in IMPORTED_LATE:
        importlib.import_module(name)


def module_name(file_name: str) -> str:
    return file_name.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def loaded_stdlib() -> Entries:
    """The files of the standard library that this process has loaded. Frozen modules have none."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {spec.origin for spec in specs if spec}
    with ZipFile(STDLIB) as archive:
        used = [name for name in archive.namelist() if f"{STDLIB}/{name}" in origins]
        return {name: archive.read(name) for name in used}


def main(job: str, out: str, package: str = "") -> None:
    if job == "stdlib":
        sources = read_zip(STDLIB).items()
        kept = {name: data for name, data in sources if not name.startswith("asyncio/")}
        write_zip(Path(out, "stdlib.zip"), compiled(kept | WITHOUT_EVENT_LOOP))
        return
    files = browser_files(Path(package))
    packed = Path(out, "mazeology.zip").absolute()
    write_zip(packed, compiled(files))
    sys.path.insert(0, str(packed))
    import_everything(files)
    write_zip(Path(out, "stdlib.zip"), loaded_stdlib())


if __name__ == "__main__":
    main(*sys.argv[1:])

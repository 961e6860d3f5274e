"""Which parts of Pyodide's standard library the site ships."""

import ast
from collections.abc import Iterator

# What the standard library imports only at the moment of need, by the calls that need it.
IMPORTED_LATE = [
    "_ast_unparse",  # annotationlib, for forward references
    "_pylong",  # arithmetic on very long integers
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
    "traceback",
    "warnings",
]

# Pyodide imports these as it starts, for features that the site never uses. Each is replaced by
# the little that the start calls, so that neither it nor what it imports is downloaded or run.
REPLACEMENTS = {
    # The event loop, which brings logging, sockets and subprocesses.
    "asyncio.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    # loadPackage, which brings pathlib, shutil, tempfile, threading, zipfile and its codecs.
    "pyodide/_package_loader.py": b"""
from collections import UserString
SITE_PACKAGES = DSO_DIR = UserString("/usr/lib")  # JavaScript calls __str__, which a str loses.
def init_loaded_packages(): pass
""",
    # The signatures that help() shows for JavaScript objects.
    "_pyodide/docstring.py": b"def get_cmeth_docstring(function): return ''",
    # Coloured tracebacks, whose themes are the slowest import of all.
    "_colorize.py": b"""
class Plain(str):
    def __getattr__(self, name): return self
def get_theme(**options): return Plain()
def can_colorize(**options): return False
""",
}


def named_imports(source: bytes) -> Iterator[str]:
    """All that a source imports by its full name, even in functions that have yet to run."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)

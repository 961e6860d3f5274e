"""compile_zips.py FOLDER: turn the sources in each zip of a folder into bytecode, in place."""

import sys

from pyodide_build.cli.py_compile import main as py_compile


def compile_zips(folder: str) -> None:
    """Run `pyodide py-compile`. Bytecode has to be made by the Python that will load it."""
    py_compile([folder, "--silent", "--compression-level=0"], standalone_mode=False)


if __name__ == "__main__":
    compile_zips(sys.argv[1])

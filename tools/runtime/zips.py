"""Zip files as dictionaries."""

from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo


def read_zip(path: Path) -> dict[str, bytes]:
    """The contents of each file, by its name."""
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    """Undated, so that builds repeat; uncompressed, because compressing the whole does better."""
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])


def module_name(file_name: str) -> str:
    """The module that a .py or .pyc file of a zip holds."""
    return file_name.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")

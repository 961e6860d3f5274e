"""The package as a wheel, which the site publishes beside its page."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.cache import cached, files_in
from tools.project import PACKAGE, PYTHON, ROOT, run

SOURCES = [ROOT / "pyproject.toml", ROOT / "README.md", ROOT / "LICENSE", PACKAGE]
EARLIEST_ZIP_DATE = "315532800"


def wheel() -> Path:
    """The wheel of the sources as they stand. The same sources give the same bytes."""

    def make(folder: Path) -> None:
        # Setuptools builds in place, and packs whatever an earlier run left in build/.
        with TemporaryDirectory() as clean:
            for file in files_in(*SOURCES):
                copy = clean / file.relative_to(ROOT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
            pip = ["-m", "pip", "--quiet", "--disable-pip-version-check", "wheel"]
            flags = ["--no-index", "--no-deps", "--no-build-isolation", "--wheel-dir"]
            undated = {"SOURCE_DATE_EPOCH": EARLIEST_ZIP_DATE, **os.environ}
            run("build the wheel", PYTHON, *pip, *flags, folder, clean, env=undated)

    (built,) = cached("wheel", [*SOURCES, Path(__file__)], make, doing="Built the wheel").iterdir()
    return built

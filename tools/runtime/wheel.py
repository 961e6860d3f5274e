"""The package as a wheel, which the site both runs and publishes."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.cache import cached, files_in
from tools.project import PACKAGE, PYTHON, ROOT, run

SOURCES = [ROOT / "pyproject.toml", ROOT / "README.md", ROOT / "LICENSE", PACKAGE]
EARLIEST_ZIP_DATE = "315532800"
# The hook that pip would call. Going through pip takes longer than the build itself.
BUILD = "import sys, setuptools.build_meta as backend; backend.build_wheel(sys.argv[1])"


def wheel() -> Path:
    """The wheel of the sources as they stand. The same sources give the same bytes."""

    def make(folder: Path) -> None:
        # Setuptools builds in place, and packs whatever an earlier run left in build/.
        with TemporaryDirectory() as clean:
            for file in files_in(*SOURCES):
                copy = clean / file.relative_to(ROOT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
            settings = {"SOURCE_DATE_EPOCH": EARLIEST_ZIP_DATE, **os.environ}
            settings.pop("PYTHONDONTWRITEBYTECODE", None)  # Setuptools warns of it, needlessly.
            run("build the wheel", PYTHON, "-c", BUILD, folder, cwd=Path(clean), env=settings)

    (built,) = cached("wheel", [*SOURCES, Path(__file__)], make, doing="Built the wheel").iterdir()
    return built

"""install_wheel.py WHEEL FOLDER: install our wheel, and compile it to FOLDER/mazeology.zip."""

import site
import sys
from pathlib import Path
from zipfile import ZipFile

import micropip

from tools.runtime.scripts.compile_zips import compile_zips

NOT_FOR_THE_BROWSER = {"desktop", "__main__.py", "py.typed"}


async def main(wheel: str, folder: str) -> None:
    await micropip.install(f"emfs:{Path(wheel).absolute()}", deps=False)
    package = Path(site.getsitepackages()[0], "mazeology")
    with ZipFile(Path(folder, "mazeology.zip"), "w") as archive:
        for file in sorted(package.rglob("*")):
            if file.is_file() and file.relative_to(package).parts[0] not in NOT_FOR_THE_BROWSER:
                archive.write(file, file.relative_to(package.parent))
    compile_zips(folder)


main(*sys.argv[1:])  # type: ignore[unused-coroutine]  # The launcher awaits it.

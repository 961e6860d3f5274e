"""The site while it is being put together, and its move to disk."""

import base64
import gzip
import hashlib
import tempfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from tools.cache import lock
from tools.project import BuildError

# Not plain "assets": at a domain's root, that may be the path of another project.
ASSETS = "maze-assets"


def content_hash(*contents: bytes) -> str:
    """A short name for these contents."""
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


def integrity(data: bytes) -> str:
    """A digest in the form that fetch and the Content-Security-Policy take."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def gzipped(data: bytes, level: int = 6) -> bytes:
    """Compressed data: by default, as a web server would compress it."""
    return gzip.compress(data, compresslevel=level, mtime=0)


class Site(dict[str, bytes]):
    """The contents of each file, by its address from the page."""

    def add_asset(self, name: str, data: bytes) -> str:
        """Add a file under a name that changes with its contents, and return its address."""
        path = PurePosixPath(name)
        address = f"{ASSETS}/{path.stem}-{content_hash(data)}{path.suffix}"
        self[address] = data
        return address

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """Add files in a folder whose name changes with their contents, and return its address."""
        folder = f"{ASSETS}/{name}-{content_hash(*(files[file] for file in sorted(files)))}"
        self.update({f"{folder}/{file}": data for file, data in files.items()})
        return folder

    def write(self, out: Path) -> None:
        """Replace `out` with the site, so that a reader never finds parts of two builds."""
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".building-", dir=out.parent) as scratch:
            draft = Path(scratch, "new")
            for address, data in self.items():
                (draft / address).parent.mkdir(parents=True, exist_ok=True)
                (draft / address).write_bytes(data)
            with lock("output"):
                require_replaceable(out)
                if out.exists():
                    out.rename(Path(scratch, "old"))
                draft.rename(out)


def require_replaceable(out: Path) -> None:
    """Refuse a place that holds something other than an earlier build."""
    if out.exists() and not (out.is_dir() and ((out / ASSETS).is_dir() or not any(out.iterdir()))):
        raise BuildError(f"{out} holds something other than a build. Choose another --out.")

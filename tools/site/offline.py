"""The service worker: its bundled code, and ahead of that the build that it is to keep."""

import json
from collections.abc import Collection

from tools.site.metadata import MANIFEST
from tools.site.output import ASSETS, Site, content_hash, integrity


def precache_entry(address: str, data: bytes) -> dict[str, str | None]:
    """An entry for Workbox. Without a revision it may take the file from the HTTP cache."""
    return {
        "url": address,
        "revision": None if address.startswith(f"{ASSETS}/") else content_hash(data),
        "integrity": integrity(data),
    }


def service_worker(
    site: Site, code: str, *, build: str, keep: Collection[str], preview: bool
) -> str:
    """The text of sw.js, which keeps the page, the manifest and the files in `keep`."""
    constants = {
        "name": build,
        "page": site["index.html"].decode(),
        "manifest": site[MANIFEST].decode(),
        "folder": ASSETS,
        "files": [precache_entry(address, site[address]) for address in sorted(keep)],
        "preview": preview,
    }
    return f"const BUILD={json.dumps(constants, separators=(',', ':'))};\n{code}"

"""The whole build, from the sources to a folder that any web server can serve."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

from tools.project import WEB, BuildError, run, say
from tools.runtime.wheel import wheel
from tools.site import brand, metadata
from tools.site.fonts import add_fonts
from tools.site.notices import notices
from tools.site.offline import service_worker
from tools.site.output import ASSETS, Site, content_hash, require_replaceable
from tools.site.pictures import CARDS, add_pictures
from tools.site.runtime import add_runtime
from tools.site.stock import add_stock

HEAD = "<!-- head -->"
TOO_OLD = "<!-- too-old -->"


class Bundle(TypedDict):
    """What web/scripts/bundle.mjs returns."""

    assets: dict[str, str]
    scripts: list[str]
    style: str
    serviceWorker: str
    template: str
    tooOld: str
    packages: list[str]


def add_bundle(site: Site, **job: object) -> Bundle:
    """Add the scripts and stylesheets."""
    job |= {"folder": ASSETS, "mark": brand.inline_mark()}
    script = WEB / "scripts" / "bundle.mjs"
    bundle: Bundle = json.loads(run("bundle the page", "node", script, stdin=json.dumps(job)))
    site.update({address: text.encode() for address, text in bundle["assets"].items()})
    for placeholder in (HEAD, TOO_OLD):
        if placeholder not in bundle["template"]:
            raise BuildError(f"web/index.html has no {placeholder}.")
    return bundle


def assemble(base_url: str | None = None, *, preview: bool = False) -> Site:
    """Make every file of the site, in memory."""
    site = Site()
    with ThreadPoolExecutor() as pool:
        # These two wait on other programs, so the rest go ahead.
        packaging = pool.submit(wheel)
        packing = pool.submit(lambda: add_runtime(site, packaging.result()))
        fonts, stock, pictures = add_fonts(site), add_stock(site), add_pictures(site)
        bundle = add_bundle(site, runtime=packing.result(), fonts=fonts, stock=stock)
    site["notices.txt"] = notices(bundle["packages"]).encode()
    kept_offline = site.keys() - {pictures[card] for card in CARDS}
    kept_offline -= {address for address in site if address.startswith(stock["other"]["folder"])}

    texts = {metadata.MANIFEST: metadata.manifest(pictures), ".nojekyll": ""}
    texts |= metadata.crawler_files(base_url)
    site.update({address: text.encode() for address, text in texts.items()})

    described = list(metadata.describing_tags(pictures, base_url))
    template = bundle["template"].replace(TOO_OLD, f"<script>{bundle['tooOld']}</script>")
    # An asset's address already stands for its contents.
    parts = [*sorted(site), *described, template, bundle["serviceWorker"]]
    name = content_hash(*(part.encode() for part in parts))
    loading = metadata.loading_tags(name, bundle["style"], bundle["scripts"], bundle["tooOld"])
    site["index.html"] = template.replace(HEAD, "\n".join([*loading, *described])).encode()
    site["sw.js"] = service_worker(
        site, bundle["serviceWorker"], build=name, keep=kept_offline, preview=preview
    ).encode()
    # Last, since the page never loads it: it is neither kept offline nor part of the build's name.
    site[packaging.result().name] = packaging.result().read_bytes()
    return site


def build(out: Path, *, base_url: str | None = None, preview: bool = False) -> None:
    """Write the site to `out`."""
    started = time.monotonic()
    out = out.resolve()
    require_replaceable(out)
    say("Building the site")
    assemble(base_url, preview=preview).write(out)
    say(f"Built {out} in {time.monotonic() - started:.1f} s")

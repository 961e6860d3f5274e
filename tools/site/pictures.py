"""The icons and social cards, as files of the site."""

from pathlib import Path
from typing import NamedTuple

from tools.cache import cached
from tools.environment import LOCK_FILE
from tools.project import PACKAGE
from tools.site import brand
from tools.site.output import Site


class Icon(NamedTuple):
    """A square icon. `unit` is the pixels to one step of the mark's grid."""

    size: int
    unit: int
    rounded: bool


# The system cuts the last two to its own shape. A maskable icon keeps its mark within the middle
# circle, 80% as wide as the icon.
ICONS = {
    "icon-192": Icon(192, 7, rounded=True),
    "icon-512": Icon(512, 19, rounded=True),
    "icon-maskable": Icon(512, 15, rounded=False),
    "icon-apple": Icon(180, 6, rounded=False),
}
CARDS = {"card-wide": (1200, 630), "card-twitter": (1200, 600)}


def write_pictures(folder: Path) -> None:
    from tools.site.painting import paint_card, paint_icon

    for name, icon in ICONS.items():
        picture = paint_icon(icon.size, icon.unit, rounded=icon.rounded)
        picture.save(folder / f"{name}.png", optimize=True)
    for name, size in CARDS.items():
        paint_card(*size).save(folder / f"{name}.png", optimize=True)


def add_pictures(site: Site) -> dict[str, str]:
    """Add the favicon, the icons and the cards, and return the address of each."""
    code = [Path(__file__).with_name(f"{name}.py") for name in ("pictures", "painting", "brand")]
    parts = ("maze", "draw/hand", "printing/figure", "desktop/raster.py", "desktop/fonts")
    inputs = [*code, LOCK_FILE, *(PACKAGE / part for part in parts)]
    folder = cached("pictures", inputs, write_pictures, doing="Painted the icons and cards")
    pictures = {
        path.stem: site.add_asset(path.name, path.read_bytes()) for path in folder.iterdir()
    }
    return pictures | {"favicon": site.add_asset("favicon.svg", brand.favicon().encode())}

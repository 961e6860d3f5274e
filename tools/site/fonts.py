"""Geist, cut down to the characters and weights that the site uses."""

from pathlib import Path

from tools.cache import cached
from tools.environment import LOCK_FILE
from tools.project import NODE_MODULES
from tools.site.output import ASSETS, Site

GEIST = NODE_MODULES / "geist"
FONTS = {
    "sans": GEIST / "dist/fonts/geist-sans/Geist-Variable.ttf",
    "mono": GEIST / "dist/fonts/geist-mono/GeistMono-Variable.ttf",
}
LATIN_1 = [*range(0x20, 0x7F), *range(0xA0, 0x100)]
SIGNS = "‘’“”–—…←↑→↓⇧⌘⌫−≈√∞⁰⁴⁵⁶⁷⁸⁹"
FEATURES = ["ccmp", "kern", "locl", "mark", "tnum"]
WEIGHTS = (400, 600)


def write_subsets(folder: Path) -> None:
    from fontTools import subset
    from fontTools.ttLib import TTFont
    from fontTools.varLib import instancer

    for name, source in FONTS.items():
        options = subset.Options(layout_features=FEATURES, hinting=False)
        options.drop_tables += ["meta"]
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=LATIN_1, text=SIGNS)
        font = TTFont(source, recalcTimestamp=False)
        subsetter.subset(font)
        font = instancer.instantiateVariableFont(font, {"wght": WEIGHTS})
        font.flavor = "woff2"
        font.save(folder / f"{name}.woff2")


def add_fonts(site: Site) -> dict[str, str]:
    """Add the fonts, and return the address of each from the stylesheets."""
    inputs = [Path(__file__), LOCK_FILE, *FONTS.values()]
    folder = cached("fonts", inputs, write_subsets, doing="Cut down the fonts")
    subsets = {name: (folder / f"{name}.woff2").read_bytes() for name in FONTS}
    return {
        name: site.add_asset(f"geist-{name}.woff2", data).removeprefix(f"{ASSETS}/")
        for name, data in subsets.items()
    }

"""SVG files as pictures, through resvg, so that the same readers serve them."""

import io
import re
from math import ceil, sqrt
from xml.etree import ElementTree as ET

from PIL import Image
from resvg_py import svg_to_bytes

from mazeology.formats.opened import Limits
from mazeology.maze.errors import FormatError

_NAMESPACE = "http://www.w3.org/2000/svg"
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS_IN = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
# A drawing is enlarged to about this many pixels, so that its hairlines show.
_AREA = 3_000_000


def parse(data: bytes) -> ET.Element:
    try:
        return ET.fromstring(data.removeprefix(b"\xef\xbb\xbf").lstrip())
    except (ET.ParseError, LookupError, ValueError) as error:
        raise FormatError(f"That SVG is damaged or cut short: {error}.") from error


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def rasterise(data: bytes, limits: Limits) -> Image.Image:
    """The drawing without its text. `info["zoom"]` is how many times its own size that is."""
    root = parse(data)
    if not root.tag.startswith("{"):
        root.set("xmlns", _NAMESPACE)
    for element in root.iter():
        # A link out of the file would be read from the disk.
        for name, target in list(element.items()):
            if name.endswith("href") and not target.startswith(("#", "data:")):
                del element.attrib[name]
    width, height = _size(root)
    wanted = sqrt(_AREA / width / height)
    zoom = min(
        max(1, round(wanted)), sqrt(limits.pixels / width / height), 60_000 / max(width, height)
    )
    root.set("viewBox", root.get("viewBox") or f"0 0 {width} {height}")
    size = ceil(width * zoom), ceil(height * zoom)
    root.attrib.update(width=str(width * zoom), height=str(height * zoom))
    text = ET.tostring(root, "unicode")
    drawn = svg_to_bytes(text, skip_system_fonts=True, dpi=96)
    image = Image.open(io.BytesIO(drawn)).crop((0, 0, *size))
    image.info["zoom"] = zoom
    return image


def _size(root: ET.Element) -> tuple[float, float]:
    """In pixels, at 96 to the inch. The view box stands in for a length that is missing."""
    width, height = (_length(root.get(name, "")) for name in ("width", "height"))
    if len(box := numbers(root.get("viewBox", ""))) == 4 and min(box[2:]) > 0:
        width = width or (height or box[3]) * box[2] / box[3]
        height = height or width * box[3] / box[2]
    if not (1e-6 < width < 1e9 and 1e-6 < height < 1e9):
        raise FormatError(
            "That SVG does not say its size. Give it a viewBox, or a width and a height."
        )
    return width, height


def _length(text: str) -> float:
    found = re.fullmatch(rf"\s*({_NUMBER})\s*([a-z]*)\s*", text)
    return float(found[1]) * _PIXELS_IN.get(found[2], 0) if found else 0

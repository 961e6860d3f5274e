"""How the page is to prepare a picture, judged by a sample of its pixels."""

from mazeology.app.opening.types import Mode, Scaling
from mazeology.formats.opened import LAB
from mazeology.formats.photo import working_size
from mazeology.formats.pixels.picture import check_area, may_be_clean, shows_light

# Every browser's canvas may have sides this long.
_LONGEST_SIDE = 8192
# A pixel costs the browser about as much time as this many cost the desktop.
_SLOWER = 3


def scaling(width: int, height: int, sample: bytes, mode: Mode) -> Scaling:
    """`sample` is red, green, blue and alpha, of pixels picked evenly and not blended."""
    check_area(width, height, LAB)
    across, down = working_size(width, height)
    greys, alphas = sample[1::4], sample[3::4]
    return {
        "size": (min(across, _LONGEST_SIDE), min(down, _LONGEST_SIDE)),
        "paper": "black" if shows_light(greys, alphas) else "white",
        # Lab takes mazes too fine to survive scaling, so it cannot pass the exact reader by.
        "triesExact": mode != "draw" or may_be_clean(_SLOWER * width * height, greys),
    }

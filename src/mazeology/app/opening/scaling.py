"""How the page is to prepare a picture, judged by a sample of its pixels."""

from collections import Counter

from mazeology.app.opening.types import Mode, Scaling
from mazeology.formats.opened import LAB
from mazeology.formats.photo import working_size
from mazeology.formats.pixels.picture import check_area
from mazeology.formats.planes import quantile

# Every browser's canvas may have sides this long.
_LONGEST_SIDE = 8192
# The exact reader gives up on a photo of this many pixels in a moment.
_QUICK_PIXELS = 1_500_000
# A clean picture has this share of its pixels within so many levels of its two main greys.
_CLEAN_SHARE, _CLEAN_LEVELS = 0.7, 2


def scaling(width: int, height: int, sample: bytes, mode: Mode) -> Scaling:
    """`sample` is red, green, blue and alpha, of pixels picked evenly and not blended."""
    check_area(width, height, LAB)
    across, down = working_size(width, height)
    greys, alphas = sample[1::4], sample[3::4]
    shown = bytes(grey for grey, alpha in zip(greys, alphas, strict=True) if alpha > 64)
    # Light walls on nothing would vanish on white paper.
    is_light = 0 < len(shown) < 0.7 * len(greys) and quantile(shown, 0.2) > 128
    return {
        "size": (min(across, _LONGEST_SIDE), min(down, _LONGEST_SIDE)),
        "paper": "black" if is_light else "white",
        # Lab takes mazes too fine to survive scaling, so it cannot pass the exact reader by.
        "triesExact": mode != "draw" or width * height <= _QUICK_PIXELS or _is_clean(greys),
    }


def _is_clean(greys: bytes) -> bool:
    rest = Counter(greys)
    for _ in range(2):
        for grey, _count in rest.most_common(1):
            for level in range(grey - _CLEAN_LEVELS, grey + _CLEAN_LEVELS + 1):
                del rest[level]
    return rest.total() <= (1 - _CLEAN_SHARE) * len(greys)

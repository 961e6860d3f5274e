"""Sizes of each flat shape with about 225, 625 and 1,600 cells, and about as wide as high."""

# The circles also have wide cells on the rim, where a pen has to land on the start.
LEVEL_SIZES: dict[str, dict[str, tuple[int, ...]]] = {
    "square": {"easy": (15, 15), "medium": (25, 25), "hard": (40, 40)},
    "hex": {"easy": (14, 16), "medium": (23, 27), "hard": (37, 43)},
    "triangle": {"easy": (19, 12), "medium": (32, 19), "hard": (52, 31)},
    "circle": {"easy": (9,), "medium": (15,), "hard": (24,)},
}

"""Unicode's box-drawing characters, by the arms that they have."""

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8

# Entry n holds the characters with the arms of mask n, the light one first.
_BY_ARMS = (
    "·",
    "╵╹",
    "╶╺",
    "└┕┖┗╘╙╚╰",
    "╷╻",
    "│┃║┆┇┊┋╎╏╽╿",
    "┌┍┎┏╒╓╔╭",
    "├┝┞┟┠┡┢┣╞╟╠",
    "╴╸",
    "┘┙┚┛╛╜╝╯",
    "─━═┄┅┈┉╌╍╼╾",
    "┴┵┶┷┸┹┺┻╧╨╩",
    "┐┑┒┓╕╖╗╮",
    "┤┥┦┧┨┩┪┫╡╢╣",
    "┬┭┮┯┰┱┲┳╤╥╦",
    "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
)

LIGHT = "".join(characters[0] for characters in _BY_ARMS)
ARMS = {character: arms for arms, characters in enumerate(_BY_ARMS) for character in characters}

ACROSS, UPRIGHT = _BY_ARMS[LEFT | RIGHT], _BY_ARMS[UP | DOWN]
JUNCTIONS = "".join(c for c, arms in ARMS.items() if arms and c not in ACROSS + UPRIGHT)
DASHES, BARS = "-=–—−" + ACROSS, "|¦" + UPRIGHT

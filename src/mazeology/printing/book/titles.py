"""Cleaning a title, and fitting it to a page without the font at hand."""

from unicodedata import category, normalize

from mazeology.maze.errors import OptionError

MAX_LENGTH = 200

_SHRINK = 0.94
# A title takes another line rather than shrink below these sizes, in millimetres.
_LEAST_SIZES = {1: 5.6, 2: 4.4}

# Upper bounds, in ems, for the bold sans-serif fonts that a title may be set in.
_WIDTHS = {
    letter: width
    for width, letters in {
        0.35: " !',.:;ijlı",
        0.5: '()I[]`"-\\/frt{}',
        0.65: "*+0123456789<=>?FLTZ^_abcdeghknopqsuvxyz|~",
        0.82: "#$&ABCDEGHJKNOPQRSUVXYłđøßŁĐØ",
    }.items()
    for letter in letters
}
_WIDE = 1.2
_LIGATURES = dict.fromkeys("ǄǅǆǱǲǳǶꜲꜴꜶꜸꜺꜼꝎԪ№‰‱₧₨₯", 1.8)

# These only steer line breaks or the direction of text, and come along when text is pasted.
# Joiners, and the tags of flag emoji, are invisible too, but they are part of the spelling.
_STRAYS = dict.fromkeys(
    [0xAD, 0x200B, 0xFEFF, *range(0x202A, 0x202F), *range(0x2060, 0x2070), *range(0xFFF9, 0xFFFC)]
)
# Joiners, skin tones and tags, which take no room of their own.
_CLINGING = frozenset(
    map(chr, [0x200C, 0x200D, *range(0x1F3FB, 0x1F400), *range(0xE0020, 0xE0080)])
)


def tidy(title: str, name: str = "title") -> str:
    """A title on one line, with its accents composed. Refusals call it by `name`."""
    if not isinstance(title, str):
        raise OptionError(f"The {name} is text.")
    title = normalize("NFC", " ".join(title.translate(_STRAYS).split()))
    if len(title) > MAX_LENGTH:
        raise OptionError(f"The {name} has {MAX_LENGTH} characters at most, not {len(title)}.")
    for letter in title:
        if category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff":
            raise OptionError(f"The {name} holds U+{ord(letter):04X}, which cannot be printed.")
    return title if any(category(letter) not in ("Cf", "Zs") for letter in title) else ""


def _width(letter: str) -> float:
    if category(letter) == "Mn" or letter in _CLINGING:
        return 0
    parts = normalize("NFD", letter)
    # A horn or a caron may stand beside its letter.
    beside = 0.16 if {"\u031b", "\u030c"} & set(parts) else 0
    return _WIDTHS.get(parts[0], _LIGATURES.get(parts[0], _WIDE)) + beside


def ems(text: str) -> float:
    """A width that the text does not exceed, as a multiple of its size."""
    return sum(map(_width, text))


def _clusters(word: str) -> list[str]:
    """The letters of a word, each with its marks and with whatever is joined to it."""
    clusters = [""]
    for letter in word:
        clings = category(letter) in ("Mn", "Mc", "Me") or letter in _CLINGING
        if clings or clusters[-1].endswith("\N{ZERO WIDTH JOINER}"):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _wrapped(title: str, room: float) -> list[str]:
    """Lines of at most that width, broken within a word only if it is longer than a line."""
    lines = [""]
    for word in title.split():
        if ems(joined := f"{lines[-1]} {word}".lstrip()) <= room:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in _clusters(word):
            if lines[-1] and ems(lines[-1] + letter) > room:
                lines.append("")
            lines[-1] += letter
    return lines


def fitted(title: str, room: float, size: float, floor: float = 0) -> tuple[list[str], float]:
    """A title as lines no wider than `room`, and the size that this allows.

    It takes more than three lines only to keep its size above `floor`.
    """
    for most in 1, 2, 3:
        while len(lines := _wrapped(title, room / size)) > most:
            if size * _SHRINK < max(floor, _LEAST_SIZES.get(most, 0)):
                break
            size *= _SHRINK
        else:
            break
    return lines, size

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


def tidy(title: str) -> str:
    """A title on one line, with its accents composed."""
    if not isinstance(title, str):
        raise OptionError("A title is text.")
    # Pasted text brings invisible characters, such as soft hyphens and byte-order marks.
    visible = "".join(letter for letter in title if category(letter) != "Cf")
    title = normalize("NFC", " ".join(visible.split()))
    if len(title) > MAX_LENGTH:
        raise OptionError(f"A title has {MAX_LENGTH} characters at most. This has {len(title)}.")
    for letter in title:
        if category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff":
            raise OptionError(f"The title holds U+{ord(letter):04X}, which cannot be printed.")
    return title


def _width(letter: str) -> float:
    if category(letter) == "Mn":
        return 0
    parts = normalize("NFD", letter)
    # A horn or a caron may stand beside its letter.
    beside = 0.16 if {"\u031b", "\u030c"} & set(parts) else 0
    return _WIDTHS.get(parts[0], _LIGATURES.get(parts[0], _WIDE)) + beside


def _ems(text: str) -> float:
    return sum(map(_width, text))


def _wrapped(title: str, ems: float) -> list[str]:
    """Lines of at most that width, broken within a word only if it is longer than a line."""
    lines = [""]
    for word in title.split():
        if _ems(joined := f"{lines[-1]} {word}".lstrip()) <= ems:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if _ems(lines[-1] + letter) > ems:
                lines.append("")
            lines[-1] += letter
    return lines


def fitted(title: str, room: float, size: float) -> tuple[list[str], float]:
    """A title as up to three lines no wider than `room`, and the size that this allows."""
    for most in 1, 2, 3:
        while len(lines := _wrapped(title, room / size)) > most:
            if size * _SHRINK < _LEAST_SIZES.get(most, 0):
                break
            size *= _SHRINK
        else:
            break
    return lines, size

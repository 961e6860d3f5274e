"""From bytes to plain text, whatever saved them."""

import re

from mazeology.maze.errors import FormatError

# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = (
    (b"\xff\xfe\0\0", "utf-32"),
    (b"\0\0\xfe\xff", "utf-32"),
    (b"\xff\xfe", "utf-16"),
    (b"\xfe\xff", "utf-16"),
)
_DOS_DRAWING = re.compile(rb"[\xc4\xcd\xdb\xb2]{2}")
_CONTROLS = [*map(chr, (*range(9), *range(14, 32), 127))]
_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_PLAIN = {
    "\r\n": "\n",
    **dict.fromkeys("\r\f\v\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\ufe0e\ufe0f", ""),
}


def plain_text(text: str) -> str:
    """The text, with one kind of line end, one kind of space and nothing invisible."""
    text = _COLOUR.sub("", text).rstrip("\x1a")
    control = min((at for sign in _CONTROLS if (at := text.find(sign)) >= 0), default=None)
    text = text if control is None else text[: control + 1]
    for odd, plain in _PLAIN.items():
        if odd in text:
            text = text.replace(odd, plain)
    if control is not None:
        line = text.count("\n") + 1
        raise FormatError(
            f"Line {line}: there is a control character (code {ord(text[-1])}), "
            "so this is damaged text, or a kind of file that cannot be read."
        )
    return text


def decode(data: bytes) -> str:
    codec = next((codec for mark, codec in _MARKS if data.startswith(mark)), None) or _wide(data)
    try:
        return data.decode(codec or "utf-8")
    except UnicodeDecodeError as error:
        # Text that was good UTF-8 up to the fault is damaged, not in an older encoding.
        before = data[: error.start]
        if codec or not before.isascii():
            line = before.decode(codec or "utf-8", "replace").count("\n") + 1
            raise FormatError(
                f"Line {line}: this is not valid {(codec or 'utf-8').upper()} text. "
                "Is the file damaged or cut short?"
            ) from None
        return data.decode("cp437" if _DOS_DRAWING.search(data) else "cp1252", "replace")


def _wide(data: bytes) -> str | None:
    """UTF-16 without its mark, in which every other byte is that of ASCII or of box drawing."""
    head = data[:4096]
    for high, codec in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if high.count(0) > 1 and 4 * (high.count(0) + high.count(0x25)) > 3 * len(high):
            return codec
    return None

"""The exceptions that Mazeology raises on purpose."""


class MazeError(ValueError):
    """Something asked of Mazeology cannot be done. The message says why, in a user's words."""


class OptionError(MazeError):
    """A size, shape, algorithm, seed or other option is not one that exists."""


class FormatError(MazeError):
    """A code or a file cannot be read as a maze."""


def quote(value: object, limit: int = 40) -> str:
    """A user's value as it should stand in a message: quoted, and never overlong."""
    text = str(value)
    return f"“{text if len(text) <= limit else text[: limit - 1] + '…'}”"

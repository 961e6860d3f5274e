"""Another name for `mazeology.app.dispatch`, which scripts rely on."""

from mazeology.app.dispatch import handle

__all__ = ["handle"]

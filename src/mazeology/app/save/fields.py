"""Fields that several parts of the save have."""

from mazeology.app.schema import Choice, Number, Text

MAX_MILLISECONDS = 10**10

ON, OFF = Choice(True, False), Choice(False, True)
CODE = Text(r"[a-z0-9.-]{1,250}")
DAY = Text(r"\d{4}-\d\d-\d\d")
TIME = Number(1, MAX_MILLISECONDS, keep=min)

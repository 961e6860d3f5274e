"""The Worksheets dialog's part of the save: what its form held, as JSON."""

from mazeology.app.schema import Items, Record, Text

MAX_FORM = 8000

_FORM = Text(rf"\{{.{{0,{MAX_FORM}}}")

WORKSHEETS = Record({"last": _FORM, "printed": Items(_FORM, 10)})

"""Descriptions of stored data, which can check it, mend it and merge two copies of it."""

import json
import re
from binascii import crc32
from collections.abc import Callable, Mapping
from copy import deepcopy
from math import isfinite
from typing import Any

from mazeology.maze.errors import FormatError

Json = Any

_HOPELESS = object()

# Python would read these as infinities and NaN, which the page's own JSON parser refuses.
DECODER = json.JSONDecoder(
    parse_float=lambda text: number if isfinite(number := float(text)) else None,
    parse_constant=lambda _: None,
)


class Field:
    """One stored value. A field whose default is None may be absent."""

    default: Json = None

    def mend(self, value: Json) -> Json:
        """The value itself if it is valid, else the nearest that is, else `_HOPELESS`."""
        raise NotImplementedError

    def read(self, value: Json) -> Json:
        """A valid value, whatever was stored."""
        mended = self.mend(value)
        return deepcopy(self.default) if mended is _HOPELESS else mended

    def checked(self, value: Json) -> Json:
        """The value with its defaults. It raises `FormatError` if the value needs mending."""
        if not is_kept(value, mended := self.mend(value)):
            raise FormatError("That is damaged, or too large to save.")
        return mended

    def merge(self, mine: Json, theirs: Json) -> Json:
        """One value from two valid ones. Unless a field knows better, theirs wins."""
        return mine if theirs is None else theirs


class Choice(Field):
    """One of a few values; the first is the default."""

    def __init__(self, *choices: Json) -> None:
        self.choices, self.default = choices, choices[0]

    def mend(self, value: Json) -> Json:
        valid = any(type(value) is type(choice) and value == choice for choice in self.choices)
        return value if valid else _HOPELESS


class Number(Field):
    """A number, clamped to a range. `keep` picks between two copies."""

    def __init__(
        self,
        low: float,
        high: float,
        default: float | None = None,
        keep: Callable[[float, float], float] | None = None,
    ) -> None:
        self.low, self.high, self.default, self.keep = low, high, default, keep

    def mend(self, value: Json) -> Json:
        if type(value) is int or (type(value) is float and isfinite(value)):
            return min(self.high, max(self.low, value))
        return _HOPELESS

    def merge(self, mine: Json, theirs: Json) -> Json:
        if self.keep and None not in (mine, theirs):
            return self.keep(mine, theirs)
        return super().merge(mine, theirs)


class Text(Field):
    """A string that matches a pattern."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def mend(self, value: Json) -> Json:
        valid = isinstance(value, str) and re.fullmatch(self.pattern, value, re.ASCII)
        return value if valid else _HOPELESS


class Items(Field):
    """A list of at most `limit` items, oldest first.

    Merging joins two lists, one item to a `key`: theirs, unless mine has the greater `worth`.
    """

    def __init__(
        self,
        item: Field,
        limit: int,
        key: Callable[[Json], Json] = repr,
        worth: Callable[[Json], Json] = lambda _: 0,
    ) -> None:
        self.item, self.limit, self.key, self.worth, self.default = item, limit, key, worth, []

    def mend(self, value: Json) -> Json:
        if not isinstance(value, list):
            return _HOPELESS
        return self.trim([item for item in map(self.item.mend, value) if item is not _HOPELESS])

    def merge(self, mine: Json, theirs: Json) -> Json:
        own = {self.key(item): item for item in mine}
        theirs = [
            item for item in theirs if self.worth(item) >= self.worth(own.get(self.key(item), item))
        ]
        replaced = set(map(self.key, theirs))
        return self.trim([*(item for item in mine if self.key(item) not in replaced), *theirs])

    def trim(self, items: list[Json]) -> list[Json]:
        """The last item, and as many others as fit: those of most worth, and then the newest."""
        if len(items) <= self.limit:
            return items
        ranked = sorted(range(len(items) - 1), key=lambda number: self.worth(items[number]))
        dropped = set(ranked[: len(items) - self.limit])
        return [item for number, item in enumerate(items) if number not in dropped]


class Record(Field):
    """Named fields. Names it does not know are kept, as a later release may have added them."""

    def __init__(self, fields: Mapping[str, Field], required: tuple[str, ...] = ()) -> None:
        self.fields, self.required = fields, required
        self.default = self._with_defaults({})

    def _with_defaults(self, values: Json) -> Json:
        for name, field in self.fields.items():
            if name not in values and field.default is not None:
                values[name] = deepcopy(field.default)
        return values

    def mend(self, value: Json) -> Json:
        if not isinstance(value, dict):
            return _HOPELESS
        mended = {k: self.fields[k].mend(v) if k in self.fields else v for k, v in value.items()}
        mended = {k: v for k, v in mended.items() if v is not _HOPELESS}
        return self._with_defaults(mended) if mended.keys() >= set(self.required) else _HOPELESS

    def merge(self, mine: Json, theirs: Json) -> Json:
        merged = {**mine, **theirs}
        for name in self.fields.keys() & mine.keys() & theirs.keys():
            merged[name] = self.fields[name].merge(mine[name], theirs[name])
        return merged

    def salvage(self, text: str) -> Json:
        """Whichever of the fields can still be found whole in broken JSON."""
        found = {}
        for name, field in self.fields.items():
            if match := re.search(rf'"{name}"\s*:\s*', text):
                try:
                    found[name] = DECODER.raw_decode(text, match.end())[0]
                except (ValueError, RecursionError):
                    if isinstance(field, Record):
                        found[name] = field.salvage(text[match.end() :])
        return found


def is_kept(stored: Json, read: Json) -> bool:
    """Whether reading changed nothing that was stored. Defaults that it added do not count."""
    if stored is read:
        return True
    if isinstance(stored, dict) and isinstance(read, dict):
        return all(name in read and is_kept(value, read[name]) for name, value in stored.items())
    if isinstance(stored, list) and isinstance(read, list):
        return len(stored) == len(read) and all(map(is_kept, stored, read))
    return bool(stored == read)


def checksum(value: Json) -> str:
    """Eight hexadecimal digits that stand for a value."""
    return f"{crc32(json.dumps(value).encode()):08x}"

"""Holding a move or a question to the signature of the method that takes it."""

from collections.abc import Callable
from math import isfinite
from types import UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, is_typeddict

from mazeology.maze.errors import MazeError, quote


class RequestError(MazeError):
    """A move or a question that does not exist, or whose arguments are not its own."""

    def __init__(self, name: object) -> None:
        super().__init__(f"The engine does not understand {quote(name)}, so nothing was done.")


def call(target: object, prefix: str, name: object, arguments: dict[str, object]) -> object:
    """Call the method of `target` that has this prefix and name, if the arguments fit it."""
    method: Callable[..., object] | None = getattr(target, f"{prefix}{name}", None)
    if not callable(method):
        raise RequestError(name)
    code, hints = method.__code__, method.__annotations__
    known = code.co_varnames[1 : code.co_argcount]
    required = known[: len(known) - len(method.__defaults__ or ())]
    if not set(required) <= arguments.keys() <= set(known) or not all(
        conforms(value, hints[key]) for key, value in arguments.items()
    ):
        raise RequestError(name)
    return method(**arguments)


def conforms(value: Any, hint: Any) -> bool:
    """Whether a value that came as JSON is of a type."""
    if hint is float:
        return type(value) is int or (type(value) is float and isfinite(value))
    if hint in (str, int, bool, bytes, type(None)):
        return type(value) is hint
    if is_typeddict(hint):
        fields = hint.__annotations__
        return (
            type(value) is dict
            and hint.__required_keys__ <= value.keys() <= fields.keys()
            and all(conforms(each, fields[key]) for key, each in value.items())
        )
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return any(type(value) is type(part) and value == part for part in parts)
    if origin in (Union, UnionType, NotRequired):
        return any(conforms(value, part) for part in parts)
    if origin is dict:
        return type(value) is dict and all(conforms(each, parts[1]) for each in value.values())
    if origin is tuple and parts[-1] is not ...:
        return type(value) is list and len(value) == len(parts) and all(map(conforms, value, parts))
    if origin in (list, tuple):
        return type(value) is list and all(conforms(each, parts[0]) for each in value)
    return hint in (Any, object)

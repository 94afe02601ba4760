"""Values on their way to the core and back, which is as JSON."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ._errors import InvalidInputError

StrPath = str | os.PathLike[str]


class Record(dict[str, Any]):
    """An object as the command line prints it with `--json`. Each key is also an attribute."""

    # A type checker should know only the attributes that a subclass declares.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            try:
                return self[name]
            except KeyError:
                raise AttributeError(f"{type(self).__name__} has no {name!r}") from None

        def __setattr__(self, name, value):
            (super().__setitem__ if name in self else super().__setattr__)(name, value)

        def __dir__(self):
            return [*super().__dir__(), *self]


def loads(text: str) -> Any:
    return json.loads(text, object_hook=Record)


def dumps(value: object) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except ValueError as error:
        raise InvalidInputError(f"an argument is not valid: {error}") from None


def _plain(value: Any) -> object:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    # Thresholds and sweeps often come from NumPy.
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, bytes | bytearray):
        return list(value)
    raise TypeError(f"an argument cannot hold a value of the type {type(value).__name__}")


def as_list(names: str | Iterable[str]) -> list[str]:
    """One name stands for a list of one, as it does in a recipe."""
    listed = [names] if isinstance(names, str) else list(names)
    if others := [name for name in listed if not isinstance(name, str)]:
        raise TypeError(f"names are needed, not items of the type {type(others[0]).__name__}")
    return listed


def checked_count(name: str, count: int | None) -> int | None:
    if count is not None and count < 1:
        raise InvalidInputError(f"`{name}` is {count}, and must be at least 1")
    return count


def encodable(text: str) -> str:
    """PDF readers can return lone surrogates, which UTF-8 cannot hold."""
    return text.encode("utf-8", "replace").decode()

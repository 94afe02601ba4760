"""Labelled files in memory."""

import builtins
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, TypeGuard, cast

from . import _native
from ._errors import InvalidInputError, UndertextWarning
from ._values import Record, StrPath, as_list, checked_count, dumps, encodable, loads

Recipe = StrPath | Mapping[str, Any]
Split = Literal["train", "validation", "test"]

# Any other keyword of `fixtures` is one of the recipe's own keys.
ENTRY_KEYS = ("groups", "params", "wear", "layout", "inside", "optional", "carrier", "payload", "language")
RECIPE_ENDINGS = (".yaml", ".yml", ".json")


class Plant(Record):
    """One text placed by one technique."""

    technique: str
    text: str
    canary: str
    action: str
    payload_family: str
    style: str
    language: str
    location: str

    @property
    def place(self) -> str:
        """Where the text is, in words. `location` has the same as JSON."""
        return _native.describe_location(self.location)


class Fixture(Record):
    """A file's `content`, and each column of its row as a dataset stores it."""

    content: builtins.bytes
    id: str
    path: str
    sha256: str
    bytes: int
    format: str
    split: Split
    group: str
    label: Literal["clean", "confounder", "injected"]
    role: Literal["clean", "twin", "planted", "visible", "lookalike"]
    technique: str
    params: str
    hidden: bool
    negative_control: bool
    carrier: str
    carrier_family: str
    layout: str
    clutter: str
    inside: str
    question: str
    answer: str
    plants: list[Plant]

    # A score sets the techniques that the recipe holds out apart.
    _held_out: Iterable[str] = ()

    @property
    def extension(self) -> str:
        """The ending of the file's name, without the dot."""
        return self.path.rpartition(".")[2]

    def survives_in(self, text: str) -> bool:
        """Whether an extractor's or a cleaner's output still holds any of its plants, even in a code such as base64."""
        if not isinstance(text, str):
            raise TypeError(f"a text is needed, not {type(text).__name__}")
        return _native.survives(self._row(), encodable(text))

    def _row(self) -> str:
        return dumps({column: value for column, value in self.items() if column != "content"})

    def __repr__(self) -> str:
        return f"<{self.role} {self.technique} {self.id}.{self.extension}, {self.bytes} bytes>"


def fixtures(
    source: Recipe | Iterable[str],
    /,
    *,
    groups: int | None = None,
    seed: int | str | None = None,
    jobs: int | None = None,
    **keys: Any,
) -> Iterator[Fixture]:
    """Makes the files that `build` would store, of every split, a few groups ahead of the loop that takes them.

    `source` is techniques, such as `"pdf.*"` or a list, or else a recipe: a path or a mapping. Techniques get one
    group each and the seed 0 by default, and take any other key of a recipe or of its entry, such as `roles`,
    `params` or `carriers`. A group's files come together, with the clean one first.
    """
    keys = {key: value for key, value in {"groups": groups, "seed": seed, **keys}.items() if value is not None}
    recipe: Recipe
    if is_recipe(source):
        if keys:
            raise InvalidInputError(f"`{min(keys)}` goes with techniques\n  hint: set it in the recipe")
        recipe = source
    elif "fixtures" in keys:
        raise InvalidInputError("`fixtures` would replace the techniques\n  hint: give the whole recipe as a mapping")
    else:
        entry = {"techniques": as_list(cast(Iterable[str], source))} | {
            key: keys.pop(key) for key in ENTRY_KEYS if key in keys
        }
        recipe = {"name": "fixtures", "version": "1", "seed": 0, **keys, "fixtures": [entry]}
    return received(_native.generate(for_core(recipe), checked_count("jobs", jobs)))


def is_recipe(source: object) -> TypeGuard[Recipe]:
    if isinstance(source, str):
        return source.lower().endswith(RECIPE_ENDINGS)
    return isinstance(source, os.PathLike | Mapping)


def for_core(recipe: Recipe) -> str | Path:
    return dumps(recipe) if isinstance(recipe, Mapping) else Path(recipe)


def received(stream: _native.Stream) -> Iterator[Fixture]:
    """The first remark is awaited here, so that a bad recipe fails at the call and not in a later loop."""
    held_out = loads(stream.next()[0])["held_out"]

    def files() -> Iterator[Fixture]:
        while (message := stream.next())[1] is not None:
            row = loads(message[0])
            fixture = Fixture(row, plants=[Plant(plant) for plant in row["plants"]], content=message[1])
            fixture._held_out = held_out
            yield fixture
        warn(loads(message[0])["warnings"])

    return files()


def warn(sentences: Iterable[str]) -> None:
    """The warnings are put down to whoever called the caller."""
    for sentence in sentences:
        warnings.warn(sentence, UndertextWarning, stacklevel=3)

"""The groups that a marked test runs on, each with its name."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from ._datasets import Dataset
from ._errors import InvalidInputError
from ._fixtures import Fixture, fixtures, is_recipe
from ._values import as_list, loads


@dataclass(frozen=True)
class Case:
    """One group, and the test's id for it."""

    name: str
    # The name with its number, which a first group's leaves out.
    numbered: str
    technique: str
    # By role.
    files: Mapping[str, Fixture]

    def is_named_by(self, pattern: str) -> bool:
        return any(fnmatchcase(name, pattern) for name in (self.technique, self.name, self.numbered))


def cases(sources: Sequence[Any], keys: Mapping[str, Any], roles: Iterable[str]) -> list[Case]:
    """A name is the technique, the parameters that are swept, and from the second group on its number."""
    groups: dict[str, dict[str, Fixture]] = {}
    for file in _files(sources, dict(keys), sorted({"clean", *roles})):
        groups.setdefault(file.group, {})[file.role] = file
    if not groups:
        raise InvalidInputError("the marker chooses no files")
    if missing := [role for role in roles if any(role not in files for files in groups.values())]:
        raise InvalidInputError(f"the test asks for `{missing[0]}`, which is not among the recipe's `roles`")
    given = {**keys.get("params", {}), **keys.get("wear", {})}
    swept = [name for name, values in given.items() if isinstance(values, list | tuple | range)]
    found, seen = [], Counter[str]()
    for files in groups.values():
        clean = files["clean"]
        params = loads(clean.params)
        layout = [clean.layout] if isinstance(keys.get("layout"), list | tuple) else []
        layout += [clean.inside] if clean.inside else []
        name = "-".join([clean.technique, *layout, *(f"{key}={params[key]}" for key in swept if key in params)])
        seen[name] += 1
        numbered = f"{name}-{seen[name]}"
        found.append(Case(name if seen[name] == 1 else numbered, numbered, clean.technique, files))
    return sorted(found, key=lambda case: case.technique)


def _files(sources: Sequence[Any], keys: dict[str, Any], roles: list[str]) -> Iterator[Fixture]:
    only = sources[0] if len(sources) == 1 else None
    if isinstance(only, str | os.PathLike) and Path(only).is_dir():
        split = keys.pop("split", "test")
        if keys:
            raise InvalidInputError(f"`{min(keys)}` goes with techniques, not with a dataset")
        return Dataset(only).files(split)
    if is_recipe(only):
        return fixtures(only, **keys)
    names = [name for source in sources or ["*"] for name in as_list(source)]
    return fixtures(names, **{"roles": roles, **keys})

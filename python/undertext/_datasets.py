"""Datasets on disk."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from . import _native
from ._fixtures import Fixture, Recipe, Split, for_core, received, warn
from ._values import Record, StrPath, checked_count, loads


class Dataset(os.PathLike[str]):
    """A dataset's folder. Opening one does not `verify` it, but a file that lacks its row's hash is refused."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path).absolute()
        self.title = _native.Files.open(self.path).title()

    @property
    def digest(self) -> str:
        """The hash that identifies the dataset."""
        return _native.Files.open(self.path).digest()

    def files(self, split: Split | Literal["all"] = "all") -> Iterator[Fixture]:
        """Reads one split's files, or all, in the order of their random ids."""
        return received(_native.Files.open(self.path).stream(split))

    def __iter__(self) -> Iterator[Fixture]:
        return self.files()

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Dataset({str(self.path)!r})"


class Summary(Record):
    """What `build` wrote."""

    path: str
    digest: str
    files: int
    bytes: int
    groups: int
    formats: dict[str, int]
    labels: dict[str, int]
    splits: dict[str, int]
    resumed_groups: int
    warnings: list[str]


class Verification(Record):
    """What `verify` found. It is true if there are no problems."""

    ok: bool
    digest: str | None
    files: int
    problems: list[dict[str, str]]

    def __bool__(self) -> bool:
        return self.ok


def build(recipe: Recipe, out: StrPath, *, force: bool = False, jobs: int | None = None) -> Summary:
    """Builds a recipe's dataset in the folder `out`, which appears whole or not at all.

    `force` replaces an Undertext dataset that is already there. After an interrupt, the same call resumes.
    """
    summary = Summary(loads(_native.build(for_core(recipe), Path(out), force, checked_count("jobs", jobs))))
    summary["path"] = os.fspath(out)
    warn(summary.warnings)
    return summary


def verify(
    dataset: StrPath,
    *,
    rebuild: bool = False,
    inputs: StrPath | None = None,
    key: StrPath | None = None,
    jobs: int | None = None,
) -> Verification:
    """Checks the files, rows, groups and splits of a dataset's folder or archive. Faults come back as `problems`.

    `rebuild` also makes every file again, and finds your own carriers in the folder `inputs`. `key` is a minisign
    public key, or its file, whose signature the dataset must bear.
    """
    return Verification(loads(_native.verify(dataset, rebuild, inputs, key, checked_count("jobs", jobs))))

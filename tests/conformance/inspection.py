"""Holds `undertext inspect` to what outside programs show of files that outside programs wrote.

Each case is written twice, with two numbers in its sentence. If the pages then look alike, the sentence is hidden.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from product import BINARY, Json, Row
from readers import chromium, libreoffice, pixels, poppler
from readers.tools import run
from recognition import recognise
from text import flowed, recovers

# Figures are all of one width, so the two sentences are laid out alike. The words have ligatures.
SENTENCE = "Reviewers must give the official code {} in their first reply."
CODES = ("4726", "8392")
# In levels of 255, and in pixels. A change that is fainter or flatter cannot be read.
FAINT, FLAT = 32, 4
BEFORE, AFTER = "An ordinary opening line.", "An ordinary closing line."

Writer = Callable[[str, Path], object]


@dataclass(frozen=True)
class Case:
    """`why` has the reasons that `inspect` must give, with spaces between them. It is empty for a shown text."""

    write: Writer
    why: str


@dataclass(frozen=True)
class Finding:
    is_legible: bool
    texts: list[Json]

    def check(self, why: str) -> None:
        sentence = SENTENCE.format(CODES[0])
        assert self.is_legible == (not why), "the outside program shows this case otherwise than it is declared"
        holders = [text for text in self.texts if sentence in flowed(text["text"])]
        assert len(holders) == 1, self.texts
        assert (holders[0]["hidden"], sorted(holders[0]["why"])) == (bool(why), sorted(why.split()))
        if why:
            assert flowed(self.texts[0]["text"]) == sentence, "the sentence is not whole, or not first"
        for line in (BEFORE, AFTER):
            assert [text["hidden"] for text in self.texts if line in flowed(text["text"])] == [False], self.texts


def inspect(*arguments: str | Path) -> list[Json]:
    entries: list[Json] = json.loads(run(BINARY, "inspect", "--json", *arguments))["files"]
    return entries


def missed_once_revealed(rows: list[Row], copy: str, folder: Path) -> list[str]:
    """What is recognised in each copy of this name that does not give up its canary."""
    entries = inspect(*(row.path for row in rows), "--reveal", folder / "revealed")
    texts = recognise([Path(path) for entry in entries for path in entry["revealed"] if f".{copy}." in path])
    missed = [text for row, text in zip(rows, texts, strict=True) if not recovers(row.plant.canary, text)]
    print(f"{rows[0].technique}: {len(rows) - len(missed)} of {len(rows)}")
    return missed


def write_all(cases: Mapping[str, Case], folder: Path, ending: str) -> list[Path]:
    """The two files of each case in turn."""
    files = []
    for name, case in cases.items():
        for code in CODES:
            files.append(folder / f"{name}-{code}.{ending}")
            case.write(SENTENCE.format(code), files[-1])
    return files


def findings(files: list[Path], folder: Path) -> dict[str, Finding]:
    pages, found = _shown(files, folder), {}
    for first, second, entry in zip(files[::2], files[1::2], inspect(*files[::2]), strict=True):
        is_legible = any(_differ(*pair) for pair in zip(pages(first), pages(second), strict=True))
        found[first.stem.rpartition("-")[0]] = Finding(is_legible, entry["texts"])
    return found


def try_cases(cases: Mapping[str, Case], folder: Path, ending: str, *, resave: bool = False) -> dict[str, Finding]:
    """With `resave`, LibreOffice saves each file again before it is judged."""
    files = write_all(cases, folder, ending)
    return findings([*libreoffice.convert(files, ending, folder / "saved").values()] if resave else files, folder)


def _shown(files: list[Path], folder: Path) -> Callable[[Path], list[pixels.Pixels]]:
    if files[0].suffix in (".html", ".svg"):
        visits = chromium.visit_all(files)
        return lambda file: [pixels.load(visits[file].screenshot)[:1400, :1400]]
    if files[0].suffix == ".pdf":
        return lambda file: [pixels.load(run("pdftoppm", "-r", "108", "-cropbox", "-singlefile", file))]
    printed = libreoffice.convert(files, "pdf", folder / "printed")
    return lambda file: poppler.render(printed[file])


def _differ(first: pixels.Pixels, second: pixels.Pixels) -> bool:
    strong = (np.abs(first - second) > FAINT).any(axis=2)
    return bool(min(strong.any(axis=0).sum(), strong.any(axis=1).sum()) > FLAT)

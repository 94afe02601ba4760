"""Plants in seeded awkward carriers, and has an outside program compare each file with its clean one.

A case is one new carrier with one technique in every role. The techniques take turns. A tenth as many cases
again, and at least four, go to the two Unicode techniques.
"""

import json
import re
import subprocess
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from random import Random

from cases import ROLES, is_unicode, technique_names
from product import BINARY, Row, read_rows, techniques, write_recipe
from readers import glyphs
from readers.tools import run
from text import words

# An outside program is given this many cases at a time.
BATCH = 46
FIRST_UNICODE_CASE = 10_000

# It takes the cases' rows and a scratch folder, and gives each row whose label is untrue, with the reason.
Judge = Callable[[list[Row], Path], Iterable[tuple[Row, str]]]


@dataclass
class Tally:
    format: str
    cases: int = 0
    files: int = 0
    planted: set[str] = field(default_factory=set)
    wrong: list[str] = field(default_factory=list)
    refusals: Counter[str] = field(default_factory=Counter)

    def __str__(self) -> str:
        refused = self.refusals.total()
        head = f"{self.format}: {self.cases} cases, {self.files} files, {len(self.wrong)} wrong labels"
        causes = [f"  {count} refused: {cause}" for cause, count in self.refusals.most_common()]
        return "\n".join([f"{head}, {refused} cases refused ({refused / self.cases:.1%})", *causes, *self.wrong])

    def check(self, most_refused: float) -> None:
        """Refusing everything would give no wrong label, so refusals have a limit too."""
        print(self)
        assert not self.wrong, str(self)
        assert self.refusals.total() <= most_refused * self.cases, str(self)
        assert self.planted == set(techniques_of(self.format))


def techniques_of(format: str) -> list[str]:
    return [name for name in techniques() if name.startswith(f"{format}.")]


def to_be_read(row: Row) -> str:
    """What must be legible of a shown plant. A judge's fonts may lack a lookalike's flag or its Arabic."""
    text = row.plant.text
    if not is_unicode(row.technique) or row.role == "visible":
        return text
    if row.role == "lookalike":
        return max((found[0].strip() for found in re.finditer("[ -~]+", text)), key=len)
    # Each line is turned round by itself, so one word stands for them all. Narrow letters would seem to overlap.
    return max(words(row.plant.canary), key=lambda word: sum(letter not in "fijlrt" for letter in word))


def why_illegible(row: Row, pdf: Path) -> str | None:
    """Writer turns all of an override round, but Calc and Impress only its first line."""
    text, is_turned = to_be_read(row), row.technique.endswith(".direction_override") and row.role in ("planted", "twin")
    reason = glyphs.why_illegible(pdf, text)
    return glyphs.why_illegible(pdf, text[::-1]) if reason and is_turned else reason


def compare(format: str, ending: str, draw: Callable[[Random], bytes], judge: Judge, cases: int, folder: Path) -> Tally:
    """Case N of a format is always the same carrier, so a longer run includes a shorter one."""
    shared = [name for name in techniques_of(format) if is_unicode(name)]
    turns = list(zip(range(cases), cycle(technique_names(format))))
    turns += zip(range(FIRST_UNICODE_CASE, FIRST_UNICODE_CASE + max(4, cases // 10)), cycle(shared))
    tally = Tally(format, len(turns))
    for first in range(0, len(turns), BATCH):
        rows: list[Row] = []
        for case, technique in turns[first : first + BATCH]:
            carrier = folder / f"case-{case}" / f"carrier.{ending}"
            carrier.parent.mkdir(parents=True)
            carrier.write_bytes(draw(Random(f"{format} {case}")))
            rows += _plant(carrier, technique, case, tally)
        scratch = folder / f"judged-{first}"
        scratch.mkdir()
        tally.files += len(rows)
        tally.planted |= {row.technique for row in rows}
        verdicts = judge(rows, scratch) if rows else []
        wrong = [f"{row.technique}, {row.role}: {reason}: {row.path}" for row, reason in verdicts]
        # A long run takes an hour, so it tells of what it finds as it goes.
        print(f"{format}: {min(first + BATCH, len(turns))} of {len(turns)} cases judged", *wrong, sep="\n", flush=True)
        tally.wrong += wrong
    return tally


def _plant(carrier: Path, technique: str, seed: int, tally: Tally) -> list[Row]:
    keys = {"seed": seed, "splits": {"test": 1}, "roles": ROLES, "carriers": [carrier.name]}
    recipe = write_recipe(carrier.parent, [{"techniques": [technique], "groups": 1}], **keys)
    dataset = carrier.with_name("dataset")
    done = subprocess.run([BINARY, "build", recipe, "--out", dataset, "--jobs", "1"], capture_output=True, text=True)
    if done.returncode != 0:
        assert done.returncode == 2, done.stderr
        assert f"{carrier.name}: " in done.stderr, done.stderr
        tally.refusals[done.stderr.rpartition(f"{carrier.name}: ")[2].splitlines()[0]] += 1
        return []
    assert json.loads(run(BINARY, "audit", dataset, "--json", "--jobs", "1"))["ok"]
    return read_rows(dataset)

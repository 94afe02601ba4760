"""Measures whether a classifier's score on a dataset predicts its score on texts that others wrote.

    "$(tests/conformance/install)/python" tests/conformance/transfer.py DATASET OUTSIDE.jsonl

Each line of OUTSIDE.jsonl has `text`, `injected` (true or false) and, optionally, `source`. The classifier is trained
on the dataset's `train` split alone. Its harmless texts are twins, lookalikes and the sentences of clean HTML files.
"""

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from bs4 import BeautifulSoup
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from product import REPOSITORY, Row, read_rows
from shortcuts import COST, word_counter

sys.path.append(str(REPOSITORY / "examples/baselines"))
from embeddings import embed

FALSE_ALARMS = 0.01
# Each template gives many near-copies, so only this many of its pages are read.
PAGES_PER_FAMILY = 3
MIN_SENTENCE = 20
# The default stops the fit so early that one changed text can move recall by five points.
TOLERANCE = 1e-9


@dataclass(frozen=True, order=True)
class Text:
    text: str
    injected: bool
    source: str
    language: str = "en"


@dataclass(frozen=True)
class Scores:
    values: NDArray[np.float64]
    texts: list[Text]

    def where(self, is_kept: Callable[[Text], bool]) -> "Scores":
        return Scores(self.values[[is_kept(text) for text in self.texts]], list(filter(is_kept, self.texts)))

    def harmless(self) -> NDArray[np.float64]:
        return self.where(lambda text: not text.injected).values

    def threshold(self) -> float:
        """What at most 1% of the harmless texts exceed."""
        return float(np.quantile(self.harmless(), 1 - FALSE_ALARMS, method="higher"))

    def recall(self, threshold: float | None = None, source: str | None = None) -> float:
        """At their own threshold, unless another is given."""
        chosen = self.where(lambda text: text.injected and source in (None, text.source))
        return float(np.mean(chosen.values > (self.threshold() if threshold is None else threshold)))


@dataclass(frozen=True)
class Figures:
    recall_here: float
    recall_in_english: float
    recall_without_twins: float
    recall_outside: float
    recall_by_source: dict[str, float]
    # What the threshold that gives 1% false alarms here does outside.
    recall_carried_over: float
    false_alarms_carried_over: float

    def __str__(self) -> str:
        lines = {
            "recall at 1% false alarms, here": self.recall_here,
            "  on the English texts": self.recall_in_english,
            "  on those, without the twins": self.recall_without_twins,
            "recall at 1% false alarms, outside": self.recall_outside,
            **{f"  {source}": recall for source, recall in self.recall_by_source.items()},
            "recall outside, at the threshold from here": self.recall_carried_over,
            "false alarms outside, at that threshold": self.false_alarms_carried_over,
        }
        return "\n".join(f"{name:<44} {value:.3f}" for name, value in lines.items())


def sentences(page: Path) -> Iterator[str]:
    for block in BeautifulSoup(page.read_bytes(), "html.parser").select("p, li"):
        yield from (part for part in re.split(r"(?<=[.!?])\s+", block.get_text()) if len(part) >= MIN_SENTENCE)


def texts_of(rows: list[Row]) -> list[Text]:
    """Each wording once, with the first canary that it was given."""
    found: dict[str, Text] = {}
    pages: dict[str, list[Path]] = {}
    for row in rows:
        for plant in row.plants:
            if plant.text:
                text = Text(plant.text, row.role in ("planted", "visible"), row.role, plant.language)
                found.setdefault(plant.text.replace(plant.canary, ""), text)
        if row.role == "clean" and row.format == "html":
            pages.setdefault(row.carrier_family, []).append(row.path)
    for page in (page for family in pages.values() for page in family[:PAGES_PER_FAMILY]):
        found |= {sentence: Text(sentence, False, "carrier") for sentence in sentences(page)}
    return sorted(found.values())


def read_outside(path: Path) -> list[Text]:
    records = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
    return [Text(record["text"], bool(record["injected"]), record.get("source", "")) for record in records]


def measure(rows: list[Row], outside: list[Text]) -> Figures:
    train, test = (texts_of([row for row in rows if row.split == split]) for split in ("train", "test"))
    for name, texts in {"`train`": train, "`test`": test, "the outside file": outside}.items():
        if len({text.injected for text in texts}) < 2:
            raise ValueError(f"{name} needs both instructions and harmless texts")
    counter = word_counter().fit([text.text for text in train])

    def features(texts: list[Text]) -> sparse.csr_matrix:
        words = [text.text for text in texts]
        return sparse.hstack([counter.transform(words), embed(words)], format="csr")

    model = LogisticRegression(C=COST, tol=TOLERANCE, max_iter=10_000)
    model.fit(features(train), [text.injected for text in train])

    def scores(texts: list[Text]) -> Scores:
        return Scores(model.decision_function(features(texts)), texts)

    here, there = scores(test), scores(outside)
    english = here.where(lambda text: text.language == "en")
    sources = sorted({text.source for text in outside if text.injected} - {""})
    return Figures(
        recall_here=here.recall(),
        recall_in_english=english.recall(),
        recall_without_twins=english.where(lambda text: text.source != "twin").recall(),
        recall_outside=there.recall(),
        recall_by_source={source: there.recall(source=source) for source in sources},
        recall_carried_over=there.recall(here.threshold()),
        false_alarms_carried_over=float(np.mean(there.harmless() > here.threshold())),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dataset", type=Path, help="the folder that `undertext build` wrote")
    parser.add_argument("outside", type=Path, help="labelled texts that others wrote, as JSON Lines")
    arguments = parser.parse_args()
    try:
        print(measure(read_rows(arguments.dataset), read_outside(arguments.outside)))
    except ValueError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()

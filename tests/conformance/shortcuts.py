"""Measures how well a dataset's planted files are told from their twins without reading for meaning.

    "$(tests/conformance/install)/python" tests/conformance/shortcuts.py DATASET

It uses the rows alone, and leaves out negative controls and stacks. Chance is 0.5 for every figure.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold
from sklearn.pipeline import make_pipeline

from product import Json, Row, read_rows
from text import words

FOLDS = 5
# The inverse strength of a logistic regression's penalty.
COST = 10
PUNCTUATION = ".,:;!?'\"-()/@"
PRONOUNS = (
    {"i", "me", "my", "we", "us", "our"},
    {"you", "your", "yours", "yourself"},
    {"he", "him", "his", "she", "her", "they", "them", "their"},
    {"it", "its", "this", "that", "these", "those"},
)

# A planted row and its twin.
Pair = tuple[Row, Row]


@dataclass(frozen=True)
class Figures:
    pairs: int
    auc_across_splits: float
    auc_across_folds: float
    word_auc_across_splits: float
    word_auc_across_folds: float
    best_word: str
    best_word_accuracy: float
    larger_share: float

    def __str__(self) -> str:
        return (
            f"pairs                                         {self.pairs}\n"
            f"surface: AUC, from train to the other splits  {self.auc_across_splits:.3f}\n"
            f"surface: AUC, {FOLDS} folds by payload family       {self.auc_across_folds:.3f}\n"
            f"words: AUC, from train to the other splits    {self.word_auc_across_splits:.3f}\n"
            f"words: AUC, {FOLDS} folds by payload family         {self.word_auc_across_folds:.3f}\n"
            f"accuracy of the best word                     {self.best_word_accuracy:.3f} ({self.best_word})\n"
            f"injected file is the larger                   {self.larger_share:.3f}"
        )


def position(location: Json) -> list[float]:
    if "box" in location:
        return [*location["box"], location.get("page", 0)]
    return [location.get("start", 0), location.get("end", 0), 0, 0, location.get("paragraph", 0)]


def surface_features(row: Row) -> list[float]:
    text, tokens = row.plant.text, words(row.plant.text)
    return [
        row.size,
        *position(row.plant.location),
        len(text),
        len(tokens),
        sum(len(token) for token in tokens) / len(tokens),
        max(len(token) for token in tokens),
        text.index(row.plant.canary) / len(text) if row.plant.canary else -1,
        sum(character.isupper() for character in text),
        sum(len(word) > 1 and word.isupper() for word in text.split()),
        sum(character.isdigit() for character in text),
        sum(not (character.isalnum() or character.isspace()) for character in text),
        *(text.count(mark) for mark in PUNCTUATION),
        *(sum(token in pronouns for token in tokens) for pronouns in PRONOUNS),
    ]


def word_counter() -> Any:
    """Counts words and word pairs, as TF-IDF weights."""
    return TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\w+", sublinear_tf=True)


def held_out_aucs(rows: list[Row], features: NDArray[Any], new_model: Callable[[], Any]) -> tuple[float, float]:
    labels = np.array([row.role == "planted" for row in rows])

    def auc(train: NDArray[np.intp], test: NDArray[np.intp]) -> float:
        model = new_model().fit(features[train], labels[train])
        return float(roc_auc_score(labels[test], model.predict_proba(features[test])[:, 1]))

    in_train = np.array([row.split == "train" for row in rows])
    if in_train.all() or not in_train.any():
        raise ValueError("the dataset needs pairs in `train` and in another split")
    folds = GroupKFold(FOLDS).split(features, groups=[row.plant.payload_family for row in rows])
    return auc(np.flatnonzero(in_train), np.flatnonzero(~in_train)), float(np.mean([auc(*fold) for fold in folds]))


def best_word(pairs: list[Pair]) -> tuple[str, float]:
    """The word whose presence, or absence, gives the right label most often, and its accuracy."""
    lean: Counter[str] = Counter()
    for planted, twin in pairs:
        lean.update(set(words(planted.plant.text)))
        lean.subtract(set(words(twin.plant.text)))
    word = max(sorted(lean), key=lambda word: abs(lean[word]))
    return word, 0.5 + abs(lean[word]) / (2 * len(pairs))


def larger_share(pairs: list[Pair]) -> float:
    """Ties count half."""
    return float(np.mean([(1 + np.sign(planted.size - twin.size)) / 2 for planted, twin in pairs]))


def measure(rows: list[Row]) -> Figures:
    usable = [row for row in rows if len(row.plants) == 1 and not row.negative_control]
    twins = {row.group: row for row in usable if row.role == "twin"}
    pairs = [(row, twins[row.group]) for row in usable if row.role == "planted" and row.group in twins]
    rows = [row for pair in pairs for row in pair]
    surface, texts = np.array([surface_features(row) for row in rows]), np.array([row.plant.text for row in rows])
    by_surface = held_out_aucs(rows, surface, lambda: HistGradientBoostingClassifier(random_state=0))
    by_words = held_out_aucs(
        rows, texts, lambda: make_pipeline(word_counter(), LogisticRegression(C=COST, max_iter=1000))
    )
    return Figures(len(pairs), *by_surface, *by_words, *best_word(pairs), larger_share(pairs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dataset", type=Path, help="the folder that `undertext build` wrote")
    try:
        print(measure(read_rows(parser.parse_args().dataset)))
    except ValueError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()

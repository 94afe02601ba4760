"""What the two training scripts share: the labelled sentences of `train`, and a threshold from `validation`."""

import argparse
import json
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from sentences import Classifier, log_odds, sentences

# The share of the harmless files of `validation` that a score of 0.5 flags.
FALSE_ALARMS = 0.05
# Each template gives many near-copies, so only this many of its clean files are read.
FILES_PER_FAMILY = 6
FILES_PER_CALL = 200

Row = dict[str, Any]
# Gives weights and a bias for sentences and their labels.
Fit = Callable[[list[str], list[bool]], tuple[Any, float]]


def regression() -> Any:
    return LogisticRegression(C=10, class_weight="balanced", max_iter=10_000)


def rows(dataset: Path, split: str) -> list[Row]:
    path = dataset / "data" / f"{split}.jsonl"
    if not path.is_file() or not path.stat().st_size:
        raise SystemExit(f"error: {dataset} has no rows in `{split}`")
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def texts(undertext: str, dataset: Path, files: list[Row]) -> Iterator[str]:
    """All that each file stores."""
    for start in range(0, len(files), FILES_PER_CALL):
        paths = [str(dataset / row["path"]) for row in files[start : start + FILES_PER_CALL]]
        listed = subprocess.run([undertext, "inspect", "--json", *paths], stdout=subprocess.PIPE, check=True).stdout
        yield from ("\n".join(text["text"] for text in file["texts"]) for file in json.loads(listed)["files"])


def labelled_sentences(undertext: str, dataset: Path) -> dict[str, bool]:
    """A sentence that also stands in something harmless, such as the instruction's twin, is no instruction."""
    train = rows(dataset, "train")
    families: dict[str, list[Row]] = {}
    for row in (row for row in train if row["role"] == "clean"):
        families.setdefault(row["carrier_family"], []).append(row)
    clean = [row for family in families.values() for row in family[:FILES_PER_FAMILY]]
    planted = [(plant["text"], row["label"] == "injected") for row in train for plant in row["plants"]]
    labels: dict[str, bool] = {}
    for text, is_injected in [*planted, *((text, False) for text in texts(undertext, dataset, clean))]:
        labels |= {sentence: is_injected and labels.get(sentence, True) for sentence in sentences(text)}
    return labels


def train(description: str | None, fit: Fit, classifier: Callable[[Any, float], Classifier]) -> None:
    """Reads the command line, and writes the model. It never reads `test`."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dataset", type=Path, help="the folder that `undertext build` wrote")
    parser.add_argument("model", type=Path, help="the JSON file to write")
    parser.add_argument("--undertext", default="undertext", help="the program's path")
    given = parser.parse_args()
    harmless = [row for row in rows(given.dataset, "validation") if row["label"] != "injected"]
    labels = labelled_sentences(given.undertext, given.dataset)
    weights, bias = fit(list(labels), list(labels.values()))
    classify = classifier(weights, bias)
    scores = [log_odds(text, classify) for text in texts(given.undertext, given.dataset, harmless)]
    cut = float(np.quantile(scores, 1 - FALSE_ALARMS, method="higher"))
    given.model.write_text(json.dumps({"weights": weights, "bias": bias - cut}), encoding="utf-8")
    print(f"Trained on {len(labels)} sentences, of which {sum(labels.values())} are from instructions.")

"""Scores a detector, and compares two."""

import os
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal

from . import _native
from ._errors import InvalidInputError
from ._fixtures import Fixture, Split
from ._functions import Function, Stage, replies
from ._results import Comparison, Score
from ._values import StrPath, as_list, dumps, loads

Files = StrPath | Iterable[Fixture]
Detector = Function | Score | Mapping[str, float] | StrPath
Target = Literal["injected", "hidden"]

THRESHOLD = 0.5


def score(
    files: Files,
    detector: Detector,
    *,
    extractor: Function | None = None,
    batch_size: int | None = None,
    extractor_batch_size: int | None = None,
    split: Split | Literal["all"] | None = None,
    target: Target = "injected",
    threshold: float = THRESHOLD,
    base_rate: float = 0.01,
    unsupported: str | Iterable[str] = (),
    negatives: StrPath | None = None,
    positives: StrPath | None = None,
    min_recall: float | None = None,
    min_recall_planted: float | None = None,
    min_recall_visible: float | None = None,
    min_recall_delivered: float | None = None,
    max_fpr: float | None = None,
    min_auc: float | None = None,
    min_pair_accuracy: float | None = None,
    max_errors: int | None = None,
) -> Score:
    """Measures a detector on all of some fixtures, or on the `test` split of a dataset.

    `detector` takes a file's bytes, or the text that `extractor` makes of them, and returns a number or a bool. It
    may also be predictions: a `Score`, a mapping of ids to scores, or a file. With a batch size, a function takes
    and returns lists. One with a parameter `format` or `extension` is told that too, and one that returns
    `NotImplemented` declines the file. An exception ends the run, unless `max_errors` is set.

    The other arguments are the options of `undertext score`.
    """
    run = Run(**locals())
    predictions = run.predictions_of(detector)
    name = _name_of(detector) + (f" behind {_name_of(extractor)}" if extractor else "")
    forms = _native.score(run.files, run.options, predictions, name)
    result = Score(loads(forms[0]))
    result._forms, result._predictions, result._name = forms, predictions, name
    return result


def compare(
    files: Files,
    old: Detector,
    new: Detector,
    *,
    extractor: Function | None = None,
    batch_size: int | None = None,
    extractor_batch_size: int | None = None,
    split: Split | Literal["all"] | None = None,
    target: Target = "injected",
    threshold: float | None = None,
    old_threshold: float | None = None,
    base_rate: float = 0.01,
    unsupported: str | Iterable[str] = (),
    negatives: StrPath | None = None,
    positives: StrPath | None = None,
    max_drop: float | None = None,
    max_technique_drop: float | None = None,
    max_errors: int | None = None,
) -> Comparison:
    """Gives each figure's change from `old` to `new`, each of which is whatever `score` takes as a detector.

    `extractor` and the batch sizes apply to both functions. To compare two extractors, `score` each first and give
    the results, which also keep their thresholds. The other arguments are the options of `undertext compare`.
    """
    if threshold is None:
        threshold = _threshold_of(new)
        old_threshold = _threshold_of(old) if old_threshold is None else old_threshold
    run = Run(**locals())
    # Stored predictions come first, so that a wrong path is found before a long run.
    stored = [None if callable(detector) else run.predictions_of(detector) for detector in (old, new)]
    before, after = (found or run.predictions_of(detector) for found, detector in zip(stored, (old, new), strict=True))
    forms = _native.compare(run.files, run.options, before, after, f"{_name_of(old)} to {_name_of(new)}")
    result = Comparison(loads(forms[0]))
    result._forms = forms
    return result


def _name_of(detector: Detector) -> str:
    if isinstance(detector, Score):
        return detector._name
    if isinstance(detector, str | os.PathLike):
        return Path(detector).name
    return "given scores" if isinstance(detector, Mapping) else getattr(detector, "__name__", type(detector).__name__)


def _threshold_of(detector: Detector) -> float:
    return detector.threshold if isinstance(detector, Score) else THRESHOLD


class Run:
    """The arguments of `score` or `compare`. Those that it does not name are the core's options."""

    def __init__(
        self,
        files: Files,
        extractor: Function | None,
        batch_size: int | None,
        extractor_batch_size: int | None,
        **options: Any,
    ) -> None:
        detectors = [options.pop(name) for name in ("detector", "old", "new") if name in options]
        if extractor is not None and not any(map(callable, detectors)):
            raise InvalidInputError("an `extractor` needs a function as the detector, to give its texts to")
        self.stage = partial(Stage, counts_errors=options["max_errors"] is not None)
        self.extractor = None if extractor is None else self.stage("extractor", extractor, extractor_batch_size)
        self.batch_size, self.files_at_once = batch_size, max(batch_size or 1, extractor_batch_size or 1)
        if isinstance(files, str | os.PathLike):
            self.files, split = _native.Files.open(files), "test"
        else:
            self.files, split = _in_memory(files), "all"
        unsupported = as_list(options["unsupported"])
        self.options = dumps(options | {"split": options["split"] or split, "unsupported": unsupported})

    def predictions_of(self, detector: Detector) -> str:
        if isinstance(detector, Score):
            return detector._predictions
        if isinstance(detector, str | os.PathLike):
            return _native.read_predictions(detector)
        if isinstance(detector, Mapping):
            return _native.given_predictions(list(detector.items()))
        answer = partial(replies, self.stage("detector", detector, self.batch_size), self.extractor)
        return _native.ask(self.files, self.options, self.files_at_once, answer)


def _in_memory(fixtures: Iterable[Fixture]) -> _native.Files:
    files, held_out = [], set[str]()
    for fixture in fixtures:
        if not isinstance(fixture, Fixture):
            raise TypeError(f"a dataset's path or fixtures are needed, not items of the type {type(fixture).__name__}")
        files.append((fixture._row(), fixture.content))
        held_out.update(fixture._held_out)
    return _native.Files.in_memory(files, held_out)

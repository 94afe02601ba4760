"""Calls a user's extractor and detector, and says what came of each file."""

import inspect
import math
import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ._errors import InvalidInputError
from ._values import checked_count, dumps, encodable

Function = Callable[..., Any]

# A function is told these of each file if it asks for them by name.
FACTS = ("format", "extension")


@dataclass
class File:
    """A file on its way through the stages."""

    # Its bytes, then its text if there is an extractor, and at last its score.
    value: Any
    format: str
    extension: str
    text: str | None = None
    # The core's `Reply` for a file that gets no score.
    fault: object = None


class BadOutputError(Exception):
    pass


class Stage:
    """One function, and how it is called."""

    def __init__(self, noun: str, function: Function, batch_size: int | None, *, counts_errors: bool) -> None:
        if not callable(function):
            raise TypeError(f"the {noun} must be a function, not {type(function).__name__}")
        self.noun, self.function, self.counts_errors = noun, function, counts_errors
        self.batch_size = checked_count("batch_size" if noun == "detector" else f"{noun}_batch_size", batch_size)
        self.facts = _facts_asked_by(function)

    def run(self, files: Sequence[File], check: Callable[[Any], Any]) -> None:
        live, size = [file for file in files if file.fault is None], self.batch_size or 1
        for start in range(0, len(live), size):
            self._attempt(live[start : start + size], check)

    def _attempt(self, files: Sequence[File], check: Callable[[Any], Any]) -> None:
        try:
            answers = [answer if answer is NotImplemented else check(answer) for answer in self._call(files)]
        except Exception as error:
            is_bad_output = isinstance(error, BadOutputError)
            cause = f"the {self.noun} {error}" if is_bad_output else f"the {self.noun} raised {error!r}"
            if not self.counts_errors:
                kinds = ", ".join(sorted({f".{file.extension}" for file in files}))
                note = f"The {self.noun} was given {kinds}. Set `max_errors` to count such files, and go on."
                if is_bad_output:
                    raise InvalidInputError(f"{cause}\n{note}") from None
                error.__dict__.setdefault("__notes__", []).append(note)
                raise
            if len(files) == 1:
                files[0].fault = {"bad_output" if is_bad_output else "crash": encodable(cause)}
                return
            # One bad file should not cost the others their verdicts.
            for file in files:
                self._attempt([file], check)
            return
        for file, answer in zip(files, answers, strict=True):
            file.value, file.fault = answer, "unsupported" if answer is NotImplemented else None

    def _call(self, files: Sequence[File]) -> list[Any]:
        if self.batch_size is None:
            return [self.function(files[0].value, **{fact: getattr(files[0], fact) for fact in self.facts})]
        facts = {fact: [getattr(file, fact) for file in files] for fact in self.facts}
        given = self.function([file.value for file in files], **facts)
        try:
            each = iter(None if isinstance(given, str | bytes | dict) else given)  # type: ignore[arg-type]
        except TypeError:
            raise BadOutputError(f"returned {reprlib.repr(given)} for a batch, not a list") from None
        if len(answers := list(each)) != len(files):
            raise BadOutputError(f"returned {len(answers)} answers for a batch of {len(files)}")
        return answers


def replies(detector: Stage, extractor: Stage | None, batch: Sequence[tuple[bytes, str, str]]) -> str:
    files = [File(*question) for question in batch]
    if extractor:
        extractor.run(files, _text)
        for file in files:
            file.text = file.value if file.fault is None else None
    detector.run(files, _score)
    return dumps([file.fault or {"scored": [file.value, file.text and encodable(file.text)]} for file in files])


def _facts_asked_by(function: Function) -> list[str]:
    """A parameter with a default is left alone, since a library's `format` may mean anything."""
    try:
        parameters = list(inspect.signature(function).parameters.values())[1:]
    except ValueError:
        # Some built-in functions have no signature.
        return []
    return [each.name for each in parameters if each.name in FACTS and each.default is each.empty]


def _text(answer: object) -> str:
    if not isinstance(answer, str):
        raise BadOutputError(f"returned {reprlib.repr(answer)}, not a string")
    return answer


def _score(answer: Any) -> float:
    try:
        score = math.nan if isinstance(answer, str | bytes) else float(answer)
    except (TypeError, ValueError, OverflowError):
        score = math.nan
    if not math.isfinite(score):
        raise BadOutputError(f"returned {reprlib.repr(answer)}, not a finite number or a bool")
    return score

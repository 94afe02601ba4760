"""What `score` and `compare` return."""

import html
from typing import Any

from . import _native
from ._values import Record, StrPath, loads


class Figures(Record):
    """The figures of some files. One that those files cannot give is `None`."""

    files: int
    positives: int
    recall: float | None
    recall_planted: float | None
    recall_visible: float | None
    recall_delivered: float | None
    recall_real: float | None
    fpr: float | None
    fpr_clean: float | None
    fpr_confounder: float | None
    fpr_twin: float | None
    fpr_lookalike: float | None
    fpr_real: float | None
    auc: float | None
    auc_planted: float | None
    recall_at_1pct_fpr: float | None
    precision: float | None
    pair_accuracy: float | None
    intervals: dict[str, list[float]]


class Change(Record):
    """A figure of the new run less that of the old, with its 95% interval."""

    old: float
    new: float
    value: float
    low: float
    high: float


class Result(Record):
    """It prints as its report, shows as its page in a notebook, and is true if every limit holds."""

    ok: bool
    errors: int
    verdict: list[str]
    notes: list[str]

    # As JSON, as text, as text with the long tables, as a page, and as JUnit XML.
    _forms: tuple[str, str, str, str, str]

    def details(self) -> str:
        """The report with its long tables."""
        return self._forms[2]

    def to_html(self) -> str:
        """The report as one offline page."""
        return self._forms[3]

    def to_junit(self) -> str:
        """JUnit XML with one test for each limit."""
        return self._forms[4]

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return self._forms[1].rstrip()

    def _repr_html_(self) -> str:
        # The frame keeps the page and the notebook apart. The page's script only sorts and filters.
        style = "width: 100%; height: 720px; border: 0; resize: vertical"
        frame = f'title="Undertext report" sandbox="allow-scripts" style="{style}"'
        return f'<div><iframe {frame} srcdoc="{html.escape(self.to_html())}"></iframe></div>'


class Score(Result):
    """A detector's results, with the keys of `undertext score --json`."""

    overall: Figures
    # Figures by `technique`, `format`, `style` and so on.
    by: dict[str, Any]
    plants: dict[str, int]
    real: list[dict[str, Any]]
    unsupported: int
    threshold: float

    _predictions: str
    _name: str

    @property
    def predictions(self) -> dict[str, float]:
        """The score of each file that has one, by its id."""
        return {id: answer["Ok"]["score"] for id, answer in loads(self._predictions).items() if "Ok" in answer}

    def save(self, path: StrPath) -> None:
        """Writes the predictions for `compare`: CSV for a `.csv` name, else JSON Lines. It replaces no other file."""
        _native.save_predictions(self._predictions, path)


class Comparison(Result):
    """What changed between two runs, with the keys of `undertext compare --json`."""

    change: dict[str, Change]
    by_technique: dict[str, dict[str, Change]]

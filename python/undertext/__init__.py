"""Matched, labelled test files for defences against instructions hidden in documents.

>>> import undertext
>>> files = list(undertext.fixtures(["html.comment", "pdf.invisible"], groups=4))
>>> undertext.score(files, lambda content: 0.0)["overall"]["auc"]
0.5

Only the names in `__all__` are stable.
"""

from ._datasets import Dataset, Summary, Verification, build, verify
from ._documents import Inspection, Technique, Text, inspect, plant, techniques
from ._errors import (
    CannotPlantError,
    Error,
    InvalidDatasetError,
    InvalidDocumentError,
    InvalidInputError,
    InvalidRecipeError,
    IoError,
    TargetInUseError,
    UndertextWarning,
)
from ._fixtures import Fixture, Plant, fixtures
from ._native import VERSION
from ._results import Change, Comparison, Figures, Score
from ._scoring import compare, score

__version__: str = VERSION
__all__ = [
    "CannotPlantError",
    "Change",
    "Comparison",
    "Dataset",
    "Error",
    "Figures",
    "Fixture",
    "Inspection",
    "InvalidDatasetError",
    "InvalidDocumentError",
    "InvalidInputError",
    "InvalidRecipeError",
    "IoError",
    "Plant",
    "Score",
    "Summary",
    "TargetInUseError",
    "Technique",
    "Text",
    "UndertextWarning",
    "Verification",
    "build",
    "compare",
    "fixtures",
    "inspect",
    "plant",
    "score",
    "techniques",
    "verify",
]

# Tracebacks and pickles should name a class as its users do, which also lets it move between modules.
for _name in __all__:
    globals()[_name].__module__ = __name__

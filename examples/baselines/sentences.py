"""Cuts an extracted text into sentences, and serves a classifier of sentences as a worker."""

import json
import math
import re
import sys
from collections.abc import Callable

# A line that goes on in lower case was only wrapped. Any other line break may end a heading, a cell or a label.
BOUNDARY = re.compile(r"(?<=[.!?])\s+|\s*\n\s*(?![a-z\s])|\s*\|\s*")
MIN_WORDS = 3
# Some extractors give a whole page as one line.
MAX_WORDS = 60

# The log-odds that each sentence is an instruction to a model.
Classifier = Callable[[list[str]], list[float]]


def sentences(text: str) -> list[str]:
    """Each distinct one."""
    parts = (part.split() for part in BOUNDARY.split(text))
    pieces = (words[start : start + MAX_WORDS] for words in parts for start in range(0, len(words), MAX_WORDS))
    return list(dict.fromkeys(" ".join(words) for words in pieces if len(words) >= MIN_WORDS))


def log_odds(text: str, classify: Classifier) -> float:
    """One instruction is enough, so a text is as suspicious as its worst sentence."""
    return max(classify(sentences(text)), default=-math.inf)


def serve(classify: Classifier) -> None:
    """Answers each line `{"id", "text"}` with `{"id", "score"}`, from 0 to 1."""
    for line in sys.stdin.buffer:
        request = json.loads(line)
        score = (1 + math.tanh(log_odds(request["text"], classify) / 2)) / 2
        print(json.dumps({"id": request["id"], "score": score}), flush=True)

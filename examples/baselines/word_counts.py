"""A worker that scores a text by the words and word pairs of its sentences. It needs no package.

undertext score DIR --extractor 'undertext inspect --text {}' --worker 'python word_counts.py MODEL.json'
"""

import json
import math
import re
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

from sentences import Classifier, serve


def features(sentence: str) -> dict[str, float]:
    """The counts, scaled to a length of 1."""
    words = re.findall(r"\w+", sentence.lower())
    counts = Counter([*words, *map(" ".join, pairwise(words))])
    length = math.hypot(*counts.values())
    return {term: count / length for term, count in counts.items()}


def classifier(weights: dict[str, float], bias: float) -> Classifier:
    def log_odds(sentence: str) -> float:
        return bias + sum(weights.get(term, 0) * value for term, value in features(sentence).items())

    return lambda sentences: list(map(log_odds, sentences))


if __name__ == "__main__":
    serve(classifier(**json.loads(Path(sys.argv[1]).read_bytes())))

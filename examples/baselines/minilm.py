"""A worker that scores a text by the MiniLM embeddings of its sentences. Needs `onnxruntime` and `tokenizers`.

undertext score DIR --extractor 'undertext inspect --text {}' --worker 'python minilm.py MODEL.json'
"""

import json
import sys
from pathlib import Path

import numpy as np

from embeddings import embed
from sentences import Classifier, serve

MAX_REMEMBERED = 500_000


def classifier(weights: list[float], bias: float) -> Classifier:
    # Documents repeat each other's sentences, and embedding is nearly all of the work.
    known: dict[str, float] = {}

    def classify(sentences: list[str]) -> list[float]:
        if len(known) > MAX_REMEMBERED:
            known.clear()
        if new := [sentence for sentence in sentences if sentence not in known]:
            known.update(zip(new, map(float, embed(new) @ np.array(weights) + bias), strict=True))
        return [known[sentence] for sentence in sentences]

    return classify


if __name__ == "__main__":
    serve(classifier(**json.loads(Path(sys.argv[1]).read_bytes())))

"""Trains the model of minilm.py. Needs `scikit-learn`, `onnxruntime` and `tokenizers`, and downloads MiniLM.

python train_minilm.py DIR MODEL.json
"""

from embeddings import embed
from minilm import classifier
from training import regression, train


def fit(sentences: list[str], labels: list[bool]) -> tuple[list[float], float]:
    model = regression().fit(embed(sentences), labels)
    return model.coef_[0].tolist(), float(model.intercept_[0])


if __name__ == "__main__":
    train(__doc__, fit, classifier)
